import { loadWasm } from "../engine/create.ts";
import { strings } from "../strings/cli.ts";
import { inWords } from "../strings/messages.ts";
import { Checker, isTranscript, type Mismatch } from "../wasm/listscope.js";
import { type Block, findBlocks, type Start } from "./blocks.ts";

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

interface Server {
  checker: Checker;
  /** Whether each block goes on where the one before it ended. */
  isShared: boolean;
  /** The line of a block that was not played whole, whose effects the later ones may count on. */
  gap?: number;
}

export async function checkDocument(path: string, text: string, { inSequence }: { inSequence: boolean }) {
  await loadWasm();
  const outcomes: Outcome[] = [];
  const page: Server = { checker: new Checker(0, Date.now()), isShared: inSequence };
  const named = new Map<string, Server>();
  const serverFor = ({ server: name, seed }: Start) => {
    const server = named.get(name ?? "") ?? { checker: new Checker(seed ?? 0, Date.now()), isShared: Boolean(name) };
    if (name) named.set(name, server);
    return server;
  };

  for (const block of findBlocks(path, text)) {
    const server = block.start ? serverFor(block.start) : page;
    if (block.kind !== "span") {
      const outcome = checkBlock(server, block);
      outcomes.push(outcome);
      if (server.isShared && outcome.isUnplayed) server.gap ??= outcome.line;
    }
    for (const { checker, isShared } of new Set([page, server])) checker.endBlock(block.text, isShared);
    if (server !== page && !server.isShared) server.checker.free();
  }
  for (const { checker } of [page, ...named.values()]) checker.free();
  return outcomes;
}

function checkBlock({ checker, gap }: Server, { text, offset, kind, mark, start }: Block): Outcome {
  const unchecked = { line: offset + 1, compared: 0, mismatches: [], isTranscript: isTranscript(text) };
  const unplayed = (skipped: string) => ({ ...unchecked, skipped, isUnplayed: true });
  if (!unchecked.isTranscript && !start) return unchecked;
  if (gap !== undefined) return unplayed(strings.afterGap(gap));
  if (mark?.startsWith("skip")) return unplayed(strings.exempt);
  if (start?.playsOther) return unplayed(strings.playsOther);
  for (const setup of start?.setup ?? []) {
    const result = checker.check(setup);
    const fault = "refusal" in result ? inWords(result.refusal.message) : result.leftOut;
    if (fault) return unplayed(strings.setupFailed(fault));
  }

  const result = checker.check(text);
  if ("refusal" in result) return { ...unplayed(inWords(result.refusal.message)), line: offset + result.line };
  const written = (reply?: string) =>
    kind === "element" ? reply?.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : reply;
  const mismatches = result.mismatches.map((mismatch) => ({
    ...mismatch,
    line: offset + mismatch.line,
    actual: written(mismatch.actual),
  }));
  const outcome = { ...unchecked, compared: result.compared, mismatches };
  if (result.leftOut) return { ...outcome, skipped: result.leftOut, isUnplayed: true };
  if (result.compared > 0) return outcome;
  return { ...outcome, skipped: result.passedOver > 0 ? strings.unrepeatable : strings.noReplies };
}
