// What a command did that its changes alone would not show: how it found its place, or where it cut.

import type { Change } from "../../wasm/listscope.js";

type Walked = Extract<Change, { kind: "walked" }>;

export interface Walk extends Walked {
  /** The entries passed on the way to `start`, from an edge of its node. */
  approach: number;
  /** Whether it led to a change, so that its indexes are those of the list before. */
  edits: boolean;
  /** Whether all that it scanned from `start` on is its reply. */
  fetches: boolean;
}

/** How many entries LTRIM took from each end. */
export interface Cut {
  kind: "cut";
  head: number;
  tail: number;
  edits: true;
  note: string;
}

export type Gesture = Walk | Cut;
