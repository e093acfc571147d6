import { codeText } from "./code-text.ts";
import { setupOf } from "./setup.ts";

/** What an element plays. */
export interface Content {
  /** Transcripts that run unseen, in this order. */
  setup: string[];
  transcript: string;
}

export async function readContent(element: Element): Promise<Content> {
  // An element that the parser has only just opened has no content yet.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const src = element.getAttribute("src");
  const transcript = src ? await download(src) : codeText(element);
  const slotted = Array.from(element.querySelectorAll(":scope > [slot=setup]"), codeText);
  return { setup: setupOf((name) => element.getAttribute(name), slotted), transcript };
}

async function download(src: string): Promise<string> {
  const response = await fetch(src);
  // Many hosts answer a wrong address with their front page.
  const isPage = response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${response.url} is not a transcript (status ${response.status})`);
  return response.text();
}
