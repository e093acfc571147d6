import { html } from "lit";
import { inBytes } from "../../strings/format.ts";
import { visible } from "../layout/text.ts";
import type { Renderer, ValueOf } from "./renderer.ts";

export const stringRenderer: Renderer<ValueOf<"string">, never> = {
  describe: ({ kind, value }) => ({ badge: kind, facts: inBytes(value.length), brief: kind }),
  drawText: ({ value }) => html`<p class="key-string clipped" title=${value.text}>${visible(value.text)}</p>`,
};
