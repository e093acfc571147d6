import { html } from "lit";
import type { Prose } from "./say.ts";

export const drawProse = (sentence: Prose) =>
  sentence.map((part) => (typeof part === "string" ? part : html`<code>${part.code}</code>`));
