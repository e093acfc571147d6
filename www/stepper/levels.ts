// Opens the level of the diagram that a step is about, with the same button as a reader would.

import { strings } from "../strings/diagram.ts";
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
}

function toggle(root: ParentNode, key: string | undefined, label: string, opens: boolean): void {
  if (key === undefined) return;
  const selector = `.key-card[data-key="${CSS.escape(key)}"] .key-tools [aria-expanded="${!opens}"]`;
  [...root.querySelectorAll<HTMLElement>(selector)].find(({ textContent }) => textContent === label)?.click();
}
