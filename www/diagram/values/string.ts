import { html } from "lit";
import { inBytes } from "../../strings/format.ts";
import { looksLikeJson, visible } from "../layout/text.ts";
import type { Renderer, ValueOf } from "./renderer.ts";

export const stringRenderer: Renderer<ValueOf<"string">, never> = {
  describe: ({ kind, value }) => ({ badge: kind, facts: inBytes(value.length), brief: kind }),
  drawText({ value }) {
    // JSON is hard to read with a backslash before each quote.
    const text = looksLikeJson(value) ? value.text.replace(/\\(["\\])/g, "$1") : value.text;
    return html`<p class="key-string clipped" title=${value.text}>${visible(text)}</p>`;
  },
};
