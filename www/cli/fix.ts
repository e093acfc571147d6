import type { Mismatch } from "../wasm/listscope.js";

/** Puts the right replies in the place of the wrong ones, and leaves every other byte alone. */
export function correct(text: string, mismatches: Mismatch[]): { corrected: string; fixed: Set<Mismatch> } {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const fixed = new Set<Mismatch>();
  // From the bottom up, so that the line numbers above stay true.
  for (const mismatch of [...mismatches].sort((a, b) => b.line - a.line)) {
    const { actual, isReplaceable } = mismatch;
    const printed = mismatch.printed.split("\n");
    const old = lines.slice(mismatch.line - 1, mismatch.line - 1 + printed.length);
    const replacement = isReplaceable && actual !== undefined ? rewrite(old, printed, actual) : undefined;
    if (replacement === undefined) continue;
    lines.splice(mismatch.line - 1, printed.length, replacement);
    fixed.add(mismatch);
  }
  return { corrected: lines.join(""), fixed };
}

/** Undefined where the reply shares its line with a command, or does not stand in the file as it was read. */
function rewrite(old: string[], printed: string[], actual: string): string | undefined {
  const [first = "", last = ""] = [old[0], old.at(-1)];
  const [firstPrinted = "", lastPrinted = ""] = [printed[0], printed.at(-1)];
  const [start, end] = [first.lastIndexOf(firstPrinted), last.lastIndexOf(lastPrinted)];
  const margin = first.slice(0, start);
  const isAlone = /^[\s>]*$/.test(margin);
  if (firstPrinted === "" || start < 0 || end < 0 || (!isAlone && actual.includes("\n"))) return undefined;

  const lineBreak = first.match(/\r\n|\r|\n/)?.[0] ?? "\n";
  // A comment after a reply of one line is the author's.
  const comment = printed.length === 1 ? (firstPrinted.match(/\s+(#|\/\/|<-|←)\s[^"]*$/)?.[0] ?? "") : "";
  return margin + actual.split("\n").join(lineBreak + margin) + comment + last.slice(end + lastPrinted.length);
}
