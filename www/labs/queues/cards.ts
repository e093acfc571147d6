// What became of each design's jobs, at a glance.

import { html, nothing } from "lit";
import { delay, number } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { drawSwatch } from "../../ui/line-chart.ts";
import type { JobCounts } from "../../wasm/listscope.js";
import { drawBasis } from "../parts.ts";
import { DESIGNS } from "./designs.ts";
import type { Outcome } from "./run.ts";

const MISHAPS = ["lost", "doneTwice", "unfinished"] as const;
type Fate = (typeof MISHAPS)[number] | "done";

export const countOf = (counts: JobCounts, fate: Fate) =>
  fate === "unfinished" ? counts.waiting + counts.inProgress : counts[fate];

/** A zero is good news only if every job was done. */
function drawCount(counts: JobCounts | undefined, fate: Fate) {
  if (!counts) return html`<b>…</b>`;
  const count = countOf(counts, fate);
  const isAllDone = counts.done + counts.doneTwice === counts.sent;
  return html`<b data-fate=${count > 0 ? fate : isAllDone ? "done" : "none"}>${number(count)}</b>`;
}

function drawFates(counts: JobCounts | undefined) {
  const drawPart = (fate: Fate) => {
    const count = counts ? countOf(counts, fate) : 0;
    return html`<i data-fate=${fate} ?hidden=${count === 0} .style=${`flex-grow: ${count}`}></i>`;
  };
  return html`<div class="fates">${(["done", "doneTwice", "unfinished", "lost"] as const).map(drawPart)}</div>`;
}

export function drawCards(outcomes: Outcome[]) {
  const cards = DESIGNS.map((design, place) => {
    const name = say(`queues-${design}-name`);
    const { whole, link } = outcomes[place] ?? {};
    const drawMishap = (fate: (typeof MISHAPS)[number]) =>
      html`<p class="count dim">${drawCount(whole?.counts, fate)} ${say(`queues-count-${fate}`)}</p>`;
    return html`
      <section class="card design" aria-label=${name}>
        <h2 class="row">${name} ${drawSwatch(place)}</h2>
        <code class="dim">${say(`queues-${design}-commands`)}</code>
        <div class="counts">${MISHAPS.map(drawMishap)}</div>
        ${drawFates(whole?.counts)}
        <p class="note">${whole?.waitMean === undefined ? "…" : say("queues-waits", { mean: delay(whole.waitMean) })}</p>
        <p class="note dim">${say(`queues-${design}-story`)}</p>
        ${link ? html`<a class="action" href=${link} aria-label=${say("queues-openLabel", { design: name })}>${say("queues-open")}</a>` : nothing}
      </section>`;
  });
  const jobs = outcomes[0]?.whole.counts.sent;
  return html`
    <p class="card-heading row wraps note dim">${jobs === undefined ? "…" : say("queues-outOf", { jobs })} ${drawBasis("simulated")}</p>
    <div class="designs">${cards}</div>`;
}

/** The cards' counts again, for a screen that is too small to show the cards with the sliders. */
export function drawScores(outcomes: Outcome[]) {
  const rows = DESIGNS.map(
    (design, place) =>
      html`<span>${say(`queues-${design}-name`)}</span>${MISHAPS.map((fate) => drawCount(outcomes[place]?.whole.counts, fate))}`,
  );
  return html`
    <div class="scores" aria-hidden="true">
      <span></span>${MISHAPS.map((fate) => html`<small>${say(`queues-count-${fate}`)}</small>`)}${rows}
    </div>`;
}
