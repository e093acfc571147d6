// The menu for node size and compression. It only sends a CONFIG SET that could also be typed.

import { html, nothing, render } from "lit";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { entries } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import { freeName } from "../ui/free-name.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import type { ClientView, Frame, SettingsView, SimView } from "../wasm/listscope.js";

const CLIENT = "menu";

interface Setting {
  parameter: string;
  label: string;
  choices: (readonly [number, string])[];
  chosen: number;
  /** `chosen` in a few words. */
  shown: string;
  /** Redis's default. */
  usual: number;
}

export default class SettingsMenu implements Panel {
  readonly element = createElement("div", "settings");
  readonly #viewer: Viewer;
  #frame: Frame | undefined;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw(frame: Frame): void {
    const before = this.#frame?.settings;
    this.#frame = frame;
    if (before?.fill === frame.settings.fill && before.depth === frame.settings.depth) return;
    const settings = [nodeSizeOf(frame.settings), compressionOf(frame.settings)];
    const label = say("settings-label");
    const changes = drawChanges(settings);
    const menu = { label, face: changes ?? label, look: "action setting chevron" };
    render(
      html`
        ${drawMenu(menu, settings.map(this.#drawSetting))}
        <span class="setting setting-fixed">${changes ?? nothing}</span>`,
      this.element,
    );
  }

  readonly #drawSetting = ({ parameter, label, choices: offered, chosen, shown, usual }: Setting) => {
    const all = offered.some(([value]) => value === chosen) ? offered : [...offered, [chosen, shown] as const];
    const choices = all.map(
      ([value, choice]) => [value, value === usual ? say("settings-defaultChoice", { choice }) : choice] as const,
    );
    const heading = say("settings-heading", { label, parameter });
    return drawChoices({ heading, choices, chosen }, (value) => {
      const { clients = [], sims = [] } = this.#frame ?? {};
      this.#viewer.paste(`CONFIG SET ${parameter} ${value}`, freeClient(clients, sims));
    });
  };
}

/** What differs from Redis's defaults is always in sight, since the picture would otherwise mislead. */
function drawChanges(settings: Setting[]) {
  const changes = settings
    .filter(({ chosen, usual }) => chosen !== usual)
    .map(({ label, shown }) => say("settings-current", { label, value: shown }));
  if (changes.length === 0) return undefined;
  return html`<span class="clipped">${changes.join(" · ")}</span> <span class="badge">${say("settings-notDefault")}</span>`;
}

function nodeSizeOf({ fill, defaultFill, limits }: SettingsView): Setting {
  const kilobytes = (count: number) => say("settings-kilobytes", { count });
  return {
    parameter: "list-max-listpack-size",
    label: say("settings-nodeSize-label"),
    choices: [
      ...[2, 4, 8, 16, 128].map((count) => [count, entries(count)] as const),
      ...[4, 8, 16, 32, 64].map((size, place) => [-1 - place, kilobytes(size)] as const),
    ],
    chosen: fill,
    shown: limits.entries === undefined ? kilobytes(limits.bytes / 1024) : entries(limits.entries),
    usual: defaultFill,
  };
}

function compressionOf({ depth }: SettingsView): Setting {
  return {
    parameter: "list-compress-depth",
    label: say("settings-compression-label"),
    choices: [0, 1, 2, 3].map((nodes) => [nodes, say("settings-compression-choice", { nodes })] as const),
    chosen: depth,
    shown: say("settings-compression-current", { depth }),
    usual: 0,
  };
}

/** A client of the menu's own, since one that somebody types in may be blocked or in a transaction. */
function freeClient(clients: ClientView[], sims: SimView[]): string {
  const busy = clients.filter(({ role, waitingOn }) => role !== "console" || waitingOn.length > 0);
  const taken = [...busy, ...sims].map(({ name }) => name);
  return taken.includes(CLIENT) ? freeName(CLIENT, taken) : CLIENT;
}
