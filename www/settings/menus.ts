// The menus for node size and compression. They only send a CONFIG SET that could also be typed.

import { html, render } from "lit";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { entries } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { createElement, drawSelect } from "../ui/dom.ts";
import { freeName } from "../ui/free-name.ts";
import type { ClientView, Frame, SimView } from "../wasm/listscope.js";

const CLIENT = "menu";

const kilobytes = (count: number) => say("settings-kilobytes", { count });

const MENUS = {
  "list-max-listpack-size": () => ({
    label: say("settings-nodeSize-label"),
    effect: say("settings-nodeSize-effect"),
    choices: [
      ...[2, 4, 8, 16, 128].map((count) => [count, entries(count)] as const),
      ...[4, 8, 16, 32, 64].map((size, place) => [-1 - place, kilobytes(size)] as const),
    ],
  }),
  "list-compress-depth": () => ({
    label: say("settings-compression-label"),
    effect: say("settings-compression-effect"),
    choices: [0, 1, 2, 3].map((nodes) => [nodes, say("settings-compression-choice", { nodes })] as const),
  }),
};

export default class SettingsMenus implements Panel {
  readonly element = createElement("div", "settings");
  readonly #viewer: Viewer;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw({ settings: { fill, defaultFill, depth, limits }, clients, sims }: Frame): void {
    const drawMenu = (parameter: keyof typeof MENUS, chosen: number, shown: string, usual: number, note?: unknown) => {
      const { label, effect, choices: offered } = MENUS[parameter]();
      const all = offered.some(([value]) => value === chosen) ? offered : [...offered, [chosen, shown] as const];
      const choices = all.map(
        ([value, text]) => [value, value === usual ? say("settings-defaultChoice", { choice: text }) : text] as const,
      );
      const send = (value: number) => this.#viewer.paste(`CONFIG SET ${parameter} ${value}`, freeClient(clients, sims));
      return html`
        <div class="button menu setting" data-parameter=${parameter} ?data-changed=${chosen !== usual}>
          <span aria-hidden="true">${say("settings-labelled", { label })} <b class="chevron">${shown}</b></span>
          ${note}
          ${drawSelect({ label, title: effect, choices, chosen }, send)}
        </div>`;
    };
    const isDefault = fill === defaultFill;
    const note = html`<span class="setting-note" ?data-changed=${!isDefault}>${isDefault ? say("settings-default") : say("settings-notDefault")}</span>`;
    const size = limits.entries === undefined ? kilobytes(limits.bytes / 1024) : entries(limits.entries);
    const sizes = drawMenu("list-max-listpack-size", fill, size, defaultFill, note);
    render(
      [sizes, drawMenu("list-compress-depth", depth, say("settings-compression-current", { depth }), 0)],
      this.element,
    );
  }
}

/** A client of the menus' own, since one that somebody types in may be blocked or in a transaction. */
function freeClient(clients: ClientView[], sims: SimView[]): string {
  const busy = clients.filter(({ role, waitingOn }) => role !== "console" || waitingOn.length > 0);
  const taken = [...busy, ...sims].map(({ name }) => name);
  return taken.includes(CLIENT) ? freeName(CLIENT, taken) : CLIENT;
}
