import MarkdownIt from "markdown-it";
import type { Block } from "../blocks.ts";
import { blocksOfHtml, placeholder } from "./html.ts";
import { lineBreaks, linesOf, REDIS_PROMPT } from "./lines.ts";
import { blocksOfShortcodes } from "./shortcodes.ts";

const FENCE = /^ *(```|~~~)/m;
const MARKUP = /`|<[a-z/][^<>\n]*>/;

const markdown = new MarkdownIt({ html: true });

// In MDX a fence may follow a tag with no blank line between. CommonMark would take it for more HTML.
markdown.block.ruler.before("html_block", "tags_above_fence", (state, first, end) => {
  const textOf = (line: number) => state.getLines(line, line + 1, 0, false).trim();
  let line = first;
  while (line < end && /^<\/?(?!pre|script|textarea)[a-z].*>$/i.test(textOf(line))) line++;
  const isAboveFence = line > first && line < end && FENCE.test(textOf(line));
  if (isAboveFence) state.line = line;
  return isAboveFence;
});

export function blocksOfMarkdown(text: string): Block[] {
  const own = codeOf(text, 0);
  const fenced = new Set(own.filter(({ kind }) => kind === "fence").flatMap(linesOf));
  const shortcodes = blocksOfShortcodes(text, fenced);
  const inShortcodes = new Set(shortcodes.flatMap(linesOf));
  const isFree = (block: Block) => block.kind === "span" || !linesOf(block).some((line) => inShortcodes.has(line));
  const code = [...own.filter(isFree), ...shortcodes];
  // Most pages have neither HTML that matters nor marks.
  const blocks = /<pre|<br|list-?scope/i.test(text) ? blocksOfHtml(asHtml(text, code), code) : code;
  return blocks.sort((a, b) => a.offset - b.offset);
}

function codeOf(text: string, offset: number): Block[] {
  const lines = text.split("\n");
  let sessionEnd = 0;
  return markdown.parse(text, {}).flatMap(({ type, content, map, children }): Block[] => {
    const start = offset + (map?.[0] ?? 0);
    if (type === "fence") return [{ text: content, offset: start + 1, kind: "fence" }];
    // MkDocs indents whole fences under tabs and admonitions.
    if (type === "code_block")
      return FENCE.test(content) ? codeOf(content, start) : [{ text: content, offset: start, kind: "plain" }];
    if (
      type === "inline" &&
      map &&
      map[0] >= sessionEnd &&
      REDIS_PROMPT.test(lines.slice(...map).join("\n")) &&
      !MARKUP.test(content)
    ) {
      // It goes on where Markdown would take a reply's `1)` for a list.
      sessionEnd = map[1];
      while (lines[sessionEnd]?.trim() && !FENCE.test(lines[sessionEnd] ?? "")) sessionEnd++;
      return [{ text: `${lines.slice(map[0], sessionEnd).join("\n")}\n`, offset: start, kind: "plain" }];
    }
    // One word is only a name, but several may be a command that the reader is told to run.
    const spans = children?.filter((child) => child.type === "code_inline" && child.content.includes(" ")) ?? [];
    return spans.map((span) => ({ text: span.content, offset: start, kind: "span" }));
  });
}

/** The page's HTML, on the same lines, with a placeholder where each block of code begins. */
function asHtml(text: string, code: Block[]): string {
  const lines = text.split("\n");
  code.forEach(({ text, offset, kind }, index) => {
    if (kind === "plain") lines[offset] = placeholder(index) + lines[offset];
    if (kind === "fence") lines.fill("", offset, offset + lineBreaks(text))[offset - 1] = placeholder(index);
  });
  return (
    lines
      .join("\n")
      .replace(/`[^`\n]*`/g, (span) => span.replaceAll("<", "&lt;"))
      .replace(/\{\/\*(\s*listscope:.*?)\*\/\}/gs, "<!--$1-->")
      // An MDX component such as <Title> must not be read as HTML's, which takes the rest of the page for its text.
      .replace(/<(\/?)(?=[A-Z][a-z])/g, "<$1x-")
  );
}
