// Pieces that every lab draws.

import { html } from "lit";
import { strings } from "../strings/labs.ts";
import { drawBar } from "../ui/dom.ts";

/** Where a figure comes from. */
export type Basis = keyof typeof strings.bases;

export function drawBasis(basis: Basis) {
  const [name, meaning] = strings.bases[basis];
  return html`<span class="basis badge" data-basis=${basis} title=${meaning}>${name}</span>`;
}

export interface Slider {
  label: string;
  /** The values that it stops at. */
  stops: number[];
  format: (value: number) => string;
}

export function drawSlider({ label, stops, format }: Slider, value: number, change: (value: number) => void) {
  const move = ({ target }: { target: HTMLInputElement }) => change(stops[target.valueAsNumber] ?? value);
  return html`
    <label class="slider">
      <span>${label}</span> <b aria-hidden="true">${format(value)}</b>
      <input type="range" max=${stops.length - 1} .value=${String(stops.indexOf(value))} aria-valuetext=${format(value)} @input=${move} />
    </label>`;
}

/** A bar that shows `value` against the largest of its kind. */
export const drawShare = (value: number, most: number) => drawBar(most > 0 ? value / most : 0);

/** Lets a table that is too wide scroll, by keyboard too. */
export function drawScroller(label: string, content: unknown) {
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">${content}</div>`;
}
