// The levels around the picture of a list or a stream: its memory and its strip above, an open node's bytes below, and the ways between.

import { html, nothing } from "lit";
import { strings } from "../../strings/diagram.ts";
import { reveal } from "../../ui/reveal.ts";
import type { Key, KeyView, ValueView, WasmEngine } from "../../wasm/listscope.js";
import { Inside } from "../inside/inside.ts";
import { type Extent, extentOf } from "../layout/chain-window.ts";
import { grow } from "../motion/grow.ts";
import type { Picture } from "../picture.ts";
import { drawMemory } from "../values/list/memory.ts";
import { StreamInside } from "../values/stream/inside.ts";
import { Strip } from "./strip.ts";

/** What the zoom needs of its card. */
interface Host {
  /** Another part of the list is to be shown. */
  layOutAgain(): void;
  /** Only the pointer has moved. */
  paintAgain(): void;
}

/** A shorter list is shown whole on most screens. */
const SHORTEST_TO_JUMP_IN = 13;

export class Zoom {
  readonly #wasm: WasmEngine;
  readonly #key: Key;
  readonly #picture: Picture;
  readonly #host: Host;
  readonly #strip: Strip;
  #value: ValueView = { kind: "missing" };
  #list: Extent | undefined;
  #inside: Inside | undefined;
  #isInsideStream = false;
  #isOpening = false;
  #showsMemory = false;

  constructor(wasm: WasmEngine, key: Key, picture: Picture, host: Host) {
    this.#wasm = wasm;
    this.#key = key;
    this.#picture = picture;
    this.#host = host;
    this.#strip = new Strip(wasm, key, this.#goTo);
    const { element } = picture;
    element.addEventListener("click", this.#clicked);
    element.addEventListener("keydown", this.#keyed);
    element.addEventListener("pointerover", ({ target }) => this.#point(picture.entryAt(target)));
    element.addEventListener("pointerleave", () => this.#point(undefined));
  }

  get #isStream(): boolean {
    return this.#value.kind === "stream";
  }

  get dueAt(): number {
    return this.#picture.hasStrip ? this.#strip.throttle.dueAt : Infinity;
  }

  /** The list may have changed. */
  refresh({ value }: KeyView): void {
    this.#value = value;
    this.#list = extentOf(value);
    if (this.#list && this.#isStream !== this.#isInsideStream) this.#dropInside();
    this.#strip.throttle.want();
  }

  /** The next drawing does not wait for the strip to have rested. */
  hurry(): void {
    this.#strip.throttle.hurry();
  }

  /** A typed command worked at `index`. An open node follows it there. */
  attend(index: number): void {
    const { history } = this.#picture;
    history.focus = index;
    history.pinned = this.#inside ? index : undefined;
    this.#strip.throttle.hurry();
  }

  /** Follows a new layout of the picture. Call after the card has rendered, so that everything has its size. */
  draw(now: number): void {
    const { hasStrip, nodes, history, width } = this.#picture;
    const index = history.pinned ?? history.focus ?? 0;
    const node = this.#picture.nodeOf(index)?.node;
    if (this.#list && hasStrip) this.#strip.draw(this.#list.nodeCount, nodes, node?.position ?? 0, width, now);
    if (!this.#inside) return;
    this.#inside.show(this.#list && node && { list: this.#list, node, index }, width);
    if (this.#isOpening) {
      const [{ element }, from] = [this.#inside, this.#picture.rectOfNode(index)];
      // The node stays in sight above its bytes, unless other rows lie between them.
      const headroom = from ? element.getBoundingClientRect().top - from.top : 0;
      reveal(element, 0, headroom < 2 * (from?.height ?? 0) ? headroom : 0);
      void grow(element, from);
    }
    this.#isOpening = false;
  }

  drawTools() {
    if (!this.#list?.length) return nothing;
    const { tools } = strings;
    const label = this.#isStream ? tools.jumpToId : tools.jump;
    const memory = html`
      <button type="button" class="action" aria-expanded=${this.#showsMemory} @click=${this.#toggleMemory}>${tools.memory}</button>`;
    const jump = html`
      <input class="field" type="text" enterkeyhint="go" aria-label=${label} placeholder=${label}
        @keydown=${this.#jumped} />`;
    return html`
      <span class="key-tools">
        ${this.#list.length >= SHORTEST_TO_JUMP_IN ? jump : nothing}
        ${this.#isStream ? nothing : memory}
        <button type="button" class="action" aria-expanded=${Boolean(this.#inside)}
          @click=${() => (this.#inside ? this.#close() : this.#open())}>${tools.bytes}</button>
      </span>`;
  }

  drawLevels() {
    const memory = this.#showsMemory && this.#wasm.memory(this.#key);
    if (this.#picture.element.hidden) return this.#picture.element;
    return html`
      ${memory && this.#value.kind === "list" ? drawMemory(memory, this.#value) : nothing}
      ${this.#picture.hasStrip ? this.#strip.element : nothing}
      ${this.#picture.element}
      ${this.#inside?.element}`;
  }

  readonly #goTo = (index: number) => {
    this.#picture.history.pinned = Math.max(0, Math.min(index, (this.#list?.length ?? 1) - 1));
    this.#host.layOutAgain();
  };

  readonly #point = (index: number | undefined) => {
    if (index === this.#picture.pointed) return;
    this.#picture.pointed = index;
    this.#inside?.point(index);
    this.#host.paintAgain();
  };

  #open(index = this.#picture.history.pinned ?? this.#picture.history.focus ?? 0): void {
    const isStream = this.#isStream;
    if (!this.#inside) {
      this.#isInsideStream = isStream;
      const controls = { select: this.#goTo, point: this.#point, close: this.#close };
      this.#inside = new (isStream ? StreamInside : Inside)(this.#wasm, this.#key, controls);
      this.#picture.isOpen = this.#isOpening = true;
    }
    this.#goTo(index);
  }

  readonly #close = async () => {
    const inside = this.#inside;
    if (!inside) return;
    if (inside.element.matches(":focus-within")) this.#picture.element.focus({ preventScroll: true });
    await grow(inside.element, this.#picture.rectOfNode(this.#picture.history.pinned ?? 0), "reverse");
    this.#dropInside();
    this.#host.layOutAgain();
  };

  #dropInside(): void {
    this.#inside?.element.remove();
    this.#inside = undefined;
    this.#picture.isOpen = false;
  }

  #unpin(): void {
    this.#picture.history.pinned = undefined;
    this.#host.layOutAgain();
  }

  readonly #toggleMemory = () => {
    this.#showsMemory = !this.#showsMemory;
    this.#host.layOutAgain();
  };

  readonly #clicked = ({ target }: MouseEvent) => {
    const shape = this.#picture.shapeAt(target);
    if (shape?.kind === "part") shape.press?.();
    if (shape?.kind === "entry") this.#open(shape.index);
    if (shape?.kind === "fold" && shape.of !== "crowd") this.#goTo(shape.index + Math.floor(shape.count / 2));
    if (shape?.kind !== "node") return;
    const isOpen = this.#inside && shape.id === this.#picture.nodeOf(this.#picture.history.pinned ?? 0)?.id;
    void (isOpen ? this.#close() : this.#open(shape.node.firstIndex));
  };

  readonly #keyed = (event: KeyboardEvent) => {
    if (!this.#list) return;
    const pager = this.#picture.pressable.at({ PageDown: 0, PageUp: -1 }[event.key] ?? Infinity);
    const { pinned } = this.#picture.history;
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (step !== undefined) this.#goTo(pinned === undefined && step === 1 ? 0 : (pinned ?? 0) + step);
    else if (event.key === "Enter" || event.key === " ") void (this.#inside ? this.#close() : this.#open());
    else if (pager) pager.press?.();
    else if (event.key === "Escape") void (this.#inside ? this.#close() : this.#unpin());
    else return;
    event.preventDefault();
  };

  /** Takes an index as Redis does: -1 is the last. */
  readonly #jumped = (event: KeyboardEvent) => {
    const field = event.target as HTMLInputElement;
    field.setCustomValidity("");
    if (event.key !== "Enter" || !this.#list) return;
    if (this.#isStream) return this.#jumpToId(field);
    const { length } = this.#list;
    const digits = field.value.replace(/[\s,_]/g, "");
    const index = /^-?\d+$/.test(digits) ? Number(digits) : Infinity;
    if (index >= -length && index < length) return this.#goTo(index < 0 ? length + index : index);
    field.setCustomValidity(strings.tools.noSuchIndex(length));
    field.reportValidity();
  };

  #jumpToId(field: HTMLInputElement): void {
    const id = field.value.trim();
    const index = this.#wasm.streamIndex(this.#key, id.includes("-") ? id : `${id}-0`);
    field.setCustomValidity(index === undefined ? strings.tools.noSuchId : "");
    if (index === undefined) field.reportValidity();
    else this.#goTo(index);
  }
}
