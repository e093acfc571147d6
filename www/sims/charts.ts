// The last minute of the jobs, second by second.

import { html } from "lit";
import { brief, delay, describeChart, number, percent } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { drawChart, drawSwatch, type Series } from "../ui/line-chart.ts";
import type { JobSample, JobsView } from "../wasm/listscope.js";

export function drawCharts({ seconds, whole }: JobsView, slots: number) {
  const line = (name: string, read: (sample: JobSample) => number | undefined) => ({ name, values: seconds.map(read) });
  const chart = (title: string, note: unknown, format: (value: number) => string, leastTop: number, series: Series[]) =>
    drawChart({
      describe: describeChart,
      title,
      note,
      series,
      format,
      leastTop,
      slots,
      from: say("sims-charts-from", { seconds: slots }),
      to: say("sims-charts-to"),
    });
  const waits = [line("p50", ({ waitP50 }) => waitP50), line("p99", ({ waitP99 }) => waitP99)];
  const legend = waits.map(({ name }, place) => html` ${drawSwatch(place)} ${name}`);
  return html`
    <div class="sims-charts" role="group" aria-label=${say("sims-charts-label")}>
      ${chart(say("sims-charts-backlog"), say("sims-charts-jobs"), number, 4, [line(say("sims-charts-backlog"), ({ counts }) => counts.waiting)])}
      ${chart(say("sims-charts-wait"), legend, delay, 10, waits)}
      ${chart(say("sims-charts-utilisation"), say("sims-charts-overall", { share: percent(whole.utilisation ?? 0) }), percent, 1, [line(say("sims-charts-utilisation"), (sample) => sample.utilisation)])}
      ${chart(say("sims-charts-empty"), say("sims-charts-commands"), brief, 4, [line(say("sims-charts-empty"), ({ emptyCommands }) => emptyCommands)])}
    </div>`;
}
