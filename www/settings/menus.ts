// The menus for node size and compression. They only send a CONFIG SET that could also be typed.

import { html, render } from "lit";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/settings.ts";
import { createElement, drawSelect } from "../ui/dom.ts";
import { freeName } from "../ui/free-name.ts";
import type { ClientView, Frame, SimView } from "../wasm/listscope.js";

const { nodeSize, compression } = strings;

const CLIENT = "menu";
const NODE_SIZES = [
  ...[2, 4, 8, 16, 128].map((count) => [count, nodeSize.entries(count)] as const),
  ...[4, 8, 16, 32, 64].map((size, place) => [-1 - place, nodeSize.kilobytes(size)] as const),
];
const DEPTHS = [0, 1, 2, 3].map((depth) => [depth, compression.choice(depth)] as const);

const MENUS = {
  "list-max-listpack-size": { ...nodeSize, choices: NODE_SIZES },
  "list-compress-depth": { ...compression, choices: DEPTHS },
};

export default class SettingsMenus implements Panel {
  readonly element = createElement("div", "settings");
  readonly #viewer: Viewer;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw({ settings: { fill, defaultFill, depth, limits }, clients, sims }: Frame): void {
    const drawMenu = (parameter: keyof typeof MENUS, chosen: number, shown: string, usual: number, note?: unknown) => {
      const { label, effect, choices: offered } = MENUS[parameter];
      const all = offered.some(([value]) => value === chosen) ? offered : [...offered, [chosen, shown] as const];
      const choices = all.map(
        ([value, text]) => [value, value === usual ? strings.defaultChoice(text) : text] as const,
      );
      const send = (value: number) => this.#viewer.paste(`CONFIG SET ${parameter} ${value}`, freeClient(clients, sims));
      return html`
        <div class="button menu setting" data-parameter=${parameter} ?data-changed=${chosen !== usual}>
          <span aria-hidden="true">${strings.labelled(label)} <b class="chevron">${shown}</b></span>
          ${note}
          ${drawSelect({ label, title: effect, choices, chosen }, send)}
        </div>`;
    };
    const isDefault = fill === defaultFill;
    const note = html`<span class="setting-note" ?data-changed=${!isDefault}>${isDefault ? strings.default : strings.notDefault}</span>`;
    const sizes = drawMenu("list-max-listpack-size", fill, nodeSize.current(limits), defaultFill, note);
    render([sizes, drawMenu("list-compress-depth", depth, compression.current(depth), 0)], this.element);
  }
}

/** A client of the menus' own, since one that somebody types in may be blocked or in a transaction. */
function freeClient(clients: ClientView[], sims: SimView[]): string {
  const busy = clients.filter(({ role, waitingOn }) => role !== "console" || waitingOn.length > 0);
  const taken = [...busy, ...sims].map(({ name }) => name);
  return taken.includes(CLIENT) ? freeName(CLIENT, taken) : CLIENT;
}
