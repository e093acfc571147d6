// What has become of the jobs.

import { html } from "lit";
import { number } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import type { JobCounts } from "../wasm/listscope.js";

const KINDS: (keyof JobCounts)[] = ["sent", "waiting", "inProgress", "done", "lost", "doneTwice"];

export function drawCounts(counts: JobCounts) {
  const drawCount = (kind: keyof JobCounts) => {
    const [name, meaning] = [say(`sims-counts-${kind}`), say(`sims-counts-${kind}-meaning`)];
    return html`<li data-count=${kind} ?data-some=${counts[kind] > 0} title=${meaning}><b>${number(counts[kind])}</b> ${name}</li>`;
  };
  return html`<ul class="sims-jobs row wraps dim" aria-label=${say("sims-jobs")}>${KINDS.map(drawCount)}</ul>`;
}
