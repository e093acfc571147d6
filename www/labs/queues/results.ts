// The outcomes as cards, a table, charts and CSV.

import { html } from "lit";
import { brief, delay, number } from "../../strings/format.ts";
import { strings } from "../../strings/lab-queues.ts";
import { drawChart, drawSwatch } from "../../ui/line-chart.ts";
import type { JobSample } from "../../wasm/listscope.js";
import { saveCsv } from "../csv.ts";
import { drawBasis, drawScroller } from "../parts.ts";
import { type Conditions, DESIGNS } from "./designs.ts";
import { ARRIVAL_SECONDS, finished, type Outcome } from "./run.ts";

type Figure = [keyof typeof strings.figures, (outcome: Outcome) => number | undefined, (value: number) => string];

const FIGURES: Figure[] = [
  ["sent", ({ whole }) => whole.counts.sent, number],
  ["done", ({ whole }) => whole.counts.done, number],
  ["doneTwice", ({ whole }) => whole.counts.doneTwice, number],
  ["lost", ({ whole }) => whole.counts.lost, number],
  ["unfinished", ({ whole }) => whole.counts.waiting + whole.counts.inProgress, number],
  ["throughput", ({ seconds }) => finishedBy(seconds) / ARRIVAL_SECONDS, brief],
  ["waitMean", ({ whole }) => whole.waitMean, delay],
  ["waitP50", ({ whole }) => whole.waitP50, delay],
  ["waitP99", ({ whole }) => whole.waitP99, delay],
  ["commands", ({ whole }) => whole.commands / Math.max(1, whole.counts.sent), brief],
  ["empty", ({ whole }) => whole.emptyCommands, number],
];

/** So many seconds make one point of a chart. */
const STRETCH = 10;

function finishedBy(seconds: JobSample[]): number {
  const last = seconds.at(-1);
  return last ? finished(last) : 0;
}

export function drawCards(outcomes: Outcome[]) {
  const drawCount = (kind: string, count: number | undefined, label: string) =>
    html`<p class="count dim"><b data-kind=${count ? kind : "none"}>${count === undefined ? "…" : number(count)}</b> ${label}</p>`;
  const cards = DESIGNS.map((design, place) => {
    const { name, commands, story } = strings.designs[design];
    const counts = outcomes[place]?.whole.counts;
    return html`
      <section class="card design" aria-label=${name}>
        <h2 class="row">${name} ${drawSwatch(place)}</h2>
        <code class="dim">${commands}</code>
        <div class="counts row wraps">${drawCount("lost", counts?.lost, strings.lost)} ${drawCount("twice", counts?.doneTwice, strings.twice)}</div>
        <p class="note dim">${story}</p>
      </section>`;
  });
  return html`
    <p class="card-heading row wraps note dim">${strings.outOf(outcomes[0]?.whole.counts.sent)} ${drawBasis("simulated")}</p>
    <div class="designs">${cards}</div>`;
}

export function drawTable(outcomes: Outcome[]) {
  const drawRow = ([name, read, format]: Figure) => {
    const values = DESIGNS.map((_, place) => outcomes[place] && read(outcomes[place]));
    return html`<tr><th scope="row">${strings.figures[name]}</th>${values.map((value) => html`<td>${value === undefined ? "–" : format(value)}</td>`)}</tr>`;
  };
  return drawScroller(
    strings.table,
    html`
      <table>
        <thead><tr><td></td>${DESIGNS.map((design) => html`<th scope="col">${strings.designs[design].name}</th>`)}</tr></thead>
        <tbody>${FIGURES.map(drawRow)}</tbody>
      </table>`,
  );
}

export function drawCharts(outcomes: Outcome[]) {
  const points = ARRIVAL_SECONDS / STRETCH;
  const chart = (
    [title, note]: readonly [string, string],
    format: (value: number) => string,
    read: (stretch: JobSample[], before: JobSample[]) => number | undefined,
  ) => {
    const series = outcomes.map(({ design, seconds }) => ({
      name: strings.designs[design].name,
      values: Array.from({ length: points }, (_, point) =>
        read(seconds.slice(point * STRETCH, (point + 1) * STRETCH), seconds.slice(0, point * STRETCH)),
      ),
    }));
    return drawChart({ title, note, series, format, leastTop: 1, slots: points, from: strings.start, to: strings.end });
  };
  const { charts } = strings;
  return html`
    <p class="legend row wraps dim">${DESIGNS.map((design, place) => html`<span>${drawSwatch(place)} ${strings.designs[design].name}</span>`)}</p>
    <div class="charts">
      ${chart(charts.lost, number, (stretch) => stretch.at(-1)?.counts.lost)}
      ${chart(charts.twice, number, (stretch) => stretch.at(-1)?.counts.doneTwice)}
      ${chart(charts.throughput, brief, (stretch, before) => (finishedBy(stretch) - finishedBy(before)) / STRETCH)}
      ${chart(charts.wait, delay, (stretch) => Math.max(...stretch.map(({ waitP99 }) => waitP99 ?? 0)))}
    </div>`;
}

/** One row for each design, with the conditions, so that several files can be stacked. */
export function saveOutcomes(outcomes: Outcome[], conditions: Conditions): void {
  const settings = Object.entries(strings.csvConditions) as [keyof Conditions, string][];
  const unitOf = (format: unknown) => (format === delay ? " (ms)" : "");
  saveCsv("queue-designs.csv", [
    [
      ...strings.csvHeadings,
      ...FIGURES.map(([name, , format]) => strings.figures[name] + unitOf(format)),
      ...settings.map(([, heading]) => heading),
    ],
    ...outcomes.map((outcome) => [
      strings.designs[outcome.design].name,
      "simulated",
      ...FIGURES.map(([, read]) => read(outcome)),
      ...settings.map(([name]) => (Number.isFinite(conditions[name]) ? conditions[name] : undefined)),
    ]),
  ]);
}
