// The sizes as one answer, a table and CSV.

import { html, nothing } from "lit";
import { bytes, fixed, inBytes, percent } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { saveCsv } from "../csv.ts";
import { drawBasis, drawScroller, drawShare } from "../parts.ts";
import { FILLS, isDefault, type Size, type Weight } from "./measure.ts";

export const basisOf = ({ isExact }: Weight) => (isExact ? "exact" : "extrapolated");
export const usualOf = (sizes: Size[]) => sizes.find(({ fill, depth }) => isDefault(fill, depth));

export function drawAnswer(weight: Weight | undefined, count: number) {
  const details = ({ bytes, allocated, nodes, isExact }: Weight) => {
    const figures = { bytes, nodes, each: Number((bytes / count).toFixed(1)) };
    const more = allocated / bytes - 1;
    return [
      isExact ? say("size-exactly", figures) : say("size-about", figures),
      say("size-roundingAdds", { percent: fixed(100 * more, 1) }),
    ];
  };
  const [usage, rounding] = weight ? details(weight) : ["…", "…"];
  return html`
    <div class="pair">
      <div class="answer dim">
        <b>${weight ? bytes(weight.bytes) : "…"}</b> ${say("size-usage")} ${weight ? drawBasis(basisOf(weight)) : nothing}
        <p class="note">${usage}</p>
      </div>
      <div class="answer dim">
        <b>${weight ? bytes(weight.allocated) : "…"}</b> ${say("size-allocated")} ${drawBasis("estimated")}
        <p class="note">${rounding}</p>
      </div>
    </div>`;
}

export function drawTable(sizes: Size[], depths: number[]) {
  const most = Math.max(...sizes.map((size) => size.bytes));
  const drawChange = (size: Size) => {
    const change = size.bytes / (usualOf(sizes) ?? size).bytes - 1;
    if (Math.abs(change) < 0.005) return nothing;
    return html`<span class="change" ?data-saves=${change < 0}>${say(change < 0 ? "size-less" : "size-more", { share: percent(Math.abs(change)) })}</span>`;
  };
  const drawSize = (size: Size) => html`
    <b>${size.isExact ? inBytes(size.bytes) : say("size-roughly", { size: bytes(size.bytes) })}</b> ${drawChange(size)}
    <small>${say("size-detail", { nodes: size.nodes, allocated: bytes(size.allocated) })}</small>`;
  const drawCell = (fill: number, depth: number) => {
    const size = sizes.find((size) => size.fill === fill && size.depth === depth);
    return html`
      <td class="size" ?data-default=${isDefault(fill, depth)}>
        ${size ? drawSize(size) : html`<b>…</b><small>…</small>`} ${drawShare(size?.bytes ?? 0, most)}
      </td>`;
  };
  const drawRow = (fill: number) =>
    html`<tr><th scope="row">${nameOf(fill)}<code>${fill}</code></th>${depths.map((depth) => drawCell(fill, depth))}</tr>`;
  return drawScroller(
    say("size-table"),
    html`
      <table>
        <thead><tr><th scope="col">${say("size-nodeSize")}</th>${depths.map((depth) => html`<th scope="col" class="size">${say("size-depth", { depth })}</th>`)}</tr></thead>
        <tbody>${FILLS.map(drawRow)}</tbody>
      </table>`,
  );
}

function nameOf(fill: number): string {
  if (fill > 0) return say("size-fill-entries", { entries: fill });
  return say(isDefault(fill, 0) ? "size-fill-default" : "size-fill-kilobytes", { kilobytes: 2 ** (1 - fill) });
}

export function saveSizes(sizes: Size[], count: number, elements?: number | string[]): void {
  const [length, sample] = typeof elements === "number" ? [elements] : [undefined, elements?.[0]];
  const headings = ["bytes", "allocated", "nodes", "each", "basis", "count", "length", "sample"] as const;
  const row = ({ fill, depth, bytes, allocated, nodes }: Size) => [fill, depth, bytes, allocated, nodes, bytes / count];
  saveCsv("list-sizes.csv", [
    ["list-max-listpack-size", "list-compress-depth", ...headings.map((name) => say(`size-csv-${name}`))],
    ...sizes.map((size) => [...row(size), say(`labs-basis-${basisOf(size)}`), count, length, sample]),
  ]);
}
