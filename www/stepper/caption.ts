import { html } from "lit";

/** Backticks mark code. Everything stays text. */
export function drawCaption(caption: string) {
  return caption.split("`").map((text, index) => (index % 2 === 1 ? html`<code>${text}</code>` : text));
}
