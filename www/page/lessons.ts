// The hosted page's ways into the lessons: the menu, the address, and the offer to a newcomer.

import { html, render } from "lit";
import { findLesson, lessons } from "../lessons/catalog.ts";
import { isLesson, LESSON_PREFIX } from "../share/address.ts";
import { say } from "../strings/say.ts";
import { createElement, drawSelect } from "../ui/dom.ts";

export function lessonInAddress(): string | undefined {
  return (isLesson(location.hash) && location.hash.slice(LESSON_PREFIX.length)) || undefined;
}

/** Keeps the element's `lesson`, the address and the menu in step. Returns the menu. */
export function routeLessons(scope: HTMLElement): HTMLElement {
  const menu = createElement("div", "button menu page-menu lessons-menu", { slot: "brand" });
  const pageTitle = document.title;
  const follow = () => {
    // A lab only covers the playground for a while.
    if (location.hash.startsWith("#lab=")) return render(drawMenu(scope.getAttribute("lesson")), menu);
    const name = lessonInAddress() ?? null;
    if (name) scope.setAttribute("lesson", name);
    else scope.removeAttribute("lesson");
    const title = findLesson(name)?.title;
    document.title = title ? `${title} · listscope` : pageTitle;
    return render(drawMenu(name), menu);
  };
  addEventListener("hashchange", follow);
  scope.addEventListener("listscope-lesson", () => {
    const name = scope.getAttribute("lesson");
    history.pushState(null, "", name ? LESSON_PREFIX + name : location.pathname + location.search);
    follow();
  });
  follow();
  return menu;
}

function drawMenu(name: string | null) {
  const current = findLesson(name);
  const choices = lessons.map(({ name, number, title }) => [name, `${number}. ${title}`] as const);
  const open = (name: string) => location.assign(LESSON_PREFIX + name);
  return html`
    <span class="chevron" aria-hidden="true">${current ? html`${say("page-lessons-short", { number: current.number })}<i> · ${current.title}</i>` : say("page-lessons-menu")}</span>
    ${drawSelect({ label: say("page-lessons-menu"), prompt: say("page-lessons-choose"), choices, chosen: current?.name }, open)}`;
}

export function drawFirstLesson() {
  return html`<a class="first-lesson button primary" href=${LESSON_PREFIX + (lessons[0]?.name ?? "")}><span>${say("page-lessons-newcomer")}</span> ${say("page-lessons-start")}</a>`;
}
