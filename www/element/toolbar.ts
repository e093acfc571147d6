import { html, render } from "lit";
import { drawSettings } from "../settings/menus.ts";
import { strings } from "../strings/element.ts";
import type { Frame } from "../wasm/listscope.js";
import { createElement } from "./dom.ts";
import type { Session } from "./session.ts";
import type { Panel } from "./workbench.ts";

/** What concerns the whole server: its settings, and Reset. */
export class Toolbar implements Panel {
  readonly element = createElement("div", "toolbar");
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  draw(frame: Frame): void {
    render(
      html`
        <slot name="brand"></slot>
        ${drawSettings(frame, this.#session)}
        <button type="button" class="button" title=${strings.resetEffect} @click=${this.#reset}>${strings.reset}</button>
        <slot name="actions"></slot>`,
      this.element,
    );
  }

  readonly #reset = () => this.#session.act((core) => core.reset());
}
