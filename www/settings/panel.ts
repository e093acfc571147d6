import { render } from "lit";
import { createElement } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import type { Frame } from "../wasm/listscope.js";
import { drawSettings } from "./menus.ts";

export { ReplayOffer } from "./replay-offer.ts";

/** The toolbar's menus. */
export class SettingsPanel implements Panel {
  readonly element = createElement("div", "settings");
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  draw(frame: Frame): void {
    render(drawSettings(frame, this.#session), this.element);
  }
}
