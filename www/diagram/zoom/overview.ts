// The outermost level, once some keys have no card: a search, and a page of tiles for all keys or for those of one group.

import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { Throttle } from "../../frames/throttle.ts";
import { say } from "../../strings/say.ts";
import { createElement, drawAction, drawBar, drawPager } from "../../ui/dom.ts";
import type { Key, KeyGroupView, KeyRow, KeysView, WasmEngine } from "../../wasm/listscope.js";
import { clipName, visible } from "../layout/text.ts";
import { rendererOf } from "../values/renderers.ts";

const TILE_WIDTH = 176;
const ROWS = 4;
/** The width of a character of a name, and of what a tile has around it. */
const NAME = { cell: 7.2, padding: 30 };

function describe({ view: { value, waiterCount }, group }: KeyRow): { brief: string; length?: number | undefined } {
  if (group) return { brief: say("keys-count", { count: group.count, kind: group.kind }) };
  return rendererOf(value.kind).describe(value, waiterCount);
}

/** What has a card. */
interface Cards {
  has(id: string): boolean;
}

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
  #group: KeyGroupView | undefined;
  #from = 0;
  /** Beside cards that already tell of what matters, the tiles wait until they are asked for. */
  #areTilesWanted = false;
  #takesFocus = false;

  constructor(wasm: WasmEngine, open: (key: Key, from: DOMRect) => void, invalidate: () => void) {
    this.#wasm = wasm;
    this.#open = open;
    this.#invalidate = invalidate;
  }

  draw(cards: Cards, doTilesWait: boolean, now: number): void {
    this.throttle.run(now, () => this.#render(cards, doTilesWait));
  }

  showGroup(group: KeyGroupView): void {
    this.#takesFocus = true;
    this.#show("", group, true);
  }

  #read(count: number): KeysView {
    if (this.#group) return this.#wasm.groupMembers(this.#group.id, this.#from, count);
    return this.#filter ? this.#wasm.findKeys(this.#filter, this.#from, count) : this.#wasm.keys(this.#from, count);
  }

  #render(cards: Cards, doTilesWait: boolean): void {
    const hasTiles = this.#areTilesWanted || this.#filter !== "" || !doTilesWait;
    const canClose = this.#group !== undefined || doTilesWait;
    const columns = Math.max(2, Math.floor(this.element.clientWidth / TILE_WIDTH));
    const nameCells = Math.floor(((this.element.clientWidth - NAME.padding) / columns - NAME.padding) / NAME.cell);
    const page = hasTiles ? ROWS * columns : 0;
    let { total, keys } = this.#read(page);
    if (keys.length === 0 && this.#from > 0) {
      this.#from = 0;
      ({ total, keys } = this.#read(page));
    }
    const longest = Math.max(1, ...keys.map((row) => describe(row).length ?? 0));
    const tile = (row: KeyRow) => {
      const { brief, length } = describe(row);
      const name = row.group?.name ?? row.view.id;
      const open = ({ currentTarget }: Event) =>
        row.group ? this.showGroup(row.group) : this.#open(name, (currentTarget as Element).getBoundingClientRect());
      return html`
      <button type="button" class="key-tile" title=${name} ?data-open=${cards.has(row.group?.id ?? name)}
        aria-label="${name} ${brief}" @click=${open}>
        <b class="clipped">${clipName(visible(name), nameCells)}</b><small>${brief}</small>
        ${length === undefined ? nothing : drawBar(length / longest)}
      </button>`;
    };
    const toggle = () => this.#show("", undefined, !hasTiles);

    this.element.style.setProperty("--columns", `${columns}`);
    render(
      html`
        <div class="overview-heading row wraps dim">
          <strong class="clipped">${this.#group?.name ?? say("diagram-overview-title")}</strong>
          <span class="overview-count">${say("diagram-overview-count", { count: this.#group ? total : this.#wasm.keyCount() })}</span>
          <input class="field" type="search" aria-label=${say("diagram-overview-filter")} placeholder=${say("diagram-overview-filter")} autocapitalize="off"
            spellcheck="false" .value=${live(this.#filter)}
            @input=${(event: Event) => this.#show((event.target as HTMLInputElement).value, undefined, this.#areTilesWanted)} />
          ${hasTiles ? this.#drawPagers(keys.length, page, total) : nothing}
          ${canClose ? drawAction(say(hasTiles ? "keys-close" : "keys-list"), toggle) : nothing}
        </div>
        ${hasTiles ? html`<div class="overview-tiles">${keys.map(tile)}</div>` : nothing}`,
      this.element,
    );
    if (this.#takesFocus) this.element.querySelector<HTMLElement>(".key-tile")?.focus();
    this.#takesFocus = false;
  }

  #drawPagers(shown: number, page: number, total: number) {
    const from = this.#from;
    const turnTo = (from: number) => () => this.#show(this.#filter, this.#group, true, Math.max(0, from));
    return html`
      <span class="overview-range">${say("diagram-overview-range", { first: from + 1, last: from + shown, total })}</span>
      ${drawPager("‹", say("diagram-overview-previous"), from > 0, turnTo(from - page))}
      ${drawPager("›", say("diagram-overview-next"), from + page < total, turnTo(from + page))}`;
  }

  #show(filter: string, group: KeyGroupView | undefined, areTilesWanted: boolean, from = 0): void {
    this.#filter = filter;
    this.#group = group;
    this.#areTilesWanted = areTilesWanted;
    this.#from = from;
    this.throttle.hurry();
    this.#invalidate();
  }
}
