// The stepper's entrance, which an element downloads when it first needs one.

import { lua } from "../engine/lua.ts";
import type { Viewer } from "../frames/viewer.ts";
import { findLesson, type Listed, lessons } from "../lessons/catalog.ts";
import styles from "../stepper/stepper.css?inline";
import { type LessonPosition, Stepper } from "../stepper/stepper.ts";
import { say } from "../strings/say.ts";
import { adopt } from "../ui/sheets.ts";
import { readLesson, transcriptNeedsLua } from "../wasm/listscope.js";
import type { Content } from "./content.ts";
import { announce } from "./events.ts";

/** For the host's `lesson`, or without one for its `content`. A string says why there is none. It has yet to be started. */
export async function createStepper(host: HTMLElement, viewer: Viewer, content: Content): Promise<Stepper | string> {
  const name = host.getAttribute("lesson");
  const listed = findLesson(name);
  if (name && !listed) return say("stepper-noSuchLesson", { name });
  const text = listed ? await listed.load() : content.transcript;
  // A trial cannot wait for Lua, as a paste does.
  if (transcriptNeedsLua(text)) await lua.load();
  if (host.shadowRoot) adopt(host.shadowRoot, styles);
  return new Stepper(
    viewer,
    readLesson(text),
    listed ? "" : content.setup.join("\n"),
    listed && positionOf(listed, host),
  );
}

function positionOf({ number }: Listed, host: HTMLElement): LessonPosition {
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
    beforeStep: () => announce(host, "listscope-beforestep", null),
    afterStep: (hasOwnWork) => announce(host, "listscope-afterstep", { hasOwnWork }),
  };
}
