// Finds the code in a file, wherever its author put it. Whether that is a session is for the engine to say.

import { blocksOfHtml } from "./formats/html.ts";
import { blocksOfMarkdown } from "./formats/markdown.ts";
import { blocksOfRst } from "./formats/rst.ts";

export interface Block {
  text: string;
  /** How many of the file's lines come before its first. */
  offset: number;
  /** In an element's content, a reply must be written with entities. A span of code in a sentence is never checked. */
  kind: "fence" | "plain" | "element" | "span";
  /** What its author wrote after `listscope:`. */
  mark?: string | undefined;
  start?: Start | undefined;
  /** Its last reply stands in a block of its own. */
  hasOutput?: boolean;
}

/** The server that a `<list-scope>` plays its content on. */
export interface Start {
  /** Transcripts that run before the content. */
  setup: string[];
  server: string | undefined;
  seed: number;
  /** It plays a file or a lesson, and its content is only a fallback. */
  playsOther: boolean;
}

/** A file of no known format is one block, unless it has fences. */
export function findBlocks(path: string, file: string): Block[] {
  const text = file.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  if (/\.html?$/i.test(path)) return blocksOfHtml(text);
  if (/\.rst(\.txt)?$/i.test(path)) return blocksOfRst(text);
  if (/\.(md|mdx|markdown)$/i.test(path) || /^[ \t]*(```|~~~)/m.test(text)) return blocksOfMarkdown(text);
  return [{ text: file, offset: 0, kind: "plain" }];
}
