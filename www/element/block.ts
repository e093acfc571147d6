// Asks the engine how a code block starts, given the blocks above it.

import { lua } from "../engine/lua.ts";
import { strings } from "../strings/element.ts";
import { type Key, keysIn, PageReader, type Reading, transcriptNeedsLua } from "../wasm/listscope.js";
import type { Content, PageBlock } from "./content.ts";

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

  // Lua is a large download, and a block that is right on an empty server owes nothing to the scripts above it.
  if (page.slice(-1).some(hasScript) || content.setup.some(transcriptNeedsLua)) await lua.load();
  let { reading, staging } = readLast(page, content);
  const standsAlone = reading?.verdict === "right" && reading.start.kind !== "after";
  if (!standsAlone && !lua.isLoaded && page.slice(0, -1).some(hasScript)) {
    await lua.load();
    ({ reading, staging } = readLast(page, content));
  }

  const setup = staging ? [staging.setup].filter((text) => text.trim()) : content.setup;
  const transcript = staging?.transcript ?? content.transcript;
  return { ...content, setup, transcript, block: { opening: openingOf(reading), keys: keysIn(transcript), reading } };
}

function hasScript({ text, mark = "" }: PageBlock): boolean {
  return transcriptNeedsLua(text) || transcriptNeedsLua(mark.replace(/^setup/, ""));
}

function readLast(page: PageBlock[], { seed, now, setup }: Content) {
  const reader = new PageReader(seed, now, "inferred", setup.join("\n"));
  for (const { text, mark } of page) reader.add(text, mark);
  const read = { reading: reader.reading(page.length - 1), staging: reader.staging(page.length - 1) };
  reader.free();
  return read;
}

function openingOf({ start }: Pick<Reading, "start"> = { start: { kind: "empty" } }): string {
  return start.kind === "after" ? strings.opening.after(start.blocks) : strings.opening[start.kind];
}
