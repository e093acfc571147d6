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
  /** Only for an element that stands under a code block. The engine reads `inPage`, and that gives `block`. */
  inPage?: BlockInPage;
  block?: Block;
}

/** All of a page's blocks, since the others decide how one starts. */
export interface BlockInPage {
  blocks: { text: string; mark: string | undefined }[];
  index: number;
}

const underBlocks = new WeakMap<Element, () => BlockInPage>();

/** Makes a code block the element's content. The page is read when the element starts. */
export function standUnder(element: Element, findInPage: () => BlockInPage): void {
  underBlocks.set(element, findInPage);
}

export async function readContent(element: Element): Promise<Content> {
  // An element that the parser has only just opened has no content yet.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const slotted = Array.from(element.querySelectorAll(":scope > [slot=setup]"), codeText);
  const setup = setupOf((name) => element.getAttribute(name), slotted);
  const seed = Math.abs(Math.trunc(Number(element.getAttribute("seed")))) || 0;
  const inPage = underBlocks.get(element)?.();
  const src = element.getAttribute("src");
  const transcript = inPage?.blocks[inPage.index]?.text ?? (src ? await download(src) : codeText(element));
  return { setup, transcript, seed, now: Date.now(), inPage };
}

async function download(src: string): Promise<string> {
  const response = await fetch(src);
  // Many hosts answer a wrong address with their front page.
  const isPage = response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${response.url} is not a transcript (status ${response.status})`);
  return response.text();
}
