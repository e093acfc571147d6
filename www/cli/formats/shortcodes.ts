// Hugo's paired shortcodes, of any name, and the Liquid tags of Jekyll and Hexo that hold code.

import type { Block } from "../blocks.ts";

const HUGO = /\{\{[<%]\s*(?<slash>\/?)\s*(?<name>[\w-][\w./-]*)/;
const LIQUID = /\{%-?\s*(?<slash>end)?(?<name>highlight|codeblock)\b/;

/** A pair around a fence or another pair is only a frame, such as a tab. `fenced` has the lines of fences. */
export function blocksOfShortcodes(text: string, fenced: Set<number>): Block[] {
  const [lines, blocks] = [text.split("\n"), [] as Block[]];
  // For each name, where the content of its latest start tag begins. Shortcodes that are never closed stay behind here.
  const starts = new Map<string, number>();
  let isInTag: string | undefined;
  for (const [number, line] of lines.entries()) {
    if (fenced.has(number)) starts.clear();
    const { slash, name = isInTag } = (HUGO.exec(line) ?? LIQUID.exec(line))?.groups ?? {};
    if (name === undefined || fenced.has(number)) continue;
    const start = starts.get(name);
    if (!slash) {
      starts.set(name, number + 1);
      isInTag = /[>%]\}/.test(line) ? undefined : name;
    } else if (start !== undefined) {
      const last = line.slice(0, line.search(/\{[{%]/));
      const content = [...lines.slice(start, number), ...(last.trim() ? [last] : [])];
      blocks.push({ text: content.map((line) => `${line}\n`).join(""), offset: start, kind: "fence" });
      starts.clear();
    }
  }
  return blocks;
}
