import { say } from "../../../strings/say.ts";
import type { Action, Change } from "../../../wasm/listscope.js";
import type { Gesture, Walk } from "../../follow/gestures.ts";

export function gestureOf(changes: Change[], { facts, cost }: Action): Gesture | undefined {
  const trim = facts.find((fact) => fact.kind === "trimmed");
  if (trim) {
    const { head, tail } = trim;
    return head + tail > 0
      ? { kind: "cut", head, tail, edits: true, note: say("list-trimmed", { head, tail }) }
      : undefined;
  }
  // A pop with a count walks too, but its elements leaving tell that better.
  if (!facts.some(({ kind }) => kind === "reached" || kind === "searched")) return undefined;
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
