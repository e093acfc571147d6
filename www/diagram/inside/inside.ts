// "Inside node 3": the bytes of the node that holds the chosen entry. This folder loads when a node is first opened.

import { html, nothing, render } from "lit";
import { createElement } from "../../element/dom.ts";
import { strings } from "../../strings/bytes.ts";
import type { Core, Key, NodeView } from "../../wasm/listscope.js";
import type { ListView } from "../list-window.ts";
import { ByteView, byteBudget } from "./byte-view.ts";

interface Controls {
  select(index: number): void;
  point(index: number | undefined): void;
  close(): void;
}

interface Target {
  list: ListView;
  node: NodeView;
  index: number;
}

export class Inside {
  readonly element = createElement("div", "inside", { role: "group" });
  readonly #core: Core;
  readonly #key: Key;
  readonly #controls: Controls;
  readonly #bytes: ByteView;
  #target: Target | undefined;
  #width = 0;
  /** How far into the chosen entry's text the reader has paged. */
  #skipped = 0;

  constructor(core: Core, key: Key, controls: Controls) {
    this.#core = core;
    this.#key = key;
    this.#controls = controls;
    const indexOf = (place: number) => (this.#target?.node.firstIndex ?? 0) + place;
    this.#bytes = new ByteView({
      nameOf: (place, value) => strings.entry(indexOf(place), value),
      select: (place) => controls.select(indexOf(place)),
      point: (place) => controls.point(place === undefined ? undefined : indexOf(place)),
      scroll: (place, skipped) => {
        this.#skipped = skipped;
        if (this.#target) this.#target.index = indexOf(place);
        controls.select(indexOf(place));
      },
    });
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && controls.close());
  }

  /** With no `target`, the list has gone. The panel stays, for the next list at the key. */
  show(target: Target | undefined, width: number): void {
    if (target?.index !== this.#target?.index) this.#skipped = 0;
    this.#target = target;
    this.#width = width;
    const title = target ? strings.title(target.node.position + 1, target.list.nodeCount) : strings.gone;
    this.element.setAttribute("aria-label", title);
    render(
      html`
        <div class="inside-heading">
          <strong>${title}</strong>
          <span class="inside-facts">${target ? strings.facts(target.node) : nothing}</span>
          ${target && target.list.nodeCount > 1 ? this.#drawNeighbours(target) : nothing}
          <button type="button" class="action" @click=${this.#controls.close}>${strings.close}</button>
        </div>
        ${this.#bytes.element}`,
      this.element,
    );
    this.#showBytes();
  }

  point(index: number | undefined): void {
    this.#bytes.point(index === undefined || !this.#target ? undefined : index - this.#target.node.firstIndex);
  }

  #showBytes(): void {
    this.#bytes.element.hidden = !this.#target;
    if (!this.#target) return;
    const { node, index } = this.#target;
    const { page, textBytes } = byteBudget(node.size, node.count, this.#width);
    const bytes = this.#core.nodeBytes(this.#key, index, page, textBytes, this.#skipped);
    if (bytes)
      this.#bytes.show({ ...bytes, count: node.count, chosen: index - node.firstIndex, textBytes, width: this.#width });
  }

  #drawNeighbours({ node, list }: Target) {
    const step = (label: string, sign: string, index: number) => {
      const exists = index >= 0 && index < list.length;
      return html`
        <button type="button" class="action" aria-label=${label} aria-disabled=${!exists}
          @click=${() => exists && this.#controls.select(index)}>${sign}</button>`;
    };
    return [step(strings.previous, "‹", node.firstIndex - 1), step(strings.next, "›", node.firstIndex + node.count)];
  }
}
