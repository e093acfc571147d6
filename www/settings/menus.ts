// The menus for node size and compression. They only send a CONFIG SET that could also be typed.

import { html, nothing, render } from "lit";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { strings } from "../strings/settings.ts";
import { createElement } from "../ui/dom.ts";
import { freeName } from "../ui/free-name.ts";
import type { ClientView, Frame, SimView } from "../wasm/listscope.js";

interface Menu {
  parameter: string;
  words: { label: string; effect: string };
  value: number;
  shown: string;
  defaultValue: number;
  choices: Map<number, string>;
}

const { nodeSize, compression } = strings;

const CLIENT = "menu";
const NODE_SIZES = new Map([
  ...[2, 4, 8, 16, 128].map((count) => [count, nodeSize.entries(count)] as const),
  ...[4, 8, 16, 32, 64].map((size, place) => [-1 - place, nodeSize.kilobytes(size)] as const),
]);
const DEPTHS = new Map([0, 1, 2, 3].map((depth) => [depth, compression.choice(depth)]));

export default class SettingsMenus implements Panel {
  readonly element = createElement("div", "settings");
  readonly #viewer: Viewer;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw(frame: Frame): void {
    render(drawSettings(frame, this.#viewer), this.element);
  }
}

function drawSettings({ settings, clients, sims }: Frame, viewer: Viewer) {
  const { fill, defaultFill, depth, limits } = settings;
  const send = (command: string) => viewer.paste(command, freeClient(clients, sims));
  const isDefault = fill === defaultFill;
  const note = html`<span class="setting-note" ?data-changed=${!isDefault}>${isDefault ? strings.default : strings.notDefault}</span>`;
  const sizes: Menu = {
    parameter: "list-max-listpack-size",
    words: nodeSize,
    value: fill,
    shown: nodeSize.current(limits),
    defaultValue: defaultFill,
    choices: NODE_SIZES,
  };
  const depths: Menu = {
    parameter: "list-compress-depth",
    words: compression,
    value: depth,
    shown: compression.current(depth),
    defaultValue: 0,
    choices: DEPTHS,
  };
  return html`${drawMenu(sizes, send, note)}${drawMenu(depths, send, nothing)}`;
}

function drawMenu(menu: Menu, send: (command: string) => void, note: unknown) {
  const { parameter, words, value, shown, defaultValue, choices } = menu;
  const all = choices.has(value) ? [...choices] : [...choices, [value, shown] as const];
  const drawChoice = ([choice, text]: readonly [number, string]) =>
    html`<option value=${choice} .selected=${choice === value}>${choice === defaultValue ? strings.defaultChoice(text) : text}</option>`;
  const change = ({ target }: { target: HTMLSelectElement }) => send(`CONFIG SET ${parameter} ${target.value}`);
  return html`
    <div class="button menu setting" data-parameter=${parameter} ?data-changed=${value !== defaultValue}>
      <span aria-hidden="true">${strings.labelled(words.label)} <b class="chevron">${shown}</b></span>
      ${note}
      <select aria-label=${words.label} title=${words.effect} @change=${change}>${all.map(drawChoice)}</select>
    </div>`;
}

/** A client of the menus' own, since one that somebody types in may be blocked or in a transaction. */
function freeClient(clients: ClientView[], sims: SimView[]): string {
  const busy = clients.filter(({ role, waitingOn }) => role !== "console" || waitingOn.length > 0);
  const taken = [...busy, ...sims].map(({ name }) => name);
  return taken.includes(CLIENT) ? freeName(CLIENT, taken) : CLIENT;
}
