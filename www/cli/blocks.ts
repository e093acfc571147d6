import MarkdownIt from "markdown-it";
import { findElements, readElement, type Start } from "./elements.ts";

export interface Block {
  text: string;
  /** How many of the file's lines come before its first. */
  offset: number;
  /** In an element's content, a reply must be written with entities. A span of code in a sentence is never checked. */
  kind: "fence" | "plain" | "element" | "span";
  isExempt?: boolean;
  start?: Start | undefined;
}

const markdown = new MarkdownIt({ html: true });
/** An HTML or MDX comment, with nothing but blank lines after its own. */
const EXEMPTION = /(<!--|\{\/\*)\s*listscope:\s*skip\b[^>}]*[>}].*[\s>]*$/;
const EXEMPTION_REACH = 8;

const lineBreaks = (text: string) => text.split("\n").length - 1;

/** A Markdown file's code and `<list-scope>` elements. Any other file is one block, unless it has fences. */
export function findBlocks(path: string, file: string): Block[] {
  const isMarkdown = /\.(md|mdx|markdown)$/i.test(path) || /^\s*(```|~~~)/m.test(file);
  if (!isMarkdown) return [{ text: file, offset: 0, kind: "plain" }];
  const text = file.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  const above = (line: number) => lines.slice(Math.max(0, line - EXEMPTION_REACH), Math.max(0, line)).join("\n");
  const code = codeOf(text, 0).map((block) => ({
    ...block,
    isExempt: EXEMPTION.test(above(block.offset - Number(block.kind === "fence"))),
  }));
  return withElements(text, code, above).sort((a, b) => a.offset - b.offset);
}

function codeOf(text: string, offset: number): Block[] {
  return markdown.parse(text, {}).flatMap(({ type, content, map, children }): Block[] => {
    const start = offset + (map?.[0] ?? 0);
    if (type === "fence") return [{ text: content, offset: start + 1, kind: "fence" }];
    // MkDocs indents whole fences under tabs and admonitions.
    if (type === "code_block")
      return /^(```|~~~)/m.test(content) ? codeOf(content, start) : [{ text: content, offset: start, kind: "plain" }];
    // One word is only a name, but several may be a command that the reader is told to run.
    const spans = children?.filter((child) => child.type === "code_inline" && child.content.includes(" ")) ?? [];
    return spans.map((span) => ({ text: span.content, offset: start, kind: "span" }));
  });
}

/** Elements take the place of the code inside them. Those that are only shown, inside a code block, do not count. */
function withElements(text: string, code: Block[], above: (line: number) => string): Block[] {
  const blocks = new Set(code);
  let [offset, counted] = [0, 0];
  for (const { from, to } of findElements(text)) {
    offset += lineBreaks(text.slice(counted, from));
    counted = from;
    if (code.some((block) => offset >= block.offset && offset < block.offset + lineBreaks(block.text))) continue;
    const source = text.slice(from, to);
    const end = offset + lineBreaks(source);
    const inside = code.filter((block) => block.offset > offset && block.offset <= end);
    for (const block of inside) blocks.delete(block);

    const before = text.slice(text.lastIndexOf("\n", from) + 1, from);
    const isExempt = EXEMPTION.test(`${above(offset)}\n${before}`) || inside.some((block) => block.isExempt);
    const { content, start } = readElement(source);
    const fence = inside.find((block) => block.kind === "fence");
    blocks.add({ ...(fence ?? { text: content, offset, kind: "element" }), isExempt, start });
  }
  return [...blocks];
}
