// The outcomes as a table, charts and CSV.

import { html } from "lit";
import { brief, delay, describeChart, number } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { drawChart, drawSwatch } from "../../ui/line-chart.ts";
import type { JobSample } from "../../wasm/listscope.js";
import { saveCsv } from "../csv.ts";
import { drawBasis, drawScroller } from "../parts.ts";
import { countOf } from "./cards.ts";
import { type Conditions, DESIGNS } from "./designs.ts";
import { ARRIVAL_SECONDS, type Outcome } from "./run.ts";

type Format = (value: number) => string;

const FIGURES = [
  ["sent", ({ whole }) => whole.counts.sent, number],
  ["done", ({ whole }) => whole.counts.done, number],
  ["doneTwice", ({ whole }) => whole.counts.doneTwice, number],
  ["lost", ({ whole }) => whole.counts.lost, number],
  ["unfinished", ({ whole }) => countOf(whole.counts, "unfinished"), number],
  ["throughput", ({ seconds }) => finishedBy(seconds) / ARRIVAL_SECONDS, brief],
  ["waitMean", ({ whole }) => whole.waitMean, delay],
  ["waitP50", ({ whole }) => whole.waitP50, delay],
  ["waitP99", ({ whole }) => whole.waitP99, delay],
  ["commands", ({ whole }) => whole.commands / Math.max(1, whole.counts.sent), brief],
  ["empty", ({ whole }) => whole.emptyCommands, number],
] as const satisfies [string, (outcome: Outcome) => number | undefined, Format][];

/** So many seconds make one point of a chart. */
const STRETCH = 10;

function finishedBy(seconds: JobSample[]): number {
  const { done = 0, doneTwice = 0 } = seconds.at(-1)?.counts ?? {};
  return done + doneTwice;
}

export function drawTable(outcomes: Outcome[]) {
  const rows = FIGURES.map(([name, read, format]) => {
    const values = DESIGNS.map((_, place) => outcomes[place] && read(outcomes[place]));
    return html`<tr><th scope="row">${say(`queues-figure-${name}`)}</th>${values.map((value) => html`<td>${value === undefined ? "–" : format(value)}</td>`)}</tr>`;
  });
  return drawScroller(
    say("queues-table"),
    html`
      <table>
        <thead><tr><td></td>${DESIGNS.map((design) => html`<th scope="col">${say(`queues-${design}-name`)}</th>`)}</tr></thead>
        <tbody>${rows}</tbody>
      </table>`,
  );
}

export function drawCharts(outcomes: Outcome[]) {
  const slots = ARRIVAL_SECONDS / STRETCH;
  const [from, to] = [say("queues-start"), say("queues-end")];
  const chart = (
    name: "lost" | "twice" | "backlog" | "throughput",
    format: Format,
    read: (stretch: JobSample[], before: JobSample[]) => number | undefined,
  ) => {
    const series = outcomes.map(({ design, seconds }) => ({
      name: say(`queues-${design}-name`),
      values: Array.from({ length: slots }, (_, point) =>
        read(seconds.slice(point * STRETCH, (point + 1) * STRETCH), seconds.slice(0, point * STRETCH)),
      ),
    }));
    const [title, note] = [say(`queues-chart-${name}`), say(`queues-chart-${name}-note`)];
    return drawChart({ title, note, series, format, leastTop: 1, slots, from, to, describe: describeChart });
  };
  return html`
    <div class="card-heading row wraps">
      <h2>${say("queues-overTime")}</h2>${drawBasis("simulated")}
      <p class="legend row wraps dim">${DESIGNS.map((design, place) => html`<span>${drawSwatch(place)} ${say(`queues-${design}-name`)}</span>`)}</p>
    </div>
    <div class="charts">
      ${chart("lost", number, (stretch) => stretch.at(-1)?.counts.lost)}
      ${chart("twice", number, (stretch) => stretch.at(-1)?.counts.doneTwice)}
      ${chart("backlog", brief, (stretch) => stretch.reduce((sum, { counts }) => sum + counts.waiting, 0) / STRETCH)}
      ${chart("throughput", brief, (stretch, before) => (finishedBy(stretch) - finishedBy(before)) / STRETCH)}
    </div>`;
}

/** One row for each design, with the conditions, so that several files can be stacked. */
export function saveOutcomes(outcomes: Outcome[], conditions: Conditions): void {
  const settings = Object.keys(conditions) as (keyof Conditions)[];
  const headings = FIGURES.map(([name, , format]) => {
    const figure = say(`queues-figure-${name}`);
    return format === delay ? say("queues-csv-inMs", { figure }) : figure;
  });
  saveCsv("queue-designs.csv", [
    [
      say("queues-csv-design"),
      say("queues-csv-basis"),
      ...headings,
      ...settings.map((name) => say(`queues-csv-${name}`)),
    ],
    ...outcomes.map((outcome) => [
      say(`queues-${outcome.design}-name`),
      say("labs-basis-simulated"),
      ...FIGURES.map(([, read]) => read(outcome)),
      ...settings.map((name) => (name === "uptime" ? conditions.uptime || undefined : conditions[name])),
    ]),
  ]);
}
