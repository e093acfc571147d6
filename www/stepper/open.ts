// The stepper's entrance, which an element downloads when it first needs one.

import { announce } from "../element/events.ts";
import type { Script } from "../element/script.ts";
import type { Session } from "../element/session.ts";
import { adopt } from "../element/sheets.ts";
import { lua } from "../engine/lua.ts";
import { findLesson, type Listed, lessons } from "../lessons/catalog.ts";
import { strings } from "../strings/stepper.ts";
import { readLesson, transcriptNeedsLua } from "../wasm/listscope.js";
import { stepEvents } from "./events.ts";
import styles from "./stepper.css?inline";
import { type Place, Stepper } from "./stepper.ts";

/** For the host's `lesson`, or without one for its `script`. A string says why there is none. It has yet to be started. */
export async function createStepper(host: HTMLElement, session: Session, script: Script): Promise<Stepper | string> {
  const name = host.getAttribute("lesson");
  const listed = findLesson(name);
  if (name && !listed) return strings.noSuchLesson(name);
  const text = listed ? await listed.load() : script.content;
  // A trial cannot wait for Lua, as a paste does.
  if (transcriptNeedsLua(text)) await lua.load();
  if (host.shadowRoot) adopt(host.shadowRoot, styles);
  return new Stepper(session, readLesson(text), listed ? "" : script.setup.join("\n"), listed && placeOf(listed, host));
}

function placeOf({ number }: Listed, host: HTMLElement): Place {
  const change = (lesson?: Listed) => {
    if (lesson) host.setAttribute("lesson", lesson.name);
    else host.removeAttribute("lesson");
    announce(host, "listscope-lesson", lesson?.name ?? null);
  };
  return {
    number,
    isLast: number === lessons.length,
    goOn: () => change(lessons[number]),
    leave: () => change(),
    ...stepEvents(host),
  };
}
