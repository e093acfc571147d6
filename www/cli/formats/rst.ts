// reStructuredText: literal blocks, code directives, and marks in comments.

import type { Block } from "../blocks.ts";

const CODE_DIRECTIVE = /^\s*\.\. +(code-block|code|sourcecode|parsed-literal)::/;
const MARK = /^\s*\.\. +listscope:(?!:)(.*)/;
const DIRECTIVE = /^\s*\.\. /;
const OPTION = /^\s*:[\w-]+:/;

const indentOf = (line: string) => line.search(/\S/);

export function blocksOfRst(text: string): Block[] {
  const [lines, blocks] = [text.split("\n"), [] as Block[]];
  let mark: string | undefined;
  for (let at = 0; at < lines.length; ) {
    const line = lines[at++] ?? "";
    const marked = MARK.exec(line);
    if (marked || CODE_DIRECTIVE.test(line) || (line.trimEnd().endsWith("::") && !DIRECTIVE.test(line))) {
      // In a list item, what follows is indented from the item's text.
      const body = bodyAt(lines, at, /^\s*([-*+] +|(\d+|#)\. +)?/.exec(line)?.[0].length ?? 0);
      const first = body.findIndex((line) => line.trim() && !OPTION.test(line));
      if (!marked && first >= 0) {
        blocks.push({ text: `${body.slice(first).join("\n").trimEnd()}\n`, offset: at + first, kind: "plain", mark });
      }
      mark = marked ? [marked[1], ...body].join("\n").trim() : undefined;
      at += body.length;
    } else {
      const spans = [...line.matchAll(/``([^`]* [^`]*)``/g)];
      for (const [, text = ""] of spans) blocks.push({ text, offset: at - 1, kind: "span" });
      // A mark reaches past the paragraph that introduces a literal block, but no further.
      if (line.trim() && !lines[at]?.trim()) mark = undefined;
    }
  }
  return blocks;
}

/** The lines from `start` on that are blank, or indented by more than `indent`. */
function bodyAt(lines: string[], start: number, indent: number): string[] {
  const isInBody = (line: string | undefined) => line !== undefined && (!line.trim() || indentOf(line) > indent);
  let end = start;
  while (isInBody(lines[end])) end++;
  return lines.slice(start, end);
}
