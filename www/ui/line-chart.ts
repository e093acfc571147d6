// A small line chart that fits any box. The lines are stretched SVG; the labels are HTML, so they keep their size.

import { html, nothing, svg } from "lit";

export { default as chartStyles } from "./line-chart.css?inline";

export interface Series {
  name: string;
  /** Evenly spaced. The line passes over a gap. */
  values: (number | undefined)[];
}

interface Chart {
  title: string;
  /** Beside the title: a present value, or a legend. */
  note?: unknown;
  series: Series[];
  format: (value: number) => string;
  /** The top of the scale is never lower. */
  leastTop: number;
  /** How many values would fill its width. */
  slots: number;
  from: string;
  to: string;
  /** Words for a screen reader, from the last value of each line. */
  describe: (title: string, time: string, lines: [name: string, value: string][]) => string;
}

export function drawChart({ title, note, series, format, leastTop, slots, from, to, describe }: Chart) {
  const top = roundUp(Math.max(leastTop, ...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const drawLine = ({ values }: Series, place: number) => {
    const first = slots - values.length;
    const points = values.flatMap((value, index) =>
      value === undefined ? [] : `${(100 * (first + index)) / (slots - 1)} ${100 - (100 * value) / top}`,
    );
    // The first point comes twice, so that a lone one shows as a dot.
    return points.length > 0 ? svg`<path data-series=${place} d="M${points[0]}L${points.join("L")}" />` : nothing;
  };
  const latest = series.map(({ name, values }): [string, string] => {
    const last = values.filter((value) => value !== undefined).at(-1);
    return [name, last === undefined ? "–" : format(last)];
  });
  return html`
    <figure class="chart dim">
      <figcaption class="row wraps"><b>${title}</b> <span>${note}</span></figcaption>
      <div class="chart-scale" aria-hidden="true"><span>${format(top)}</span><span>${format(0)}</span></div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${describe(title, to, latest)}>
        <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
        ${series.map(drawLine)}
      </svg>
      <div class="chart-times" aria-hidden="true"><span>${from}</span><span>${to}</span></div>
    </figure>`;
}

/** A piece of the line of the series at this place, for a legend. */
export function drawSwatch(place: number) {
  return html`<svg class="swatch" viewBox="0 0 20 8" aria-hidden="true"><path data-series=${place} d="M1 4H19" /></svg>`;
}

function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 3, 4, 6, 8].find((step) => step * power >= value) ?? 10);
}
