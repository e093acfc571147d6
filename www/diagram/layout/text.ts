// Values and names are set in a monospace, so their widths are counted in its cells. Captions are measured.

import type { Excerpt } from "../../wasm/listscope.js";
import { captionWidth } from "./measure.ts";
import { ENTRY } from "./metrics.ts";

/** One cell of the 13 px monospace that values are set in. */
const CELL = 7.8;
const NARROWEST_LETTER = 3;

const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]|\p{Emoji_Presentation}|\ufe0f/u;
const ASCII = /^[ -~]*$/;
const segmenter = new Intl.Segmenter();

const graphemes = (text: string) =>
  ASCII.test(text) ? [...text] : Array.from(segmenter.segment(text), ({ segment }) => segment);
const cellsOf = (grapheme: string) => (WIDE.test(grapheme) ? 2 : 1);
const cells = (text: string) => graphemes(text).reduce((sum, grapheme) => sum + cellsOf(grapheme), 0);

/** The width of the box around a value's label. */
export const chipWidth = (label: string) =>
  Math.max(ENTRY.minWidth, Math.ceil(cells(label) * CELL) + 2 * ENTRY.padding);

/** The longest label that a box of this width holds. */
export const cellsIn = (width: number) => Math.floor((width - 2 * ENTRY.padding) / CELL + 0.01);

export const looksLikeJson = ({ label = "" }: Excerpt) => /^[[{]/.test(label);

/** Quotes a text that would otherwise show as nothing. */
export const visible = (text: string) => (text.trim() ? text : `"${text}"`);

/** Cuts `text` to so many monospace cells, never inside a character. */
export function clip(text: string, maxCells: number): string {
  if (cells(text) <= maxCells) return visible(text);
  let room = maxCells - 1;
  let start = "";
  for (const grapheme of graphemes(text)) {
    room -= cellsOf(grapheme);
    if (room < 0) break;
    start += grapheme;
  }
  return `${start}…`;
}

/** Cuts a caption to a width. */
export function clipCaption(text: string, width: number): string {
  if (captionWidth(text) <= width) return text;
  const kept = graphemes(text).slice(0, width / NARROWEST_LETTER);
  while (kept.length > 0 && captionWidth(`${kept.join("")}…`) > width) kept.pop();
  return `${kept.join("")}…`;
}

/** Cuts the middle, because names such as `worker-12` differ at the end. */
export function clipName(name: string, maxCells: number): string {
  if (cells(name) <= maxCells) return name;
  const ending = graphemes(name).slice(-3).join("");
  return clip(name, maxCells - cells(ending)) + ending;
}
