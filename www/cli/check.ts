import { createCore } from "../engine/core.ts";
import { strings } from "../strings/cli.ts";
import type { Core, Mismatch } from "../wasm/listscope.js";
import { type Block, findBlocks } from "./blocks.ts";

/** What became of one block. Lines are the file's, from 1. */
export interface Outcome {
  line: number;
  compared: number;
  mismatches: Mismatch[];
  isTranscript: boolean;
  /** Why it, or the rest of it, was not checked. */
  skipped?: string;
}

export async function checkDocument(path: string, text: string, { inSequence }: { inSequence: boolean }) {
  const outcomes: Outcome[] = [];
  let core = await createCore();
  for (const block of findBlocks(path, text)) {
    const outcome = checkBlock(core, block);
    outcomes.push(outcome);
    if (outcome.isTranscript && !inSequence) {
      core.free();
      core = await createCore();
    }
  }
  core.free();
  return outcomes;
}

function checkBlock(core: Core, { text, offset, isExempt }: Block): Outcome {
  const unchecked = { line: offset + 1, compared: 0, mismatches: [], isTranscript: core.isTranscript(text) };
  if (!unchecked.isTranscript) return unchecked;
  if (isExempt) return { ...unchecked, skipped: strings.exempt };

  const result = core.check(text);
  if ("refusal" in result) return { ...unchecked, line: offset + result.line, skipped: result.refusal.message };
  const mismatches = result.mismatches.map((mismatch) => ({ ...mismatch, line: offset + mismatch.line }));
  const outcome = { ...unchecked, compared: result.compared, mismatches };
  if (result.leftOut) return { ...outcome, skipped: result.leftOut.replace(/^ERR /, "") };
  if (result.compared > 0) return outcome;
  return { ...outcome, skipped: result.passedOver > 0 ? strings.unrepeatable : strings.noReplies };
}
