// Opens the level of the diagram that a step is about, with the same button as a reader would.

import { reveal } from "../ui/reveal.ts";
import type { LessonPart } from "../wasm/listscope.js";

/** Closes what the step before had opened, unless this one wants it too. */
export function changeLevels(root: ParentNode, before: LessonPart | undefined, step: LessonPart): void {
  for (const level of ["bytes", "memory"] as const) {
    const [opened, wanted] = [before?.[`${level}Of`], step[`${level}Of`]];
    if (opened !== wanted) partOf(root, opened, `[data-level="${level}"][aria-expanded="true"]`)?.click();
    partOf(root, wanted, `[data-level="${level}"][aria-expanded="false"]`)?.click();
  }
  // A command scrolls to the top of its card, which on a phone leaves the bytes out of sight.
  const bytes = partOf(root, step.bytesOf, ".inside");
  if (bytes) reveal(bytes);
}

function partOf(root: ParentNode, key: string | undefined, selector: string): HTMLElement | null {
  return key === undefined ? null : root.querySelector(`.key-card[data-key="${CSS.escape(key)}"] ${selector}`);
}
