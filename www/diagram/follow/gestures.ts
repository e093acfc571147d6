// What a command did that its changes alone would not show: how it found its place, or where it cut.

import type { Action, Change, Key } from "../../wasm/listscope.js";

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
}

export type Gesture = Walk | Cut;

export function gestureOf({ facts, events, cost }: Action, key: Key): Gesture | undefined {
  const trim = facts.find((fact) => fact.kind === "trimmed");
  if (trim)
    return trim.head + trim.tail > 0 ? { kind: "cut", head: trim.head, tail: trim.tail, edits: true } : undefined;
  // A pop with a count walks too, but its elements leaving tell that better.
  if (!facts.some(({ kind }) => kind === "reached" || kind === "searched")) return undefined;
  const changes = events.flatMap((event) => (event.kind === "list" && event.key === key ? [event.change] : []));
  const walked = changes.find((change) => change.kind === "walked");
  const edits = changes.some((change) => "index" in change);
  const fetches = facts.some(({ kind }) => kind === "read");
  return walked && { ...walked, approach: cost.entriesScanned - walked.scanned, edits, fetches };
}

/** Where a walk is best watched: where it hopped to, or else where its scan ended. */
export function destinationOf({ from, hopped, approach, start, scanned }: Walk): number {
  if (hopped + approach > 0) return start;
  return from === "head" ? start + scanned - 1 : start - scanned + 1;
}
