import MarkdownIt from "markdown-it";

export interface Block {
  text: string;
  /** How many of the file's lines come before its first. */
  offset: number;
  isExempt: boolean;
  /** In an element's content, a reply must be written with entities. */
  isHtml?: boolean;
}

const markdown = new MarkdownIt({ html: true });
const EXEMPTION = /^<!--\s*listscope:\s*skip\s*-->/;
const ELEMENT = /(<list-scope\b[^>]*>\s*(?:<pre\b[^>]*>)?)(.*?)(?:<\/pre>\s*)?<\/list-scope>/gs;

/** A Markdown file's code blocks and `<list-scope>` elements. Any other file is one block, unless it has fences. */
export function findBlocks(path: string, text: string): Block[] {
  const isMarkdown = /\.(md|mdx|markdown)$/i.test(path) || /^\s*(```|~~~)/m.test(text);
  return isMarkdown ? blocksOf(text.replace(/^\ufeff/, ""), 0) : [{ text, offset: 0, isExempt: false }];
}

function blocksOf(text: string, offset: number): Block[] {
  const tokens = markdown.parse(text, {});
  const blocks = tokens.flatMap(({ type, content, map }, place): Block[] => {
    const start = offset + (map?.[0] ?? 0);
    const isExempt = EXEMPTION.test(tokens[place - 1]?.content ?? "");
    if (type === "fence") return [{ text: content, offset: start + 1, isExempt }];
    if (type !== "code_block") return [];
    // MkDocs indents whole fences under tabs and admonitions.
    return /^(```|~~~)/m.test(content) ? blocksOf(content, start) : [{ text: content, offset: start, isExempt }];
  });
  return [...blocks, ...elementsOf(text, offset, blocks)].sort((a, b) => a.offset - b.offset);
}

/** Those that are only shown, inside a code block, do not count. */
function elementsOf(text: string, offset: number, codeBlocks: Block[]): Block[] {
  const lineCount = (part: string) => part.split("\n").length - 1;
  const isShown = (line: number) =>
    codeBlocks.some((block) => line >= block.offset && line < block.offset + lineCount(block.text));
  return [...text.matchAll(ELEMENT)].flatMap(({ 1: opening = "", 2: content = "", index }) => {
    const start = offset + lineCount(text.slice(0, index + opening.length));
    const unescaped = content.replace(/&[#\w]+;/g, markdown.utils.unescapeAll);
    return isShown(start) ? [] : [{ text: unescaped, offset: start, isExempt: false, isHtml: true }];
  });
}
