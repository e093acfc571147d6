// The levels around the picture of a value: its memory and its strip above, an open node's bytes below, and the ways between.

import { html, nothing } from "lit";
import type { Levels } from "../../frames/viewer.ts";
import { say } from "../../strings/say.ts";
import type { KeyView, Payload, ValueView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import type { Inside } from "../inside/inside.ts";
import type { Extent } from "../layout/chain-window.ts";
import { looksLikeJson } from "../layout/text.ts";
import { grow } from "../motion/grow.ts";
import type { Picture } from "../picture.ts";
import { extentOf, rendererOf } from "../values/renderers.ts";
import { drawTablePager } from "./pager.ts";
import { drawPayloads, readPayloads } from "./payloads.ts";
import { Strip } from "./strip.ts";

/** A shorter value is shown whole on most screens. */
const SHORTEST_TO_JUMP_IN = 13;

/** About what each level adds to a card's height. */
const HEIGHTS = { bytes: 320, payloads: 300, memory: 100, strip: 60, pager: 28 };

export class Zoom {
  readonly #context: CardContext;
  readonly #picture: Picture;
  readonly #strip: Strip;
  #value: ValueView = { kind: "missing" };
  #extent: Extent | undefined;
  #inside: Inside | undefined;
  #payloads: Payload[] = [];
  #isOpening = false;
  #showsMemory = false;

  constructor(context: CardContext, picture: Picture) {
    this.#context = context;
    this.#picture = picture;
    this.#strip = new Strip(context, this.#goTo);
    const { element } = picture;
    element.addEventListener("click", this.#clicked);
    element.addEventListener("keydown", this.#keyed);
    element.addEventListener("pointerover", ({ target }) => this.#point(picture.entryAt(target)));
    element.addEventListener("pointerleave", () => this.#point(undefined));
  }

  get #zoomable() {
    return rendererOf(this.#value.kind).zoom;
  }

  get #hasBytes(): boolean {
    return this.#zoomable?.hasBytes?.(this.#value) ?? true;
  }

  get #index(): number {
    return this.#context.selection.pinned ?? this.#context.selection.focus ?? 0;
  }

  get dueAt(): number {
    return this.#picture.hasStrip ? this.#strip.throttle.dueAt : Infinity;
  }

  /** Whether its bytes, its JSON or its memory are shown. */
  get isOpen(): boolean {
    return this.#inside !== undefined || this.#showsMemory || this.#payloads.length > 0;
  }

  get height(): number {
    const around = this.#zoomable?.isTable ? HEIGHTS.pager : this.#picture.hasStrip ? HEIGHTS.strip : 0;
    const payloads = this.#payloads.length > 0 ? HEIGHTS.payloads : 0;
    return around + payloads + (this.#inside ? HEIGHTS.bytes : 0) + (this.#showsMemory ? HEIGHTS.memory : 0);
  }

  setLevels({ bytes, memory }: Levels): void {
    this.#showsMemory = memory ?? this.#showsMemory;
    if (bytes) this.#open();
    if (bytes === false) this.#dropInside();
    if (memory) this.#context.show(".key-memory");
    this.#context.layOutAgain();
  }

  closeLevels(): void {
    this.#dropInside();
    this.#payloads = [];
  }

  /** The value may have changed. */
  refresh({ value }: KeyView): void {
    this.#value = value;
    this.#extent = extentOf(value);
    const zoomable = this.#zoomable;
    if (zoomable && (this.#inside?.constructor !== zoomable.Inside || !this.#hasBytes)) this.#dropInside();
    this.#picture.element.ariaLabel = zoomable?.isTable
      ? say(this.#hasBytes ? "diagram-table-helpWithBytes" : "diagram-table-help")
      : say("diagram-pictureHelp");
    this.#strip.throttle.want();
  }

  /** The next drawing does not wait for the strip to have rested. */
  hurry(): void {
    this.#strip.throttle.hurry();
  }

  /** A typed command worked at `index`. An open node follows it there. */
  attend(index: number): void {
    const { selection } = this.#context;
    selection.focus = index;
    selection.pinned = this.#inside ? index : undefined;
    this.#strip.throttle.hurry();
  }

  /** Follows a new layout of the picture. Call after the card has rendered, so that everything has its size. */
  draw(now: number): void {
    const { hasStrip, nodes, width } = this.#picture;
    const index = this.#index;
    const node = this.#picture.nodeOf(index)?.node;
    if (this.#extent && hasStrip) this.#strip.draw(this.#extent.nodeCount, nodes, node?.position ?? 0, width, now);
    if (!this.#inside) return;
    this.#inside.show(this.#extent && node && { value: this.#value, extent: this.#extent, node, index }, width);
    if (this.#isOpening) void grow(this.#inside.element, this.#picture.rectOfNode(index));
    this.#isOpening = false;
  }

  drawTools() {
    if (this.#value.kind === "string" && looksLikeJson(this.#value.value)) {
      const toggle = () => (this.isOpen ? this.#closePayloads() : this.#openPayloads(0));
      return html`<span class="key-tools row">
        <button type="button" class="action" aria-expanded=${this.isOpen} @click=${toggle}>${say("keys-payload")}</button></span>`;
    }
    if (!this.#zoomable || !this.#extent?.length) return nothing;
    const { jumpLabel, drawMemory } = this.#zoomable;
    const label = say(jumpLabel);
    const memory = html`
      <button type="button" class="action" data-level="memory" aria-expanded=${this.#showsMemory} @click=${this.#toggleMemory}>${say("diagram-tools-memory")}</button>`;
    const bytes = html`
      <button type="button" class="action" data-level="bytes" aria-expanded=${Boolean(this.#inside)}
        @click=${() => (this.#inside ? this.#close() : this.#open())}>${say("diagram-tools-bytes")}</button>`;
    const jump = html`
      <input class="field" type="text" enterkeyhint="go" aria-label=${label} placeholder=${label}
        @keydown=${this.#jumped} />`;
    return html`
      <span class="key-tools row">
        ${this.#extent.length >= SHORTEST_TO_JUMP_IN ? jump : nothing}
        ${drawMemory ? memory : nothing}
        ${this.#hasBytes ? bytes : nothing}
      </span>`;
  }

  drawLevels() {
    const payloads = this.#payloads.length > 0 ? drawPayloads(this.#payloads, this.#closePayloads) : nothing;
    if (this.#picture.element.hidden) return payloads;
    return html`<div>
      ${this.#showsMemory ? this.#zoomable?.drawMemory?.(this.#value, this.#context) : nothing}
      ${this.#picture.hasStrip ? this.#strip.element : nothing}
      ${this.#zoomable?.isTable ? drawTablePager(this.#picture, this.#index, this.#goTo) : nothing}
      ${this.#picture.element}
      ${payloads}
      ${this.#inside?.element}</div>`;
  }

  readonly #goTo = (index: number) => {
    this.#context.selection.pinned = Math.max(0, Math.min(index, (this.#extent?.length ?? 1) - 1));
    if (this.#payloads.length > 0) this.#payloads = readPayloads(this.#context, this.#index);
    this.#context.layOutAgain();
  };

  readonly #point = (index: number | undefined) => {
    if (index === this.#picture.pointed) return;
    this.#picture.pointed = index;
    this.#inside?.point(index);
    this.#context.paintAgain();
  };

  #open(index = this.#index): void {
    // The last matters most: at first all the bytes, and once they are known, the bits.
    const levels = this.#inside ? [".byte-parts", ".bits"] : [".bits", ".byte-parts"];
    if (!this.#inside && this.#zoomable && this.#hasBytes) {
      const controls = { select: this.#goTo, point: this.#point, close: this.#close };
      this.#inside = new this.#zoomable.Inside(this.#context, controls);
      this.#inside.element.addEventListener("click", this.#clickedInside);
      this.#picture.isOpen = this.#isOpening = true;
    }
    if (this.#inside) this.#context.show(".key-picture", ".inside-heading", ...levels, "[data-enlarged]");
    this.#goTo(index);
  }

  /** Tells whether there was any JSON to show. */
  #openPayloads(index: number): boolean {
    this.#payloads = readPayloads(this.#context, index);
    if (this.#payloads.length > 0) this.#context.show(".payloads");
    this.#context.layOutAgain();
    return this.#payloads.length > 0;
  }

  /** An entry opens to its JSON if it has any, and otherwise to its bytes. */
  #openEntry(index: number): void {
    if (this.#openPayloads(index)) this.#goTo(index);
    else this.#open(index);
  }

  readonly #closePayloads = () => {
    this.#payloads = [];
    this.#context.layOutAgain();
  };

  readonly #close = async () => {
    const inside = this.#inside;
    if (!inside) return;
    if (inside.element.matches(":focus-within")) this.#picture.element.focus({ preventScroll: true });
    await grow(inside.element, this.#picture.rectOfNode(this.#index), "reverse");
    this.#dropInside();
    this.#context.layOutAgain();
  };

  #dropInside(): void {
    this.#inside?.element.remove();
    this.#inside = undefined;
    this.#picture.isOpen = false;
  }

  #unpin(): void {
    this.#context.selection.pinned = undefined;
    this.#context.layOutAgain();
  }

  readonly #toggleMemory = () => {
    this.#showsMemory = !this.#showsMemory;
    if (this.#showsMemory) this.#context.show(".key-memory");
    this.#context.layOutAgain();
  };

  readonly #clicked = ({ target }: MouseEvent) => {
    const shape = this.#picture.shapeAt(target);
    if (shape?.kind === "part") shape.press?.();
    if (shape?.kind === "entry") this.#openEntry(shape.index);
    if (shape?.kind === "fold" && shape.variant !== "crowd") this.#goTo(shape.index + Math.floor(shape.count / 2));
    if (shape?.kind !== "node" || !this.#hasBytes) return;
    const isOpen = this.#inside && shape.id === this.#picture.nodeOf(this.#index)?.id;
    void (isOpen ? this.#close() : this.#open(this.#zoomable?.isTable ? this.#index : shape.node.firstIndex));
  };

  readonly #clickedInside = ({ target }: MouseEvent) => {
    if (target instanceof Element && target.closest(".part-name")) this.#context.show("[data-enlarged]", ".bits");
  };

  readonly #keyed = (event: KeyboardEvent) => {
    if (!this.#extent) return;
    const pager = this.#picture.pressable.at({ PageDown: 0, PageUp: -1 }[event.key] ?? Infinity);
    const { pinned } = this.#context.selection;
    const vertical = this.#zoomable?.isTable && { ArrowUp: -1, ArrowDown: 1 };
    const step = { ...vertical, ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (step !== undefined) this.#goTo(pinned === undefined && step === 1 ? 0 : (pinned ?? 0) + step);
    else if (["Enter", " ", "Escape"].includes(event.key) && this.#payloads.length > 0) this.#closePayloads();
    else if (event.key === "Enter" || event.key === " ")
      void (this.#inside ? this.#close() : this.#openEntry(this.#index));
    else if (pager) pager.press?.();
    else if (event.key === "Escape") void (this.#inside ? this.#close() : this.#unpin());
    else return;
    event.preventDefault();
  };

  readonly #jumped = (event: KeyboardEvent) => {
    const field = event.target as HTMLInputElement;
    field.setCustomValidity("");
    if (event.key !== "Enter" || !this.#zoomable) return;
    const found = this.#zoomable.find(field.value, this.#value, this.#context);
    if (typeof found === "number") return this.#goTo(found);
    field.setCustomValidity(found);
    field.reportValidity();
  };
}
