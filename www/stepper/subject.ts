// Brings what a step is about into view in the diagram.

import type { Viewer } from "../frames/viewer.ts";
import type { LessonPart } from "../wasm/listscope.js";
import { codeIn } from "./caption.ts";

/** Closes the levels that the step before had opened, unless this one wants them too. */
export function showSubject(viewer: Viewer, before: LessonPart | undefined, step: LessonPart): void {
  if (before?.bytesOf) viewer.show(before.bytesOf, { bytes: false });
  if (before?.memoryOf) viewer.show(before.memoryOf, { memory: false });
  const hasCard = (key: string) => {
    const view = viewer.ask((wasm) => wasm.key(key));
    return view && (view.value.kind !== "missing" || view.waiterCount > 0);
  };
  // Where not all fit, the last one wins, and a caption starts with what matters most.
  for (const key of codeIn(step.caption).filter(hasCard).reverse()) viewer.show(key);
  if (step.bytesOf) viewer.show(step.bytesOf, { bytes: true });
  if (step.memoryOf) viewer.show(step.memoryOf, { memory: true });
}
