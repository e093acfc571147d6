// Reads `<list-scope>` elements out of a file, as a browser would.

import { parseFragment, type DefaultTreeAdapterTypes as Tree, defaultTreeAdapter as tree } from "parse5";
import { setupOf } from "../element/setup.ts";

/** The server that an element's content is played on, where that is not simply an empty one. */
export interface Start {
  /** Transcripts that run before the content. */
  setup: string[];
  server: string | undefined;
  seed: number;
  /** It plays a file or a lesson, and its content is only a fallback. */
  playsOther: boolean;
}

/** Where each element starts and ends. A start tag that is only mentioned, and so never closed, is none. */
export function findElements(text: string): { from: number; to: number }[] {
  const tags = [...text.matchAll(/<list-scope(?=[\s>])|<\/list-scope>/g)];
  return tags.flatMap(({ 0: tag, index }, place) => {
    const next = tags[place + 1];
    return tag[1] !== "/" && next?.[0][1] === "/" ? [{ from: index, to: next.index + next[0].length }] : [];
  });
}

/** Each line of `content` stands on the line of `source` that it came from. */
export function readElement(source: string): { content: string; start: Start | undefined } {
  const [element] = parseFragment(source, { sourceCodeLocationInfo: true }).childNodes.filter(tree.isElementNode);
  if (!element) return { content: "", start: undefined };
  const get = (name: string) => attribute(element, name);
  const slotted = element.childNodes.filter(tree.isElementNode).filter((child) => attribute(child, "slot") === "setup");
  const start = {
    setup: setupOf((name) => get(name) ?? null, slotted.map(textOf)),
    server: get("server"),
    seed: Number(get("seed") ?? 0),
    playsOther: get("src") !== undefined || get("lesson") !== undefined,
  };
  return {
    content: textOf(element),
    start: Object.values({ ...start, setup: start.setup.length }).some(Boolean) ? start : undefined,
  };
}

function attribute(element: Tree.Element, wanted: string): string | undefined {
  return element.attrs.find(({ name }) => name === wanted)?.value;
}

function textOf(element: Tree.Element): string {
  let [text, line] = ["", 1];
  for (const { value, sourceCodeLocation } of textNodes(element)) {
    // Counted from its end, since a parser drops the line break after <pre>.
    const endLine = sourceCodeLocation?.endLine ?? line;
    const skipped = endLine - (value.split("\n").length - 1) - line;
    text += "\n".repeat(Math.max(0, skipped)) + value;
    line = endLine;
  }
  return text;
}

function textNodes(parent: Tree.Element): Tree.TextNode[] {
  return parent.childNodes.flatMap((node) => {
    if (tree.isTextNode(node)) return [node];
    return tree.isElementNode(node) && attribute(node, "slot") === undefined ? textNodes(node) : [];
  });
}
