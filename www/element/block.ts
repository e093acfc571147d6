import { type Key, keysIn } from "../wasm/listscope.js";
import type { Content } from "./content.ts";

/** What a panel knows about the code block that it stands under. */
export interface Block {
  opening: string;
  keys: Key[];
}

export async function readBlock(_host: Element, content: Content): Promise<Content> {
  if (!content.inPage) return content;
  return { ...content, block: { opening: "Starts on an empty server", keys: keysIn(content.transcript) } };
}
