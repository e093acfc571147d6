// The hosted page's ways into the lessons: the address, the count in the header, and the offer to start or to go on.

import { html } from "lit";
import { findLesson, lessons } from "../lessons/catalog.ts";
import { memories } from "../lessons/memory.ts";
import { isLesson, LESSON_PREFIX } from "../share/address.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { ADDRESSES, destinationOf } from "./destinations.ts";
import { language } from "./language.ts";
import {
  followProgress,
  forgetPlace,
  hasBegun,
  isDone,
  keepPlace,
  lessonToGoOnWith,
  markDone,
  recallPlace,
} from "./lesson-progress.ts";

export function lessonInAddress(): string | undefined {
  return (isLesson(location.hash) && location.hash.slice(LESSON_PREFIX.length)) || undefined;
}

/** Keeps the element's `lesson` and the address in step. */
export function routeLessons(scope: HTMLElement): void {
  const pageTitle = document.title;
  const follow = async () => {
    // These only cover the workbench for a while.
    if (location.hash === ADDRESSES.lessons || destinationOf(location.hash) === "labs") return;
    const name = lessonInAddress() ?? null;
    if (name) scope.setAttribute("lesson", name);
    else scope.removeAttribute("lesson");
    const title = await findLesson(name)?.titleIn(language);
    document.title = title ? `${title} · listscope` : pageTitle;
  };
  addEventListener("hashchange", follow);
  scope.addEventListener("listscope-lesson", () => {
    const name = scope.getAttribute("lesson");
    history.pushState(null, "", name ? LESSON_PREFIX + name : location.pathname + location.search);
    void follow();
  });
  void follow();
}

/** Lends the element the browser's storage, which it never touches by itself. */
export function rememberLessons(scope: HTMLElement, hasOwnWork: () => boolean): void {
  const goOnFrom = (name: string) => {
    const lesson = findLesson(name);
    // One that was skipped is taken up at its challenge.
    if (lesson && isDone(lesson)) forgetPlace(name);
    if (lesson === lessons.at(-1)) location.assign(ADDRESSES.lessons);
  };
  memories.set(scope, { recall: recallPlace, keep: keepPlace, goOnFrom, hasOwnWork });
  scope.addEventListener("listscope-solved", ({ detail: { lesson, usedSolution } }) => {
    if (lesson && !usedSolution) markDone(lesson);
  });
}

/** It is empty until a lesson is done. */
export function drawLessonCount(): HTMLElement {
  const element = createElement("span", "lesson-count");
  followProgress(() => {
    const done = lessons.filter(isDone).length;
    element.textContent = done > 0 ? say("lessons-count", { done, count: lessons.length }) : "";
  });
  return element;
}

export function drawFirstLesson() {
  const link = (href: string, text: string) => html`<a class="first-lesson button primary" href=${href}>${text}</a>`;
  const lesson = lessonToGoOnWith();
  if (!lesson) return link(ADDRESSES.lessons, say("lessons-review"));
  const text = hasBegun() ? say("lessons-goOn", { number: lesson.number }) : say("lessons-start");
  return link(LESSON_PREFIX + lesson.name, text);
}
