import type { Block } from "./block.ts";
import { codeText } from "./code-text.ts";
import { setupOf } from "./setup.ts";

/** What an element plays. */
export interface Content {
  /** Transcripts that run unseen, in this order. */
  setup: string[];
  transcript: string;
  /** What its server starts with. */
  seed: number;
  now: number;
  /** Only for an element that stands under a code block. The engine reads `page`, and that gives `block`. */
  page?: PageBlock[];
  block?: Block;
}

export interface PageBlock {
  text: string;
  mark: string | undefined;
}

const underBlocks = new WeakMap<Element, () => PageBlock[]>();

/** Makes a code block the element's content. `readPage` gives the blocks above it, which decide its start, and then it. */
export function standUnder(element: Element, readPage: () => PageBlock[]): void {
  underBlocks.set(element, readPage);
}

export async function readContent(element: Element): Promise<Content> {
  // An element that the parser has only just opened has no content yet.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const slotted = Array.from(element.querySelectorAll(":scope > [slot=setup]"), codeText);
  const setup = setupOf((name) => element.getAttribute(name), slotted);
  const seed = Math.abs(Math.trunc(Number(element.getAttribute("seed")))) || 0;
  const page = underBlocks.get(element)?.();
  const src = element.getAttribute("src");
  const transcript = page?.at(-1)?.text ?? (src ? await download(src) : codeText(element));
  return { setup, transcript, seed, now: Date.now(), page };
}

async function download(src: string): Promise<string> {
  const response = await fetch(src);
  // Many hosts answer a wrong address with their front page.
  const isPage = response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${response.url} is not a transcript (status ${response.status})`);
  return response.text();
}
