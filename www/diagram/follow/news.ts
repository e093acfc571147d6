import type { End, NodeId } from "../../wasm/listscope.js";

/** Where a shape comes from or goes to: an end of the list, above, below or beside it, in place when `done`, or another shape. */
export type Cue = End | "above" | "below" | "beside" | "done" | { shape: string };

export interface Note {
  text: string;
  /** None for the whole list. */
  nodes?: NodeId[];
}

/** What has happened since the last picture. */
export interface News {
  /** By shape id, in the order of the changes. */
  cues: Map<string, Cue>;
  /** The ids of the entries that were written. */
  written: Set<string>;
  note?: Note;
}

export const noNews = (): News => ({ cues: new Map(), written: new Set() });
