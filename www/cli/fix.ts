import type { Difference } from "../wasm/listscope.js";
import type { Outcome } from "./check.ts";

/** After such a tag, a block's lines are no longer the file's. */
const LINE_BREAK_TAG = /<(br|div)\b/i;

/** Puts each correction in the place of its printed reply, and leaves every other byte alone. */
export function correct(text: string, outcomes: Outcome[]): { corrected: string; fixed: Difference[] } {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const fixed = outcomes.flatMap(({ line: first, differences, block }) => {
    const last = differences.findLast(({ correction }) => correction)?.line;
    if (!last || block.hasOutput) return [];
    const source = lines.slice(first - 1, last).join("");
    if (LINE_BREAK_TAG.test(source)) return [];
    const spell = block.kind === "element" ? entitiesAsIn(source) : (reply: string) => reply;
    return differences.filter(({ line, printed, correction }) => {
      const parts = spell(printed).split("\n");
      const rewritten =
        correction && rewrite(lines.slice(line - 1, line - 1 + parts.length), parts, spell(correction).split("\n"));
      // The number of entries stays, so that the lines of other replies stay true.
      if (rewritten) for (const place of parts.keys()) lines[line - 1 + place] = rewritten[place] ?? "";
      return rewritten;
    });
  });
  return { corrected: lines.join(""), fixed };
}

/** Writes text as HTML. Quotes and `>` become entities only if the author's do. */
function entitiesAsIn(html: string): (text: string) => string {
  const [quote, greater] = [/&(quot|#34);/.exec(html)?.[0] ?? '"', html.includes("&gt;") ? "&gt;" : ">"];
  return (text) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", greater).replaceAll('"', quote);
}

/** Undefined where the lines do not hold the reply as it was read, as with markup in them. */
function rewrite(old: string[], printed: string[], correction: string[]): string[] | undefined {
  const parts = printed.map((reply, place) => {
    const line = old[place] ?? "";
    const start = line.indexOf(reply);
    const [margin, end] = [line.slice(0, start), line.slice(start + reply.length)];
    return { line, margin, end, isFound: start >= 0, isOnlyOne: start === line.lastIndexOf(reply) };
  });
  const isMargin = (text: string) => /^[\s>]*$/.test(text);
  if (printed.length === correction.length) {
    const lines = parts.map(({ line, margin, end, isFound, isOnlyOne }, place) => {
      if (printed[place] === correction[place]) return line;
      // After a command, or in a tag, the same text could be something else.
      const isPlain =
        isMargin(margin) || (isOnlyOne && /\s$/.test(margin) && !/[<&]/.test(margin.replace(/&(gt|quot|#34);/g, "")));
      return isFound && isPlain ? margin + correction[place] + end : undefined;
    });
    return lines.every((line) => line !== undefined) ? lines : undefined;
  }
  const isPlain = parts.every(
    ({ isFound, margin, end }, place) => isFound && isMargin(margin) && (place === parts.length - 1 || !end.trim()),
  );
  const [first, last] = [parts[0], parts.at(-1)];
  if (!isPlain || !first || !last) return undefined;
  const lineBreak = first.end.match(/\r\n|\r|\n/)?.[0] ?? "\n";
  return [first.margin + correction.join(lineBreak + first.margin) + last.end];
}
