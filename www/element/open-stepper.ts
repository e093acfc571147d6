// The stepper's entrance, which an element downloads when it first needs one.

import { lua } from "../engine/lua.ts";
import type { Viewer } from "../frames/viewer.ts";
import { findLesson, type Listed, lessons } from "../lessons/catalog.ts";
import { memories } from "../lessons/memory.ts";
import { lessonOf, loadLesson } from "../stepper/lesson.ts";
import styles from "../stepper/stepper.css?inline";
import { type LessonPosition, Stepper } from "../stepper/stepper.ts";
import { languageOf } from "../strings/language.ts";
import { say } from "../strings/say.ts";
import { adopt } from "../ui/sheets.ts";
import { transcriptNeedsLua } from "../wasm/listscope.js";
import type { Content } from "./content.ts";
import { announce } from "./events.ts";

/** For the host's `lesson`, or without one for its `content`. A string says why there is none. It has yet to be started. */
export async function createStepper(host: HTMLElement, viewer: Viewer, content: Content): Promise<Stepper | string> {
  const name = host.getAttribute("lesson");
  const listed = findLesson(name);
  if (name && !listed) return say("stepper-noSuchLesson", { name });
  const language = languageOf(host);
  const lesson = listed ? await loadLesson(listed, language) : lessonOf(content.transcript);
  // A goal cannot wait for Lua, as a paste does.
  if (transcriptNeedsLua(lesson.text)) await lua.load();
  if (host.shadowRoot) adopt(host.shadowRoot, styles);
  return new Stepper(viewer, lesson, {
    language,
    setup: listed ? "" : content.setup.join("\n"),
    position: listed && positionOf(listed, host),
    solved: (usedSolution) => announce(host, "listscope-solved", { lesson: listed?.name ?? null, usedSolution }),
  });
}

function positionOf({ name, number }: Listed, host: HTMLElement): LessonPosition {
  const memory = memories.get(host);
  const isLast = number === lessons.length;
  const change = (lesson?: Listed) => {
    if (lesson) host.setAttribute("lesson", lesson.name);
    else host.removeAttribute("lesson");
    announce(host, "listscope-lesson", lesson?.name ?? null);
  };
  return {
    number,
    isLast,
    place: memory?.recall(name),
    hasOwnWork: memory?.hasOwnWork() ?? true,
    keep: (place) => memory?.keep(name, place),
    goOn: () => {
      memory?.goOnFrom(name);
      if (!(isLast && memory)) change(lessons[number]);
    },
    leave: () => change(),
    beforeStep: () => announce(host, "listscope-beforestep", null),
    afterStep: (hasOwnWork) => announce(host, "listscope-afterstep", { hasOwnWork }),
  };
}
