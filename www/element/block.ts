// Asks the engine how a code block starts, given the blocks above it.

import { lua } from "../engine/lua.ts";
import { strings } from "../strings/element.ts";
import { type Key, keysIn, PageReader, type Reading, transcriptNeedsLua } from "../wasm/listscope.js";
import type { Content } from "./content.ts";

/** What a panel knows about the code block that it stands under. */
export interface Block {
  /** Says what state it starts from. */
  opening: string;
  /** Those to draw. On a shared server, all are drawn. */
  keys?: Key[];
  reading?: Reading;
}

/** Gives the content of an element under a block its set-up, and leaves any other as it is. */
export async function readBlock(host: Element, content: Content): Promise<Content> {
  const { page } = content;
  if (!page) return content;
  if (host.hasAttribute("server")) return { ...content, block: { opening: strings.opening.shared } };

  if (page.some(({ text, mark }) => transcriptNeedsLua(text) || transcriptNeedsLua(mark ?? ""))) await lua.load();
  const reader = new PageReader(content.seed, content.now, "inferred", content.setup.join("\n"));
  for (const { text, mark } of page) reader.add(text, mark);
  const [reading, staging] = [reader.reading(page.length - 1), reader.staging(page.length - 1)];
  reader.free();

  const setup = staging ? [staging.setup].filter((text) => text.trim()) : content.setup;
  const transcript = staging?.transcript ?? content.transcript;
  return { ...content, setup, transcript, block: { opening: openingOf(reading), keys: keysIn(transcript), reading } };
}

function openingOf({ start }: Pick<Reading, "start"> = { start: { kind: "empty" } }): string {
  return start.kind === "after" ? strings.opening.after(start.blocks) : strings.opening[start.kind];
}
