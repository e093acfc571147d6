// "Inside node 3": the bytes of the node that holds the chosen entry.

import { html, nothing, render } from "lit";
import { number } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import { createElement, drawPager } from "../../ui/dom.ts";
import type { Excerpt, Key, NodeView, ValueView, WasmEngine } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import type { Extent } from "../layout/chain-window.ts";
import { clip } from "../layout/text.ts";
import { type ByteContent, ByteView, byteBudget } from "./byte-view.ts";
import { nodeFacts } from "./captions.ts";

const LONGEST_NAME = 24;

export interface InsideControls {
  select(index: number): void;
  point(index: number | undefined): void;
  close(): void;
}

export interface Target {
  value: ValueView;
  extent: Extent;
  node: NodeView;
  index: number;
}

/** As it stands, each entry of the listpack is one element of a list. The other types override that. */
export class Inside {
  readonly element = createElement("div", "inside card", { role: "group" });
  protected readonly wasm: WasmEngine;
  protected readonly key: Key;
  readonly #controls: InsideControls;
  readonly #bytes: ByteView;
  #target: Target | undefined;
  #width = 0;
  /** How far into the chosen entry's text the reader has paged. */
  #skipped = 0;

  constructor({ wasm, key }: CardContext, controls: InsideControls) {
    this.wasm = wasm;
    this.key = key;
    this.#controls = controls;
    const choose = (place: number) => (this.#target ? this.choose(place, this.#target) : 0);
    this.#bytes = new ByteView({
      nameOf: (place, value) => this.nameOf(place, value),
      meaningOf: (place) => this.meaningOf(place),
      select: (place) => {
        this.#skipped = 0;
        controls.select(choose(place));
      },
      point: (place) => controls.point(place === undefined ? undefined : this.indexOf(place)),
      scroll: (place, skipped) => {
        this.#skipped = skipped;
        const index = choose(place);
        if (this.#target) this.#target.index = index;
        controls.select(index);
      },
    });
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && controls.close());
  }

  /** With no `target`, the value has gone. The panel stays, for the next one at the key. */
  show(target: Target | undefined, width: number): void {
    if (target?.index !== this.#target?.index) this.#skipped = 0;
    this.#target = target;
    this.#width = width;
    const { title, facts } = target ? this.heading(target) : { title: say("bytes-gone"), facts: "" };
    this.element.setAttribute("aria-label", title);
    render(
      html`
        <div class="inside-heading row wraps">
          <strong>${title}</strong>
          <span class="inside-facts dim">${facts}</span>
          ${target && target.extent.nodeCount > 1 ? this.#drawNeighbours(target) : nothing}
          <button type="button" class="action" @click=${this.#controls.close}>${say("bytes-close")}</button>
        </div>
        ${this.#bytes.element}`,
      this.element,
    );
    this.#showBytes();
  }

  point(index: number | undefined): void {
    this.#bytes.point(index === undefined ? undefined : this.placeOf(index));
  }

  protected heading({ node, extent }: Target) {
    return { title: say("bytes-title", { node: node.position + 1, nodes: extent.nodeCount }), facts: nodeFacts(node) };
  }

  protected read(
    { node, index }: Target,
    width: number,
    skipped: number,
  ): Omit<ByteContent, "width" | "size"> | undefined {
    const { page, textBytes } = byteBudget(node.size, node.count, width);
    const bytes = this.wasm.nodeBytes(this.key, index, page, textBytes, skipped);
    return bytes && { ...bytes, count: node.count, chosen: index - node.firstIndex, textBytes };
  }

  protected literal({ text, integer }: Excerpt): string {
    return integer ? text : `"${text.trim() ? clip(text, LONGEST_NAME) : text}"`;
  }

  protected nameOf(place: number, value: Excerpt): string {
    return `[${number(this.#firstIndex + place)}] ${this.literal(value)}`;
  }

  protected meaningOf(_place: number): { role: string; sentence: string } | undefined {
    return undefined;
  }

  protected indexOf(place: number): number | undefined {
    return this.#firstIndex + place;
  }

  protected placeOf(index: number): number | undefined {
    return index - this.#firstIndex;
  }

  /** A person chose this place, which may lie outside the listpack. Tells the index to turn to. */
  protected choose(place: number, { node }: Target): number {
    return node.firstIndex + place;
  }

  get #firstIndex(): number {
    return this.#target?.node.firstIndex ?? 0;
  }

  #showBytes(): void {
    this.#bytes.element.hidden = !this.#target;
    if (!this.#target) return;
    const bytes = this.read(this.#target, this.#width, this.#skipped);
    if (bytes) this.#bytes.show({ ...bytes, size: this.#target.node.size, width: this.#width });
  }

  #drawNeighbours({ node, extent }: Target) {
    const step = (label: string, sign: string, index: number) =>
      drawPager(sign, label, index >= 0 && index < extent.length, () => this.#controls.select(index));
    return [
      step(say("bytes-previous"), "‹", node.firstIndex - 1),
      step(say("bytes-next"), "›", node.firstIndex + node.count),
    ];
  }
}
