import type { Frame } from "../wasm/listscope.js";

/** More than this would not be watched anyway. */
const MOST_ACTIONS = 200;
const MOST_LINES = 1000;

/** A frame that tells nothing of how its state came about, so that it is drawn afresh. */
export function asJump(frame: Frame): Frame {
  return { ...frame, activity: { actions: [], incomplete: true } };
}

/** Frames that could not be drawn when they came, joined into the one that a slower page would have got. */
export function joinFrames(earlier: Frame | undefined, later: Frame): Frame {
  if (!earlier) return later;
  const lines = [...earlier.lines, ...later.lines].slice(-MOST_LINES);
  const actions = [...earlier.activity.actions, ...later.activity.actions];
  const hasReset = later.lines.some(({ kind }) => kind === "reset");
  if (hasReset) return { ...later, lines };
  const isWhole = !earlier.activity.incomplete && !later.activity.incomplete && actions.length <= MOST_ACTIONS;
  return isWhole ? { ...later, lines, activity: { actions, incomplete: false } } : asJump({ ...later, lines });
}
