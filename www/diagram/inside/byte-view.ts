// A window on any listpack or intset: its parts as labelled bytes, and one part as bits. It knows nothing of lists.

import { html, nothing, render } from "lit";
import { say } from "../../strings/say.ts";
import { createElement } from "../../ui/dom.ts";
import type { BytePart, Excerpt } from "../../wasm/listscope.js";
import { drawFunnel } from "../draw/funnel.ts";
import { renderSvg } from "../draw/render.ts";
import { NARROW } from "../layout/metrics.ts";
import { drawBits } from "./bits.ts";
import { gapLines } from "./captions.ts";
import { drawField } from "./fields.ts";

/** Entries are named by their place in the listpack, from 0. */
interface Owner {
  nameOf(place: number, value: Excerpt): string;
  /** Where an entry is more than an element: what it is for. */
  meaningOf(place: number): { role: string; sentence: string } | undefined;
  /** The place may lie outside the listpack, for an entry of its neighbour. */
  select(place: number): void;
  point(place: number | undefined): void;
  scroll(place: number, skipped: number): void;
}

export interface ByteContent {
  parts: BytePart[];
  /** The start of the compressed form, if that is how the listpack is held. */
  lzf: BytePart | undefined;
  /** In bytes. */
  size: number;
  count: number;
  chosen: number;
  textBytes: number;
  width: number;
  /** Counts the listpack's entries, where that word is taken. */
  units?: (count: number) => string;
}

// These go with the sizes in inside.css.
const BYTE_WIDTH = 31;
const NARROWEST_BYTE = 20;
const SPACING = { panel: 36, part: 14, byte: 2 };
/** The header and the terminator, each with a gap, in bytes' widths. */
const END_CELLS = { before: 9, after: 4 };
/** Entries beyond this size are cut anyway, and are cut short enough to share a row with the header. */
const LONG_ENTRY = 22;
const EMPTY_LISTPACK = 7;

/** How many entries, and how much of each text, make a few rows at this width. */
export function byteBudget(size: number, count: number, width: number): { page: number; textBytes: number } {
  const meanSize = (size - EMPTY_LISTPACK) / count;
  const [rows, textBytes] =
    width < NARROW
      ? [4, count > 1 && meanSize > LONG_ENTRY ? 6 : 20]
      : [2, count > 1 && meanSize > LONG_ENTRY ? 10 : 20];
  const perEntry = Math.min(Math.max(3, meanSize), textBytes + 5) + 0.3;
  const fitting = (taken: number) => Math.max(0, Math.floor((width / BYTE_WIDTH - 1 - taken) / perEntry));
  const page = Math.max(2, fitting(END_CELLS.before) + (rows - 2) * fitting(0) + fitting(END_CELLS.after));
  return { page: count <= page + 2 ? count : page, textBytes };
}

/** Narrower than usual, if that puts a whole listpack on one line. */
function squeezedByteWidth({ parts, size, count, width }: ByteContent): string | null {
  const fitted = Math.floor((width - SPACING.panel - SPACING.part * parts.length) / size) - SPACING.byte;
  const helps =
    parts.filter((part) => placeOf(part) !== undefined).length === count &&
    fitted >= NARROWEST_BYTE &&
    fitted < BYTE_WIDTH - SPACING.byte - 1;
  return helps ? `${fitted}px` : null;
}

/** Bare bytes are the one element of their node. */
const placeOf = ({ subject }: BytePart) =>
  "place" in subject ? subject.place : subject.kind === "bare" ? 0 : undefined;

export class ByteView {
  readonly element = createElement("div", "byte-view");
  readonly #funnel = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  readonly #owner: Owner;
  #content: ByteContent | undefined;
  /** Set while the bits are those of the header or the terminator, and not the chosen entry's. */
  #aside: string | undefined;
  #pointed: number | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
    this.#funnel.setAttribute("aria-hidden", "true");
  }

  show(content: ByteContent): void {
    if (content.chosen !== this.#content?.chosen) this.#aside = undefined;
    this.#content = content;
    this.element.style.setProperty("--byte-width", squeezedByteWidth(content));
    this.#render();
  }

  point(place: number | undefined): void {
    this.#pointed = place;
    this.#render();
  }

  #render(): void {
    const content = this.#content;
    if (!content) return;
    const { parts, lzf } = content;
    const isEnlarged = (part: BytePart) =>
      this.#aside ? part.subject.kind === this.#aside : placeOf(part) === content.chosen;
    const enlarged = parts.find(isEnlarged) ?? parts[0];
    const focused = this.element.querySelector(":focus");
    const wasOnEntry = focused?.matches("[data-place] > .part-name");
    const rows = parts.map((part, at) => [
      this.#drawPart(part, part === enlarged, content),
      this.#drawGap(part, parts[at + 1], content),
    ]);
    const packed = lzf?.fields.map((field) => drawField(field, content.textBytes));
    render(
      html`
        ${this.#funnel}
        ${lzf ? html`<div class="byte-lzf row wraps dim"><span>${say("bytes-held")}</span>${packed}<span>${say("bytes-unpacked")}</span></div>` : nothing}
        <div class="byte-parts" @pointerleave=${() => this.#owner.point(undefined)}>${rows}</div>
        ${enlarged && drawBits(enlarged, this.#nameOf(enlarged), this.#meaningOf(enlarged)?.sentence)}`,
      this.element,
    );
    // The focus follows the chosen entry, which also takes it from a button that has turned to its last page.
    if (wasOnEntry || focused?.isConnected === false)
      this.element.querySelector<HTMLElement>('[data-place] > [tabindex="0"]')?.focus();
    this.#drawFunnel();
  }

  #nameOf({ subject }: BytePart): string {
    return "place" in subject ? this.#owner.nameOf(subject.place, subject.value) : say(`bytes-parts-${subject.kind}`);
  }

  #meaningOf({ subject }: BytePart) {
    return "place" in subject ? this.#owner.meaningOf(subject.place) : undefined;
  }

  #drawPart(part: BytePart, isEnlarged: boolean, { chosen, textBytes, units }: ByteContent) {
    const { subject, fields, offset } = part;
    const place = placeOf(part);
    const name = this.#nameOf(part);
    const choose = () => {
      this.#aside = place === undefined ? subject.kind : undefined;
      if (place === undefined) this.#render();
      else this.#owner.select(place);
    };
    const keyed = (event: KeyboardEvent) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step === undefined || place === undefined) return;
      event.preventDefault();
      this.#owner.select(place + step);
    };
    const scroll = (skipped: number) => this.#owner.scroll(place ?? 0, skipped);
    return html`
      <div class="byte-part" data-part=${subject.kind} data-place=${place ?? nothing} data-offset=${offset}
        data-item=${this.#meaningOf(part)?.role ?? nothing} data-type=${"value" in subject && subject.value.integer ? "integer" : "string"}
        ?data-enlarged=${isEnlarged} ?data-pointed=${place !== undefined && place === this.#pointed}
        @pointerenter=${() => this.#owner.point(place)}>
        <button type="button" class="part-name" aria-pressed=${isEnlarged} title=${name}
          tabindex=${place === undefined || place === chosen ? 0 : -1} @click=${choose} @keydown=${keyed}><span class="clipped">${name}</span></button>
        <div class="part-fields">${fields.map((field) => drawField(field, textBytes, subject, scroll, units))}</div>
      </div>`;
  }

  /** Stands for the entries outside the window, and turns the page to them. */
  #drawGap(before: BytePart, after: BytePart | undefined, { size, count, units }: ByteContent) {
    const bytes = (after?.offset ?? size) - before.offset - before.size;
    if (bytes === 0) return nothing;
    const [first, end] = [(placeOf(before) ?? -1) + 1, (after && placeOf(after)) ?? count];
    const isEarlier = first === 0;
    return html`
      <button type="button" class="byte-gap" data-size=${bytes} @click=${() => this.#owner.select(isEarlier ? end - 1 : first)}>
        ${gapLines(end - first, bytes, isEarlier, units).map((line) => html`<span>${line}</span> `)}
      </button>`;
  }

  #drawFunnel(): void {
    const [part, bits] = ["[data-enlarged]", ".bits"].map((name) => this.element.querySelector<HTMLElement>(name));
    if (!part || !bits) return;
    const top = { x: part.offsetLeft, y: part.offsetTop + part.offsetHeight - 6, width: part.offsetWidth };
    const foot = { x: bits.offsetLeft, y: bits.offsetTop + 8, width: bits.offsetWidth };
    // On a narrow screen it would cover the rows between, and seem to take them in.
    const isClear = foot.width >= NARROW || foot.y - top.y < part.offsetHeight;
    renderSvg(isClear ? drawFunnel(top, foot) : nothing, this.#funnel);
  }
}
