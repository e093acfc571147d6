// Pieces that every lab draws.

import { html, nothing } from "lit";
import { say } from "../strings/say.ts";
import { drawBar } from "../ui/dom.ts";
import { isWithin, type Range } from "./settings.ts";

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
  const type = ({ target }: { target: HTMLInputElement }) => {
    if (target.validity.valid && isWithin(slider, Number(target.value))) change(Number(target.value));
  };
  return html`
    <div class="slider">
      <label class="row">
        <span>${label}</span>
        <input class="field" type="number" aria-label=${label} min=${least} max=${most} step=${isWhole ? 1 : "any"}
          ?required=${zero === undefined} placeholder=${zero ?? nothing} .value=${isZero ? "" : String(value)} @input=${type} />
        <small>${unit}</small>
      </label>
      <input type="range" aria-label=${label} aria-valuetext=${isZero ? zero : `${value} ${unit}`} max=${stops.length - 1}
        .value=${String(distances.indexOf(Math.min(...distances)))} @input=${move} />
      <p class="problem">${say(isWhole ? "labs-wholeRange" : "labs-range", { least, most })}</p>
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
