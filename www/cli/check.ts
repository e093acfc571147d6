import { createCore } from "../engine/core.ts";
import { strings } from "../strings/cli.ts";
import { type Core, isTranscript, type Mismatch } from "../wasm/listscope.js";
import { type Block, findBlocks } from "./blocks.ts";

/** What became of one block. Lines are the file's, from 1. */
export interface Outcome {
  line: number;
  compared: number;
  mismatches: Mismatch[];
  isTranscript: boolean;
  /** Why it, or the rest of it, was not checked. */
  skipped?: string;
  isUnplayed?: boolean;
}

export async function checkDocument(path: string, text: string, { inSequence }: { inSequence: boolean }) {
  const outcomes: Outcome[] = [];
  let core = await createCore();
  /** The line of a block that was not played whole, whose effects the later ones may count on. */
  let gap: number | undefined;
  for (const block of findBlocks(path, text)) {
    const outcome = checkBlock(core, block, gap);
    outcomes.push(outcome);
    if (inSequence && outcome.isUnplayed) gap ??= outcome.line;
    if (outcome.isTranscript && !inSequence) {
      core.free();
      core = await createCore();
    }
  }
  core.free();
  return outcomes;
}

function checkBlock(core: Core, { text, offset, isExempt, isHtml }: Block, gap: number | undefined): Outcome {
  const unchecked = { line: offset + 1, compared: 0, mismatches: [], isTranscript: isTranscript(text) };
  if (!unchecked.isTranscript) return unchecked;
  if (gap !== undefined) return { ...unchecked, skipped: strings.afterGap(gap) };
  if (isExempt) return { ...unchecked, skipped: strings.exempt, isUnplayed: true };

  const result = core.check(text);
  if ("refusal" in result)
    return { ...unchecked, line: offset + result.line, skipped: result.refusal.message, isUnplayed: true };
  const mismatches = result.mismatches.map((mismatch) => ({
    ...mismatch,
    line: offset + mismatch.line,
    actual: isHtml ? mismatch.actual?.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : mismatch.actual,
  }));
  const outcome = { ...unchecked, compared: result.compared, mismatches };
  if (result.leftOut) return { ...outcome, skipped: result.leftOut.replace(/^ERR /, ""), isUnplayed: true };
  if (result.compared > 0) return outcome;
  return { ...outcome, skipped: result.passedOver > 0 ? strings.unrepeatable : strings.noReplies };
}
