import { html, render } from "lit";
import { lessons } from "../lessons/catalog.ts";
import { LESSON_PREFIX } from "../share/address.ts";
import { say } from "../strings/say.ts";

export function openLessonList(): HTMLElement {
  const list = document.createElement("section");
  const links = lessons.map(
    ({ name, number, title }) => html`<li><a href=${LESSON_PREFIX + name}>${number}. ${title}</a></li>`,
  );
  render(html`<h1 tabindex="-1">${say("page-destination-lessons")}</h1><ol>${links}</ol>`, list);
  return list;
}
