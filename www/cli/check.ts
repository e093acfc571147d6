import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { type Difference, PageReader, type Reading, type Verdict, withOutput } from "../wasm/listscope.js";
import { type Block, findBlocks } from "./blocks.ts";
import { lineBreaks } from "./formats/lines.ts";

/** What became of one session. Lines are the file's, from 1. */
export interface Outcome {
  line: number;
  verdict: Verdict;
  replies: number;
  reason: string;
  differences: Difference[];
  block: Block;
}

/** One reader of blocks, and the blocks that it has been given. */
class Sessions {
  readonly reader: PageReader;
  readonly #blocks: Block[] = [];

  constructor(layout: "inferred" | "sequence" | "elements", seed = 0) {
    this.reader = new PageReader(seed, Date.now(), layout, "");
  }

  add(block: Block): void {
    for (const transcript of block.start?.setup ?? []) this.reader.setUp(transcript);
    this.reader.add(block.text, block.mark);
    this.#blocks.push(block);
  }

  finish(): Outcome[] {
    const outcomes = this.#blocks.flatMap((block, index) => {
      const reading = this.reader.reading(index);
      return reading ? [outcomeOf(block, reading)] : [];
    });
    this.reader.free();
    return outcomes;
  }
}

export function checkDocument(path: string, text: string, { inSequence }: { inSequence: boolean }): Outcome[] {
  const page = new Sessions(inSequence ? "sequence" : "inferred");
  const servers = new Map<string, Sessions>();
  const outcomes: Outcome[] = [];
  for (const block of joinOutputs(findBlocks(path, text))) {
    const element = block.start;
    const hasOwnStart = element && (!inSequence || element.server || element.seed || element.setup.length > 0);
    if (block.kind !== "span" && !hasOwnStart && !element?.playsOther) {
      page.add(block);
      continue;
    }
    page.reader.mention(block.text);
    if (element?.playsOther) {
      outcomes.push({
        line: firstLine(block),
        verdict: "skipped",
        replies: 0,
        reason: say("check-playsOther"),
        differences: [],
        block,
      });
    } else if (element) {
      const sessions = servers.get(element.server ?? "") ?? new Sessions("elements", element.seed);
      sessions.add(block);
      if (element.server) servers.set(element.server, sessions);
      else outcomes.push(...sessions.finish());
    }
  }
  const shared = [page, ...servers.values()].flatMap((sessions) => sessions.finish());
  return outcomes.concat(shared).sort((a, b) => a.line - b.line);
}

/** Some authors print a command in one block, and its reply in the next. */
function joinOutputs(blocks: Block[]): Block[] {
  let above: Block | undefined;
  return blocks.filter((block) => {
    if (block.kind === "span") return true;
    const commands = above;
    above = block.start ? undefined : block;
    const text =
      commands && above && !block.mark && withOutput(commands.text, block.text, block.offset - commands.offset);
    if (!text) return true;
    [commands.text, commands.hasOutput, above] = [text, true, undefined];
    return false;
  });
}

function firstLine({ text, offset }: Block): number {
  return offset + 1 + lineBreaks(text.slice(0, Math.max(0, text.search(/\S/))));
}

function outcomeOf(block: Block, { verdict, replies, reason, differences }: Reading): Outcome {
  return {
    line: firstLine(block),
    verdict,
    replies,
    reason: reason ? inWords(reason) : say("check-allHold"),
    differences: differences.map((difference) => ({ ...difference, line: block.offset + difference.line })),
    block,
  };
}
