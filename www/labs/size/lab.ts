// Size my list: bytes and nodes for each node size and compression depth.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { say } from "../../strings/say.ts";
import { drawAction } from "../../ui/dom.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawBasis, drawSave } from "../parts.ts";
import { readWhole } from "../settings.ts";
import { type Dump, readDump, unpack } from "./dump.ts";
import { createPicture, drawDumpCard } from "./dump-card.ts";
import {
  builderOf,
  canBeExact,
  DEPTHS,
  type Description,
  depthsFor,
  FILLS,
  measureSizes,
  type Size,
  type Weight,
} from "./measure.ts";
import { basisOf, drawAnswer, drawTable, saveSizes, usualOf } from "./results.ts";

/** The longest list that Redis allows. */
const MOST_ELEMENTS = 2 ** 32 - 1;
const MOST_LENGTH = 1 << 20;

/** As they were typed. */
type Settings = Record<"key" | "count" | "length" | "sample", string>;

const USUAL: Settings = { key: "list", count: "100000", length: "64", sample: "" };

export class SizeLab extends Lab<Settings> {
  #dump: Dump | undefined;
  #dumpProblem: string | undefined;
  /** The key's name is a guess from the last DUMP, which the next may replace. */
  #isKeyGuessed = false;
  #inFull = false;
  #results: { sizes: Size[]; depths: number[]; asDumped?: Weight; picture?: HTMLElement } = { sizes: [], depths: [0] };

  constructor() {
    super("size", USUAL);
  }

  override open(): void {
    this.#inFull = false;
    super.open();
  }

  protected async compute(experiment: Experiment): Promise<void> {
    this.#results = { sizes: [], depths: this.#dump ? DEPTHS : [0] };
    const [results, dump, list, { key }] = [this.#results, this.#dump, this.#description(), this.settings];
    let builder = typeof list === "string" ? undefined : builderOf(list, this.#inFull);
    if (dump) {
      [results.asDumped, builder] = await unpack(dump, key, experiment);
      results.picture = createPicture(dump, key);
    }
    if (!builder) return;
    results.depths = depthsFor(builder);
    for await (const size of measureSizes(builder, experiment)) results.sizes.push(size);
  }

  protected view() {
    const [list, { picture }] = [this.#dump ?? this.#description(), this.#results];
    return html`
      <p class="lead">${say("size-lead")}</p>
      <div class="beside">
        <div class="card controls" @input=${this.#type}>
          ${this.#drawField("key")} ${this.#dump ? this.#drawDump(this.#dump) : this.#drawDescription()}
        </div>
        <div class="results">
          ${typeof list === "string" ? html`<p class="card problem" role="alert">${list}</p>` : this.#drawAnswer(list)}
          ${drawDumpCard(this.settings.key, this.#dumpProblem, this.#openDump)}
          ${typeof list === "string" ? nothing : this.#drawTable(list)}
        </div>
      </div>
      ${picture ? html`<section class="card inside"><h2>${say("size-dump-inside")}</h2>${picture}</section>` : nothing}`;
  }

  #drawField(name: "key" | "count" | "length") {
    return html`
      <label>${say(`size-${name}`)}
        <input class="field" name=${name} inputmode=${name === "key" ? "text" : "numeric"} autocomplete="off" autocapitalize="off"
          spellcheck="false" .value=${live(this.settings[name])} ?disabled=${name === "length" && this.settings.sample !== ""} />
      </label>`;
  }

  #drawDescription() {
    return html`
      ${this.#drawField("count")} ${this.#drawField("length")}
      <label>${say("size-sample")}
        <textarea class="field" name="sample" rows="3" spellcheck="false" placeholder='{"id":{n},"to":"ada"}' .value=${live(this.settings.sample)}></textarea>
      </label>
      <p class="note dim">${say("size-sampleRule")}</p>`;
  }

  #drawDump({ count }: Dump) {
    const close = () => {
      this.#dump = undefined;
      void this.start();
      this.element.querySelector("input")?.focus();
    };
    return html`
      <p class="note"><b>${say("size-dump-elements", { count })}</b></p>
      <p class="note dim">${say("size-dump-keyRule")}</p>
      <button type="button" class="button" @click=${close}>${say("size-dump-close")}</button>`;
  }

  #drawAnswer(list: Description | Dump) {
    const isDump = "origin" in list;
    const weight = isDump ? this.#results.asDumped : usualOf(this.#results.sizes);
    return html`
      <section class="card">
        <h2 tabindex="-1">${say(isDump ? "size-asDumped" : "size-byDefault")}</h2>
        ${drawAnswer(weight, list.count)}
        ${isDump && list.origin !== "same" ? html`<p class="verdict callout">${say(`size-origin-${list.origin}`)}</p>` : nothing}
        ${!isDump && weight?.isExact === false ? this.#drawOffer(list) : nothing}
      </section>`;
  }

  #drawOffer(list: Description) {
    if (!canBeExact(list)) return html`<p class="note dim">${say("size-tooLarge")}</p>`;
    const build = () => {
      this.#inFull = true;
      void this.start();
      this.#showAnswer();
    };
    return html`<p class="note dim">${say("size-partlyBuilt")} ${drawAction(say("size-buildAll"), build)}</p>`;
  }

  #drawTable(list: Description | Dump) {
    const { sizes, depths } = this.#results;
    const save = () => saveSizes(sizes, list.count, "elements" in list ? list.elements : undefined);
    return html`
      <section class="card">
        <div class="card-heading row wraps">
          <h2>${say("size-table")}</h2>${sizes[0] ? drawBasis(basisOf(sizes[0])) : nothing}
          ${drawSave(sizes.length === FILLS.length * depths.length ? save : undefined)}
        </div>
        ${drawTable(sizes, depths)}
        ${depths.length === 1 ? html`<p class="verdict callout">${say("size-noCompression")}</p>` : nothing}
        <p class="note dim">${say("size-meaning")}</p>
      </section>`;
  }

  /** Or what is wrong with it. */
  #description(): Description | string {
    const { key, sample } = this.settings;
    const [count, length] = [readWhole(this.settings.count) || 0, readWhole(this.settings.length) || 0];
    const samples = sample.split("\n").filter((line) => line !== "");
    const badLength = say("size-badLength", { most: MOST_LENGTH });
    if (count < 1 || count > MOST_ELEMENTS) return say("size-badCount", { most: MOST_ELEMENTS });
    if (samples.some((line) => line.length > MOST_LENGTH)) return badLength;
    if (samples.length > 0) return { key, count, elements: samples };
    return length < 1 || length > MOST_LENGTH ? badLength : { key, count, elements: length };
  }

  readonly #type = ({ target }: { target: HTMLInputElement }) => {
    this.#inFull = false;
    if (target.name === "key") this.#isKeyGuessed = false;
    this.change({ [target.name]: target.value });
  };

  readonly #openDump = async (saved: Blob, key: string | undefined) => {
    const dump = await readDump(saved);
    this.#dumpProblem = typeof dump === "string" ? dump : undefined;
    if (typeof dump === "string" || !this.element.isConnected) return this.draw();
    this.#dump = dump;
    this.#isKeyGuessed = key !== undefined && (this.#isKeyGuessed || this.settings.key === USUAL.key);
    this.change(key !== undefined && this.#isKeyGuessed ? { key } : {});
    this.#showAnswer();
  };

  #showAnswer(): void {
    this.element.querySelector("h2")?.focus();
  }
}
