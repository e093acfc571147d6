import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import type { Difference, Verdict } from "../wasm/listscope.js";
import type { Outcome } from "./check.ts";

export interface Options {
  fix?: boolean;
  json?: boolean;
  strict?: boolean;
  verbose?: boolean;
}

/** Prints each finding as it comes, and the totals at the end. With `json`, it prints one object at the end. */
export class Summary {
  readonly #totals = { files: 0, blocks: 0, replies: 0, fixed: 0, right: 0, wrong: 0, unknown: 0, skipped: 0 };
  readonly #blocks: object[] = [];
  readonly #options: Options;

  constructor(options: Options) {
    this.#options = options;
  }

  get hasFailed(): boolean {
    return (["wrong", "unknown"] as const).some((verdict) => this.#fails(verdict) && this.#totals[verdict] > 0);
  }

  get isEmpty(): boolean {
    return this.#totals.blocks === 0;
  }

  add(file: string, outcomes: Outcome[], fixed: Difference[]): void {
    this.#totals.files++;
    this.#totals.blocks += outcomes.length;
    this.#totals.fixed += fixed.length;
    for (const difference of fixed)
      this.#print(`${file}:${difference.line}: ${say("check-fixed")}\n${sideBySide(difference)}\n`);
    for (const outcome of outcomes) {
      const { line, verdict, replies, reason } = outcome;
      this.#totals[verdict]++;
      this.#totals.replies += replies;
      if (this.#options.json) this.#blocks.push({ file, line, verdict, replies, reason });
      else if (this.#options.verbose || this.#fails(verdict)) this.#describe(file, outcome);
    }
  }

  print(): void {
    if (this.#options.json) console.log(JSON.stringify({ blocks: this.#blocks }, null, 2));
    else console.log(say("check-totals", this.#totals));
  }

  #fails(verdict: Verdict): boolean {
    return verdict === "wrong" || (verdict === "unknown" && Boolean(this.#options.strict));
  }

  #describe(file: string, { line, verdict, reason, differences, block }: Outcome): void {
    const shown = differences.filter((difference) => difference.verdict === verdict && verdict !== "skipped");
    if (shown.length === 0) this.#print(`${file}:${line}: ${say("check-verdict", { verdict, reason })}`);
    const obstacle = block.hasOutput ? say("check-apart") : say("check-markup");
    for (const difference of shown) {
      const { line, doubt } = difference;
      const isWrong = verdict === "wrong";
      const reason = inWords(difference.reason);
      this.#print(`${file}:${line}: ${isWrong ? say("check-wrong") : say("check-verdict", { verdict, reason })}`);
      this.#print(sideBySide(difference));
      if (isWrong && this.#options.fix)
        this.#print(`  ${say("check-notRewritten", { doubt: doubt ? inWords(doubt) : obstacle })}`);
      this.#print("");
    }
  }

  #print(text: string): void {
    if (!this.#options.json) console.log(text);
  }
}

/** Lines that both sides share, at the start and at the end, go unmarked. */
function sideBySide({ printed, live = say("check-noReply") }: Difference): string {
  const [old, right] = [printed.split("\n"), live.split("\n")];
  const shortest = Math.min(old.length, right.length);
  const isShared = (at: number) => old.at(at)?.trim() === right.at(at)?.trim();
  let [head, tail] = [0, 0];
  while (head < shortest && isShared(head)) head++;
  while (head + tail < shortest && isShared(-1 - tail)) tail++;
  const mark = (sign: string, lines: string[]) => lines.map((line) => `  ${sign} ${line}`);
  return [
    ...mark(" ", right.slice(Math.max(0, head - 2), head)),
    ...mark("-", old.slice(head, old.length - tail)),
    ...mark("+", right.slice(head, right.length - tail)),
    ...mark(" ", right.slice(right.length - tail).slice(0, 2)),
  ].join("\n");
}
