import type { Mismatch } from "../wasm/listscope.js";

/** Puts the right replies in the place of those that are certainly wrong, and leaves every other byte alone. */
export function correct(text: string, mismatches: Mismatch[]): { corrected: string; fixed: Set<Mismatch> } {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const fixed = new Set<Mismatch>();
  // From the bottom up, so that the line numbers above stay true.
  for (const mismatch of mismatches.filter(({ doubt }) => !doubt).sort((a, b) => b.line - a.line)) {
    const old = lines.slice(mismatch.line - 1, mismatch.line - 1 + mismatch.printed.split("\n").length);
    const replacement = rewrite(old, mismatch);
    if (replacement === undefined) continue;
    lines.splice(mismatch.line - 1, old.length, replacement);
    fixed.add(mismatch);
  }
  return { corrected: lines.join(""), fixed };
}

/** Undefined where the lines hold more than a margin and the reply as it was read, as they do with markup in them. */
function rewrite(old: string[], { printed, actual, comment }: Mismatch): string | undefined {
  const parts = printed.split("\n").map((reply, place) => {
    const line = old[place] ?? "";
    const start = line.indexOf(reply);
    return { isFound: start >= 0, margin: line.slice(0, start), end: line.slice(start + reply.length) };
  });
  const isPlain = parts.every(
    ({ isFound, margin, end }, place) =>
      isFound && /^[\s>]*$/.test(margin) && (place === old.length - 1 || !end.trim()),
  );
  const [first, last] = [parts[0], parts.at(-1)];
  if (!isPlain || !first || !last || actual === undefined) return undefined;

  const lineBreak = first.end.match(/\r\n|\r|\n/)?.[0] ?? "\n";
  return first.margin + actual.split("\n").join(lineBreak + first.margin) + comment + last.end;
}
