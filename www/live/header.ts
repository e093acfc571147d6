// What the page follows and how that stands, with the buttons that pause and share it.

import { html, nothing, render } from "lit";
import type { FrameLoop } from "../frames/frame-loop.ts";
import { drawHeader } from "../page/header.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";
import type { Connection } from "./connection.ts";
import { SaveDialog } from "./save-dialog.ts";

export class Header {
  readonly #element: HTMLElement;
  readonly #noticeElement = createElement("p", "live-notice", { role: "alert" });
  readonly #loop: FrameLoop;
  readonly #connection: Connection;
  readonly #dialog: SaveDialog;

  constructor(element: HTMLElement, loop: FrameLoop, connection: Connection) {
    this.#element = element;
    element.after(this.#noticeElement);
    this.#loop = loop;
    this.#connection = connection;
    this.#dialog = new SaveDialog(loop.engine);
  }

  draw({ clients, timeline: { rewound, speed } }: Frame): void {
    const { state, redisUrl } = this.#connection;
    const isLive = state === "live";
    const badge = isLive && rewound ? (speed > 0 ? "past" : "paused") : state;
    const count = clients.filter(({ role }) => role === "program").length;
    const toggle = () => this.#loop.act((wasm) => (rewound ? wasm.seekPresent() : wasm.setSpeed(0)));
    const pause = html`<button type="button" class="button" @click=${toggle}>${say(rewound ? "live-backToNow" : "live-pause")}</button>`;
    const server = html`
      <span class="live-badge" role="status" data-state=${badge}>${say(`live-badge-${badge}`)}</span>
      <div class="live-server">
        <code>${redisUrl}</code>
        ${isLive ? html`<span class="dim clipped">${say("live-connections", { count })}</span>` : nothing}
      </div>`;
    const share = html`<button type="button" class="button primary" @click=${() => this.#dialog.show()}>${say("share-share")}</button>`;
    render(drawHeader(server, [isLive ? pause : nothing, share]), this.#element);
    render(this.#notice(), this.#noticeElement);
  }

  #notice() {
    const { state, wasRefused } = this.#connection;
    if (state !== "connecting" && state !== "live") return say(`live-notice-${state}`);
    return wasRefused ? say("live-notice-refused") : nothing;
  }
}
