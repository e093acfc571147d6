// Size my list: bytes and nodes for each node size and compression depth.

import { html, nothing } from "lit";
import { bytes, number } from "../../strings/format.ts";
import { strings } from "../../strings/lab-size.ts";
import { strings as shared } from "../../strings/labs.ts";
import { saveCsv } from "../csv.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawBasis, drawScroller, drawShare } from "../parts.ts";
import { DumpViewer } from "./dump.ts";
import { canBeExact, DEPTHS, FILLS, isDefault, measureSizes, type Question, type Size } from "./measure.ts";

/** The longest list that Redis allows. */
const MOST_ELEMENTS = 2 ** 32 - 1;
const MOST_LENGTH = 1 << 20;

const basisOf = ({ isExact }: Size) => (isExact ? "exact" : "extrapolated");

export class SizeLab extends Lab {
  readonly #dump = new DumpViewer(() => this.draw());
  readonly #typed = { count: "100,000", length: "64", sample: "" };
  #inFull = false;
  #sizes: Size[] = [];

  protected async compute(experiment: Experiment): Promise<void> {
    const question = this.#question();
    this.#sizes = [];
    if (typeof question === "string") return;
    for await (const size of measureSizes(question, this.#inFull, experiment)) this.#sizes.push(size);
  }

  protected view() {
    const question = this.#question();
    const { count, length, sample } = this.#typed;
    return html`
      <p class="lead dim">${strings.lead}</p>
      <div class="beside">
        <div class="card controls" @input=${this.#type}>
          <label>${strings.count} <input class="field" name="count" inputmode="numeric" autocomplete="off" value=${count} /></label>
          <label>${strings.length} <input class="field" name="length" inputmode="numeric" autocomplete="off" value=${length} ?disabled=${sample !== ""} /></label>
          <label>${strings.sample} <textarea class="field" name="sample" rows="4" spellcheck="false" placeholder=${strings.sampleExample}></textarea></label>
          <p class="note dim">${strings.sampleRule}</p>
        </div>
        <div class="results">
          ${typeof question === "string" ? html`<p class="card problem" role="alert">${question}</p>` : this.#drawSizes(question)}
        </div>
      </div>
      ${this.#dump.view()}`;
  }

  #drawSizes(question: Question) {
    const sizes = this.#sizes;
    const usual = sizes.find(({ fill, depth }) => isDefault(fill, depth));
    const most = Math.max(...sizes.map((size) => size.bytes));
    const drawCell = (fill: number, depth: number) => {
      const size = sizes.find((size) => size.fill === fill && size.depth === depth);
      return html`
        <td class="size" ?data-default=${isDefault(fill, depth)}>
          <b>${size ? (size.isExact ? `${number(size.bytes)} B` : `≈ ${bytes(size.bytes)}`) : "…"}</b>
          <small>${size ? strings.detail(size.nodes, size.bytes / question.count) : "…"}</small>
          ${drawShare(size?.bytes ?? 0, most)}
        </td>`;
    };
    const drawRow = (fill: number) => html`
      <tr><th scope="row">${strings.fill(fill)}<code>${fill}</code></th>${DEPTHS.map((depth) => drawCell(fill, depth))}</tr>`;
    const isFiller = typeof question.elements === "number";
    const isComplete = sizes.length === FILLS.length * DEPTHS.length;
    return html`
      <section class="card">
        <div class="card-heading row wraps"><h2>${strings.byDefault}</h2>${usual ? drawBasis(basisOf(usual)) : nothing}</div>
        <p class="answer dim">
          <b>${usual ? bytes(usual.bytes) : "…"}</b>
          ${usual ? strings.answer(usual.isExact ? usual.bytes : undefined, usual.nodes, usual.bytes / question.count) : nothing}
        </p>
        ${usual?.isExact === false ? this.#drawOffer(question) : nothing}
      </section>
      <section class="card">
        <div class="card-heading row wraps">
          <h2>${strings.table}</h2>${sizes[0] ? drawBasis(basisOf(sizes[0])) : nothing}
          <button type="button" class="action" ?disabled=${!isComplete} @click=${() => this.#save(question)}>${shared.saveCsv}</button>
        </div>
        ${drawScroller(
          strings.table,
          html`
            <table>
              <thead><tr><th scope="col">${strings.nodeSize}</th>${DEPTHS.map((depth) => html`<th scope="col" class="size">${strings.depth(depth, isFiller)}</th>`)}</tr></thead>
              <tbody>${FILLS.map(drawRow)}</tbody>
            </table>`,
        )}
        <p class="note dim"><b>${isFiller ? strings.fillerWarning : strings.sampleWarning}</b> ${strings.meaning}</p>
      </section>`;
  }

  #drawOffer(question: Question) {
    if (!canBeExact(question)) return html`<p class="note dim">${strings.tooLarge}</p>`;
    const build = () => {
      this.#inFull = true;
      void this.start();
    };
    return html`<p class="note dim">${strings.partlyBuilt} <button type="button" class="action" @click=${build}>${strings.buildAll}</button></p>`;
  }

  /** Or what is wrong with it. */
  #question(): Question | string {
    const whole = (text: string) => (/^\d{1,3}([, _]?\d{3})*$/.test(text.trim()) ? Number(text.replace(/\D/g, "")) : 0);
    const [count, length] = [whole(this.#typed.count), whole(this.#typed.length)];
    const samples = this.#typed.sample.split("\n").filter((line) => line !== "");
    if (count < 1 || count > MOST_ELEMENTS) return strings.badCount(MOST_ELEMENTS);
    if (samples.some((line) => line.length > MOST_LENGTH)) return strings.badLength(MOST_LENGTH);
    if (samples.length > 0) return { count, elements: samples };
    return length < 1 || length > MOST_LENGTH ? strings.badLength(MOST_LENGTH) : { count, elements: length };
  }

  readonly #type = ({ target }: { target: HTMLInputElement & { name: "count" | "length" | "sample" } }) => {
    this.#typed[target.name] = target.value;
    this.#inFull = false;
    this.#sizes = [];
    void this.start();
  };

  #save({ count, elements }: Question): void {
    const [length, sample] = typeof elements === "number" ? [elements] : [undefined, elements[0]];
    const row = (size: Size) => [size.fill, size.depth, size.bytes, size.nodes, size.bytes / count, basisOf(size)];
    saveCsv("list-sizes.csv", [
      strings.csvHeadings,
      ...this.#sizes.map((size) => [...row(size), count, length, sample]),
    ]);
  }
}
