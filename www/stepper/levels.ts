// Opens the level of the diagram that a step is about, with the same button as a reader would.

import { strings } from "../strings/diagram.ts";
import { reveal } from "../ui/reveal.ts";
import type { LessonPart } from "../wasm/listscope.js";

const LEVELS = [
  ["bytesOf", strings.tools.bytes],
  ["memoryOf", strings.tools.memory],
] as const;

/** Closes what the step before had opened, unless this one wants it too. */
export function changeLevels(root: ParentNode, before: LessonPart | undefined, step: LessonPart): void {
  for (const [level, label] of LEVELS) {
    if (before?.[level] !== step[level]) toggle(root, before?.[level], label, false);
    toggle(root, step[level], label, true);
  }
  // A command scrolls to the top of its card, which on a phone leaves the bytes out of sight.
  const bytes = cardOf(root, step.bytesOf)?.querySelector<HTMLElement>(".inside");
  if (bytes) reveal(bytes, 0);
}

function cardOf(root: ParentNode, key: string | undefined): Element | null {
  return key === undefined ? null : root.querySelector(`.key-card[data-key="${CSS.escape(key)}"]`);
}

function toggle(root: ParentNode, key: string | undefined, label: string, opens: boolean): void {
  const buttons = cardOf(root, key)?.querySelectorAll<HTMLElement>(`.key-tools [aria-expanded="${!opens}"]`) ?? [];
  [...buttons].find(({ textContent }) => textContent === label)?.click();
}
