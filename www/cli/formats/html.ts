// Reads `<pre>` and `<list-scope>` elements, and the marks before and around them, as a browser would.

import { parse, type DefaultTreeAdapterTypes as Tree, defaultTreeAdapter as tree } from "parse5";
import { setupOf } from "../../element/setup.ts";
import type { Block, Start } from "../blocks.ts";
import { type LineAt, lineBreaks, lineFinder, linesOf, REDIS_PROMPT } from "./lines.ts";

/** What highlighters call line numbers. */
const NUMBERS = /(^| )(linenos?|ln|lnt|gutter|line-number|line-numbers-rows)( |$)/;

/** Stands for a block of a Markdown page's own code. */
export const placeholder = (index: number) => `<wbr data-code="${index}">`;

/** `code` is what the placeholders stand for. It gets its marks here, and what lies inside an element gives way. */
export function blocksOfHtml(html: string, code: Block[] = []): Block[] {
  const blocks = new Set(code);
  const shown = new Set(code.filter(({ kind }) => kind === "plain").flatMap(linesOf));
  const codeAt = (node: Tree.Node) => code[Number(attribute(node, "data-code"))];
  // parse5's own line numbers gain one at each line that ends in "&".
  const lineAt = lineFinder(html);
  let comment: string | undefined;

  const visit = (node: Tree.ChildNode, around: string | undefined) => {
    // A quotation's margin may come between a mark and its block.
    if (tree.isTextNode(node) && /[^\s>]/.test(node.value)) comment = undefined;
    comment = markIn(node) ?? comment;
    if (!tree.isElementNode(node) || !isCode(node)) return;
    const mark = attribute(node, "data-listscope") ?? around;
    const { startOffset = 0, endTag } = node.sourceCodeLocation ?? {};
    const isShown = shown.has(lineAt(startOffset));
    let block = codeAt(node);
    // A start tag that is only mentioned is never closed.
    if ((/^(pre|list-scope)$/.test(node.tagName) || isSessionInText(node)) && endTag && !isShown) {
      const inside = descendants(node);
      const own = inside.flatMap((node) => codeAt(node) ?? []);
      for (const block of own) blocks.delete(block);
      block = own.find(({ kind }) => kind === "fence") ?? contentOf(node, lineAt);
      if (node.tagName === "list-scope") block.start = startOf(node, lineAt);
      comment ??= inside.map((node) => markIn(node) ?? attribute(node, "data-listscope")).find(Boolean);
    }
    if (block) {
      [block.mark, comment] = [comment ?? mark, undefined];
      blocks.add(block);
    } else for (const child of node.childNodes) visit(child, mark);
  };
  for (const node of parse(html, { sourceCodeLocationInfo: true }).childNodes) visit(node, undefined);
  return [...blocks];
}

/** Some sites have no `<pre>`, and end each line with `<br>`. */
function isSessionInText({ childNodes }: Tree.Element): boolean {
  return (
    childNodes.some((child) => tree.isTextNode(child) && REDIS_PROMPT.test(child.value)) &&
    !childNodes.some((child) => /^(pre|div|p|list-scope|wbr)$/.test(child.nodeName)) &&
    childNodes.some((child) => child.nodeName === "br")
  );
}

function markIn(node: Tree.Node): string | undefined {
  return tree.isCommentNode(node) ? /^\s*listscope:(.*)/s.exec(node.data)?.[1]?.trim() : undefined;
}

function startOf(element: Tree.Element, lineAt: LineAt): Start {
  const get = (name: string) => attribute(element, name);
  const slotted = element.childNodes.filter(tree.isElementNode).filter((child) => attribute(child, "slot") === "setup");
  const setups = slotted.map((slot) => contentOf(slot, lineAt).text);
  return {
    setup: setupOf((name) => get(name) ?? null, setups),
    server: get("server"),
    seed: Number(get("seed") ?? 0),
    playsOther: get("src") !== undefined || get("lesson") !== undefined,
  };
}

/** Each line stands on the line of the file that it came from, unless the file has `<br>` for line breaks. */
function contentOf(element: Tree.Element, lineAt: LineAt): Block {
  const offset = lineAt(element.sourceCodeLocation?.startOffset ?? 0);
  let [text, line] = ["", offset];
  const inside = descendants(element);
  const afterDivs = new Set(
    [element, ...inside.filter(tree.isElementNode)].flatMap(({ childNodes }) =>
      childNodes.filter((_, place) => childNodes[place - 1]?.nodeName === "div"),
    ),
  );
  for (const node of inside) {
    const breaks = /^(br|div)$/.test(node.nodeName) || afterDivs.has(node);
    if (breaks && /[^\n]$/.test(text.slice(-1))) [text, line] = [`${text}\n`, line + 1];
    if (!tree.isTextNode(node)) continue;
    // Counted from its end, since a parser drops the line break after <pre>.
    const endLine = node.sourceCodeLocation ? lineAt(node.sourceCodeLocation.endOffset) : line;
    const skipped = endLine - lineBreaks(node.value) - line;
    text += skipped < 0 ? node.value.replace(/^\n/, "") : "\n".repeat(skipped) + node.value;
    line = endLine;
  }
  const blank = /^([ \t]*\n)*/.exec(text)?.[0] ?? "";
  return { text: text.slice(blank.length), offset: offset + lineBreaks(blank), kind: "element" };
}

function descendants(parent: Tree.Element): Tree.ChildNode[] {
  return parent.childNodes.flatMap((node) => {
    if (!tree.isElementNode(node)) return [node];
    return isCode(node) && attribute(node, "slot") === undefined ? [node, ...descendants(node)] : [];
  });
}

function isCode(element: Tree.Element): boolean {
  const isNumber =
    NUMBERS.test(attribute(element, "class") ?? "") || /user-select: ?none/.test(attribute(element, "style") ?? "");
  return !isNumber && !/^(button|script|style)$/.test(element.tagName);
}

function attribute(node: Tree.Node, wanted: string): string | undefined {
  return tree.isElementNode(node) ? node.attrs.find(({ name }) => name === wanted)?.value : undefined;
}
