import { html, nothing, render } from "lit";
import { eventsOf, factOf } from "../frames/actions.ts";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import type { Frame, SettingsView } from "../wasm/listscope.js";

/** How many keys are looked at in search of a list. */
const KEYS_SEARCHED = 200;

/** After a list setting has changed, offers to build the existing lists again under it. */
export default class ReplayOffer implements Panel {
  readonly element = createElement("div", "replay-offer", { "aria-live": "polite" });
  readonly #viewer: Viewer;
  readonly #focusInput: () => void;
  #settings: SettingsView | undefined;
  #isOpen = false;

  constructor({ viewer, focusInput }: PanelContext) {
    this.#viewer = viewer;
    this.#focusInput = focusInput;
  }

  draw(frame: Frame): void {
    const { settings, timeline, lines } = frame;
    const before = this.#settings ?? settings;
    const hasChanged = settings.fill !== before.fill || settings.depth !== before.depth;
    this.#settings = settings;
    if (timeline.rewound || lines.some(({ kind }) => kind === "reset" || kind === "replayed")) this.#isOpen = false;
    else if (hasChanged && lines.some(({ kind }) => kind === "command")) this.#isOpen = this.#hasOlderLists(frame);
    render(this.#isOpen ? this.#drawOffer(timeline.dropped) : nothing, this.element);
  }

  #hasOlderLists({ activity: { actions } }: Frame): boolean {
    const since = actions.slice(actions.findLastIndex((action) => factOf(action, "listSettingsChanged")) + 1);
    const newer = new Set(since.flatMap((action) => eventsOf(action, "keyCreated").map(({ key }) => key)));
    const keys = this.#viewer.ask((wasm) => wasm.keys(0, KEYS_SEARCHED))?.keys ?? [];
    return keys.some(({ view: { key, value } }) => value.kind === "list" && !newer.has(key));
  }

  #drawOffer(isImpossible: boolean) {
    return html`
      <div class="note callout">
        ${say("settings-offer-text")} ${isImpossible ? say("settings-offer-impossible") : drawAction(say("settings-offer-replay"), this.#replay)}
        <span class="dismiss">${drawAction("×", this.#close, say("settings-offer-dismissLabel"))}</span>
      </div>`;
  }

  readonly #replay = () => {
    this.#viewer.act((wasm) => wasm.replay());
    this.#close();
  };

  readonly #close = () => {
    this.#isOpen = false;
    this.#viewer.invalidate();
    this.#focusInput();
  };
}
