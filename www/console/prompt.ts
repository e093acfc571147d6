import { html } from "lit";
import { DEFAULT_CLIENT } from "../frames/viewer.ts";

/** `mark` ends it, such as `>`, `[1](TX)>` or `<`. */
export function drawPrompt(client: string, mark: string) {
  const named = client !== DEFAULT_CLIENT;
  return html`<span class="prompt" ?data-named=${named}>${named ? client : ""}${mark}</span>`;
}
