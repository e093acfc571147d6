// What has become of the jobs.

import { html } from "lit";
import { number } from "../strings/format.ts";
import { strings } from "../strings/sims.ts";
import type { JobCounts } from "../wasm/listscope.js";

export function drawCounts(counts: JobCounts) {
  const kinds = Object.keys(strings.counts) as (keyof JobCounts)[];
  const drawCount = (kind: keyof JobCounts) => {
    const [name, meaning] = strings.counts[kind];
    return html`<li data-count=${kind} ?data-some=${counts[kind] > 0} title=${meaning}><b>${number(counts[kind])}</b> ${name}</li>`;
  };
  return html`<ul class="sims-jobs row wraps dim" aria-label=${strings.jobs}>${kinds.map(drawCount)}</ul>`;
}
