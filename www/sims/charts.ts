// The last minute of the jobs, second by second.

import { html } from "lit";
import { brief, delay, number } from "../strings/format.ts";
import { strings } from "../strings/sims.ts";
import { drawChart, drawSwatch, type Series } from "../ui/line-chart.ts";
import type { JobSample, JobsView } from "../wasm/listscope.js";

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function drawCharts({ seconds, whole }: JobsView, slots: number) {
  const { backlog, wait, utilisation, empty, from, to, label, overall } = strings.charts;
  const line = (name: string, read: (sample: JobSample) => number | undefined) => ({ name, values: seconds.map(read) });
  const chart = (title: string, note: unknown, format: (value: number) => string, leastTop: number, series: Series[]) =>
    drawChart({ title, note, series, format, leastTop, slots, from: from(slots), to });
  const waits = [line("p50", ({ waitP50 }) => waitP50), line("p99", ({ waitP99 }) => waitP99)];
  const legend = waits.map(({ name }, place) => html` ${drawSwatch(place)} ${name}`);
  return html`
    <div class="sims-charts" role="group" aria-label=${label}>
      ${chart(backlog, strings.charts.jobs, number, 4, [line(backlog, ({ counts }) => counts.waiting)])}
      ${chart(wait, legend, delay, 10, waits)}
      ${chart(utilisation, overall(percent(whole.utilisation ?? 0)), percent, 1, [line(utilisation, (sample) => sample.utilisation)])}
      ${chart(empty, strings.charts.commands, brief, 4, [line(empty, ({ emptyCommands }) => emptyCommands)])}
    </div>`;
}
