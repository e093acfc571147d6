// Asks the engine how a code block starts, given the blocks above it.

import { lua } from "../engine/lua.ts";
import { say } from "../strings/say.ts";
import { type Key, keysIn, PageReader, type Reading, transcriptNeedsLua } from "../wasm/listscope.js";
import type { Content, PageBlock } from "./content.ts";

/** What a panel knows about the code block that it stands under. */
export interface Block {
  isShared: boolean;
  /** Those to draw. On a shared server, all are drawn. */
  keys?: Key[];
  reading?: Reading;
}

/** Gives the content of an element under a block its set-up, and leaves any other as it is. */
export async function readBlock(host: Element, content: Content): Promise<Content> {
  const { page } = content;
  if (!page) return content;
  if (host.hasAttribute("server")) return { ...content, block: { isShared: true } };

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
  return { ...content, setup, transcript, block: { isShared: false, keys: keysIn(transcript), reading } };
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

/** Says what state it starts from. */
export function openingOf({ isShared, reading }: Block): string {
  const start = reading?.start ?? { kind: "empty" };
  if (isShared) return say("element-opening-shared");
  return start.kind === "after"
    ? say("element-opening-after", { count: start.blocks })
    : say(`element-opening-${start.kind}`);
}
