// The hosted page's ways into the lessons: the address, and the offer to a newcomer.

import { html } from "lit";
import { findLesson, lessons } from "../lessons/catalog.ts";
import { isLesson, LESSON_PREFIX } from "../share/address.ts";
import { say } from "../strings/say.ts";
import { ADDRESSES, destinationOf } from "./destinations.ts";

export function lessonInAddress(): string | undefined {
  return (isLesson(location.hash) && location.hash.slice(LESSON_PREFIX.length)) || undefined;
}

/** Keeps the element's `lesson` and the address in step. */
export function routeLessons(scope: HTMLElement): void {
  const pageTitle = document.title;
  const follow = () => {
    // These only cover the workbench for a while.
    if (location.hash === ADDRESSES.lessons || destinationOf(location.hash) === "labs") return;
    const name = lessonInAddress() ?? null;
    if (name) scope.setAttribute("lesson", name);
    else scope.removeAttribute("lesson");
    const title = findLesson(name)?.title;
    document.title = title ? `${title} · listscope` : pageTitle;
  };
  addEventListener("hashchange", follow);
  scope.addEventListener("listscope-lesson", () => {
    const name = scope.getAttribute("lesson");
    history.pushState(null, "", name ? LESSON_PREFIX + name : location.pathname + location.search);
    follow();
  });
  follow();
}

export function drawFirstLesson() {
  return html`<a class="first-lesson button primary" href=${LESSON_PREFIX + (lessons[0]?.name ?? "")}>${say("page-lessons-start")}</a>`;
}
