// The page at `#lessons`: every lesson, how far the visitor has come in it, and an ending after the last.

import { html, nothing, render } from "lit";
import { until } from "lit/directives/until.js";
import { type Listed, lessons } from "../lessons/catalog.ts";
import { LESSON_PREFIX } from "../share/address.ts";
import { say } from "../strings/say.ts";
import { createElement, drawBar } from "../ui/dom.ts";
import { ADDRESSES } from "./destinations.ts";
import { language } from "./language.ts";
import { followProgress, isDone, lessonToGoOnWith, recallPlace } from "./lesson-progress.ts";
import { drawFirstLesson } from "./lessons.ts";
import "./lesson-list.css";

const element = createElement("div", "lesson-list");
const titles = lessons.map((lesson) => lesson.titleIn(language));
followProgress(() => render(drawList(), element));

export const openLessonList = (): HTMLElement => element;

function drawList() {
  const done = lessons.filter(isDone).length;
  const next = lessonToGoOnWith();
  return html`
    <h1 tabindex="-1">${say("page-destination-lessons")}</h1>
    <p class="dim">${say("lessons-about")}</p>
    ${lessons.slice(-1).every(isDone) ? drawEnding(lessons.length - done) : nothing}
    <div class="lesson-list-progress row">
      <span>${say("lessons-count", { done, count: lessons.length })} ${drawBar(done / lessons.length)}</span>
      ${next ? drawFirstLesson() : nothing}
    </div>
    <ol>${lessons.map((lesson) => drawLesson(lesson, lesson === next))}</ol>`;
}

function drawEnding(open: number) {
  return html`
    <section class="lesson-ending card">
      <h2>${open > 0 ? say("lessons-ending-open", { open }) : say("lessons-ending-all")}</h2>
      <p>${say("lessons-ending-next")}</p>
      <div class="row wraps">
        <a class="button" href=${ADDRESSES.playground}>${say("lessons-ending-playground")}</a>
        <a class="button" href=${ADDRESSES.labs}>${say("lessons-ending-labs")}</a>
      </div>
    </section>`;
}

function drawLesson(lesson: Listed, isNext: boolean) {
  const step = recallPlace(lesson.name)?.step;
  const state = isDone(lesson) ? say("lessons-done") : step ? say("lessons-atStep", { step: step + 1 }) : nothing;
  return html`
    <li>
      <a class="card row" href=${LESSON_PREFIX + lesson.name} ?data-done=${isDone(lesson)} ?data-next=${isNext}>
        <span class="lesson-number">${lesson.number}</span>
        <b>${until(titles[lesson.number - 1])}</b>
        <small>${state}</small>
      </a>
    </li>`;
}
