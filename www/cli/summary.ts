import { strings } from "../strings/cli.ts";
import type { Mismatch } from "../wasm/listscope.js";
import type { Outcome } from "./check.ts";

/** Prints each finding as it comes, and the totals at the end. */
export class Summary {
  readonly #totals = { files: 0, checked: 0, replies: 0, wrong: 0, fixed: 0, skipped: 0, foreign: 0 };
  readonly #isFixing: boolean;

  constructor({ isFixing }: { isFixing: boolean }) {
    this.#isFixing = isFixing;
  }

  /** Having checked nothing is no success: it usually means a wrong path. */
  get hasPassed(): boolean {
    return this.#totals.wrong === 0 && this.#totals.checked > 0;
  }

  add(path: string, outcomes: Outcome[], fixed: Set<Mismatch>): void {
    const totals = this.#totals;
    totals.files++;
    for (const { line, compared, mismatches, isTranscript, skipped } of outcomes) {
      totals[!isTranscript ? "foreign" : skipped ? "skipped" : "checked"]++;
      totals.replies += compared;
      if (isTranscript && skipped) console.log(strings.skipped(path, line, skipped));
      for (const mismatch of mismatches) {
        totals[fixed.has(mismatch) ? "fixed" : "wrong"]++;
        console.log(`${strings.mismatch(path, mismatch.line, fixed.has(mismatch))}\n${difference(mismatch)}`);
        if (this.#isFixing && !fixed.has(mismatch)) console.log(strings.notRewritten(mismatch.doubt ?? "markup"));
        console.log();
      }
    }
  }

  print(): void {
    console.log(strings.totals(this.#totals));
  }
}

/** Lines that both sides share, at the start and at the end, go unmarked. */
function difference({ printed, actual = strings.noReply }: Mismatch): string {
  const [old, right] = [printed.split("\n"), actual.split("\n")];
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
