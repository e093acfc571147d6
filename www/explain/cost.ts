import { html, nothing } from "lit";
import { number } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { drawBar } from "../ui/dom.ts";
import type { Cost } from "../wasm/listscope.js";

/** A full bar is ten million. */
const DECADES = 7;
const FIGURES = ["nodesVisited", "entriesScanned", "bytesMoved"] as const;

/** The work that a command caused, on a scale where a push and a search of millions can both be seen. */
export function drawCost(cost: Cost) {
  if (FIGURES.every((figure) => cost[figure] === 0)) return nothing;
  const drawFigure = (figure: keyof Cost) => html`
    <div data-figure=${figure}>
      <b>${number(cost[figure])}</b> <span>${say(`explain-cost-labels-${figure}`, { count: cost[figure] })}</span>
      ${drawBar(Math.min(1, Math.log10(1 + cost[figure]) / DECADES))}
    </div>`;
  return html`<div class="cost dim">${FIGURES.map(drawFigure)}<small>${say("explain-cost-caption")}</small></div>`;
}
