// The outermost level: every key as a tile, a page at a time, once there are more keys than cards.

import { html, nothing, render } from "lit";
import { say } from "../../strings/say.ts";
import { createElement, drawBar, drawPager } from "../../ui/dom.ts";
import type { Key, KeyView, WasmEngine } from "../../wasm/listscope.js";
import { clipName, visible } from "../layout/text.ts";
import { rendererOf } from "../values/renderers.ts";
import { Throttle } from "./throttle.ts";

const TILE_WIDTH = 176;
const ROWS = 4;
/** The width of a character of a name, and of what a tile has around it. */
const NAME = { cell: 7.2, padding: 30 };

const describe = ({ value, waiterCount }: KeyView) => rendererOf(value.kind).describe(value, waiterCount);

export class Overview {
  readonly element = createElement("div", "diagram-overview card", {
    role: "group",
    "aria-label": say("diagram-overview-title"),
  });
  readonly throttle = new Throttle();
  readonly #wasm: WasmEngine;
  readonly #open: (key: Key, from: DOMRect) => void;
  readonly #invalidate: () => void;
  #filter = "";
  #from = 0;

  constructor(wasm: WasmEngine, open: (key: Key, from: DOMRect) => void, invalidate: () => void) {
    this.#wasm = wasm;
    this.#open = open;
    this.#invalidate = invalidate;
  }

  draw(keyCount: number, hasCard: (key: Key) => boolean, now: number): void {
    this.throttle.run(now, () => this.#render(keyCount, hasCard));
  }

  #render(keyCount: number, hasCard: (key: Key) => boolean): void {
    const columns = Math.max(2, Math.floor(this.element.clientWidth / TILE_WIDTH));
    const nameCells = Math.floor(((this.element.clientWidth - NAME.padding) / columns - NAME.padding) / NAME.cell);
    const page = ROWS * columns;
    let { total, keys } = this.#wasm.keys(this.#filter, this.#from, page);
    if (keys.length === 0 && this.#from > 0) {
      this.#from = 0;
      ({ total, keys } = this.#wasm.keys(this.#filter, 0, page));
    }
    const longest = Math.max(1, ...keys.map((view) => describe(view).length ?? 0));
    const turnTo = (from: number) => () => this.#show(this.#filter, Math.max(0, from));
    const tile = (view: KeyView) => {
      const { brief, length } = describe(view);
      return html`
      <button type="button" class="key-tile" title=${view.id} ?data-open=${hasCard(view.id)}
        aria-label=${`${view.id} ${brief}`}
        @click=${(event: Event) => this.#open(view.id, (event.currentTarget as Element).getBoundingClientRect())}>
        <b class="clipped">${clipName(visible(view.id), nameCells)}</b><small>${brief}</small>
        ${length === undefined ? nothing : drawBar(length / longest)}
      </button>`;
    };

    this.element.style.setProperty("--columns", `${columns}`);
    render(
      html`
        <div class="overview-heading row wraps dim">
          <strong>${say("diagram-overview-title")}</strong>
          <span class="overview-count">${say("diagram-overview-count", { count: keyCount })}</span>
          <input class="field" type="search" aria-label=${say("diagram-overview-filter")} placeholder=${say("diagram-overview-filter")} autocapitalize="off"
            spellcheck="false" @input=${(event: Event) => this.#show((event.target as HTMLInputElement).value, 0)} />
          <span class="overview-range">${say("diagram-overview-range", { first: this.#from + 1, last: this.#from + keys.length, total })}</span>
          ${drawPager("‹", say("diagram-overview-previous"), this.#from > 0, turnTo(this.#from - page))}
          ${drawPager("›", say("diagram-overview-next"), this.#from + page < total, turnTo(this.#from + page))}
        </div>
        <div class="overview-tiles">${keys.map(tile)}</div>`,
      this.element,
    );
  }

  #show(filter: string, from: number): void {
    this.#filter = filter;
    this.#from = from;
    this.throttle.hurry();
    this.#invalidate();
  }
}
