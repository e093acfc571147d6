import { codeText } from "./code-text.ts";

/** What an element plays. */
export interface Script {
  /** Transcripts that run unseen, in this order. */
  setup: string[];
  content: string;
}

const SETTINGS = { "node-size": "list-max-listpack-size", "compress-depth": "list-compress-depth" };

export async function readScript(element: Element): Promise<Script> {
  // An element that the parser has only just opened has no content yet.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  const src = element.getAttribute("src");
  const content = src ? await download(src) : codeText(element);
  const settings = Object.entries(SETTINGS)
    .filter(([attribute]) => element.hasAttribute(attribute))
    .map(([attribute, parameter]) => `CONFIG SET ${parameter} ${JSON.stringify(element.getAttribute(attribute))}`);
  const slotted = Array.from(element.querySelectorAll(":scope > [slot=setup]"), codeText);
  const setup = [...settings, element.getAttribute("setup") ?? "", ...slotted].filter((text) => text.trim());
  return { setup, content };
}

async function download(src: string): Promise<string> {
  const response = await fetch(src);
  // Many hosts answer a wrong address with their front page.
  const isPage = response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new Error(`${response.url} is not a transcript (status ${response.status})`);
  return response.text();
}
