import { html } from "lit";
import { DEFAULT_CLIENT } from "../frames/viewer.ts";

/** `mark` ends it, such as `>`, `[1](TX)>` or `<`. */
export const promptText = (client: string, mark: string) => (client === DEFAULT_CLIENT ? mark : client + mark);

export function drawPrompt(client: string, mark: string) {
  return html`<span class="prompt" ?data-named=${client !== DEFAULT_CLIENT}>${promptText(client, mark)}</span>`;
}
