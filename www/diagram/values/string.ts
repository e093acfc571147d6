import { html } from "lit";
import { strings } from "../../strings/diagram.ts";
import { visible } from "../layout/text.ts";
import type { Renderer, ValueOf } from "./renderer.ts";

export const stringRenderer: Renderer<ValueOf<"string">, never> = {
  describe: ({ kind, value }) => ({ badge: kind, facts: strings.bytes(value.length), brief: kind }),
  drawText: ({ value }) => html`<p class="key-string clipped" title=${value.text}>${visible(value.text)}</p>`,
};
