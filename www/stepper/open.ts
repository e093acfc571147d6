// The stepper's entrance, which an element downloads when it first needs one.

import { unsafeCSS } from "lit";
import { adoptStyles } from "../element/adopt-styles.ts";
import type { Session } from "../element/session.ts";
import { lua } from "../engine/lua.ts";
import { findLesson, type Listed, lessons } from "../lessons/catalog.ts";
import { strings } from "../strings/stepper.ts";
import styles from "./stepper.css?inline";
import { type Place, Stepper } from "./stepper.ts";

const stepperStyles = unsafeCSS(styles);

/** For the host's `lesson`, or without one for `content`. A string says why there is none. It has yet to be started. */
export async function createStepper(host: HTMLElement, session: Session, content: string): Promise<Stepper | string> {
  const name = host.getAttribute("lesson");
  const listed = findLesson(name);
  if (name && !listed) return strings.noSuchLesson(name);
  const text = listed ? await listed.load() : content;
  // A trial cannot wait for Lua, as a paste does.
  if (session.ask((core) => core.transcriptNeedsLua(text))) await lua.load();
  const shown = host.shadowRoot?.firstElementChild;
  if (shown) adoptStyles(shown, stepperStyles);
  const lesson = session.ask((core) => core.readLesson(text)) ?? { title: undefined, parts: [] };
  return new Stepper(session, lesson, listed && placeOf(listed, host));
}

function placeOf({ number }: Listed, host: HTMLElement): Place {
  const change = (lesson?: Listed) => {
    if (lesson) host.setAttribute("lesson", lesson.name);
    else host.removeAttribute("lesson");
    host.dispatchEvent(new Event("lessonchange"));
  };
  return { number, isLast: number === lessons.length, goOn: () => change(lessons[number]), leave: () => change() };
}
