// Pieces that every lab draws.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { number, ungrouped } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { drawBar } from "../ui/dom.ts";
import { isWithin, type Range, readDecimal, readWhole } from "./settings.ts";

/** Where a figure comes from. */
export type Basis = "exact" | "estimated" | "extrapolated" | "simulated" | "measured";

export function drawBasis(basis: Basis) {
  return html`<span class="basis badge" data-basis=${basis} title=${say(`labs-basis-${basis}-meaning`)}>${say(`labs-basis-${basis}`)}</span>`;
}

export interface Slider extends Range {
  /** The values that it stops at. Any other in its range can be typed. */
  stops: number[];
}

interface Wording {
  label: string;
  unit?: string;
  /** Stands for 0, if that has a meaning of its own. */
  zero?: string;
}

export function drawSlider(slider: Slider, words: Wording, value: number, change: (value: number) => void) {
  const [{ stops, least, most, isWhole }, { label, unit = "", zero }] = [slider, words];
  const distances = stops.map((stop) => Math.abs(stop - value));
  const isZero = zero !== undefined && value === 0;
  const move = ({ target }: { target: HTMLInputElement }) => change(stops[target.valueAsNumber] ?? value);
  const problem = say(isWhole ? "labs-wholeRange" : "labs-range", { least, most });
  const read = (text: string) => (text === "" ? 0 : isWhole ? readWhole(text) : readDecimal(text));
  const check = (field?: Element) => {
    if (field instanceof HTMLInputElement) field.setCustomValidity(isWithin(slider, read(field.value)) ? "" : problem);
  };
  const type = ({ target }: { target: HTMLInputElement }) => {
    check(target);
    if (target.validity.valid) change(read(target.value));
  };
  // A field of type "number" follows the browser's language, not the page's, and may read 2,5 as 25.
  return html`
    <div class="slider">
      <label class="row">
        <span>${label}</span>
        <input class="field" inputmode=${isWhole ? "numeric" : "decimal"} autocomplete="off" aria-label=${label}
          placeholder=${zero ?? nothing} .value=${isZero ? "" : ungrouped(value)} @input=${type} ${ref(check)} />
        <small>${unit}</small>
      </label>
      <input type="range" aria-label=${label} aria-valuetext=${isZero ? zero : `${number(value)} ${unit}`} max=${stops.length - 1}
        .value=${String(distances.indexOf(Math.min(...distances)))} @input=${move} />
      <p class="problem">${problem}</p>
    </div>`;
}

/** A bar that shows `value` against the largest of its kind. */
export const drawShare = (value: number, most: number) => drawBar(most > 0 ? value / most : 0);

/** Lets a table that is too wide scroll, by keyboard too. */
export function drawScroller(label: string, content: unknown) {
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">${content}</div>`;
}

export function drawSave(save: (() => void) | undefined) {
  return html`<button type="button" class="action" ?disabled=${!save} @click=${save}>${say("labs-saveCsv")}</button>`;
}
