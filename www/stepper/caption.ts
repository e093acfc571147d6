import { html } from "lit";

const isCode = (index: number) => index % 2 === 1;

/** Backticks mark code. Everything stays text. */
export function drawCaption(caption: string) {
  return caption.split("`").map((text, index) => (isCode(index) ? html`<code>${text}</code>` : text));
}

export function codeIn(caption: string): string[] {
  return caption.split("`").filter((_, index) => isCode(index));
}
