import { html, render, unsafeCSS } from "lit";
import { createElement } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import { ExplanationPanel } from "../explain/panel.ts";
import { ReplayOffer } from "../settings/replay-offer.ts";
import { strings } from "../strings/console.ts";
import type { Frame } from "../wasm/listscope.js";
import frameStyles from "./console.css?inline";
import inputStyles from "./input.css?inline";
import { CommandInput } from "./input.ts";
import logStyles from "./log.css?inline";
import { Log } from "./log.ts";
import { createOptions } from "./options.ts";
import { drawBlocked, drawPast, drawPlaying } from "./status.ts";
import { ClientTabs } from "./tabs.ts";

export const consoleStyles = unsafeCSS(frameStyles + logStyles + inputStyles);

/** One log for all clients, one input, and tabs that choose whose input it is. */
export class Console implements Panel {
  readonly element = createElement("div", "console", { role: "group", "aria-label": strings.console });
  readonly #session: Session;
  readonly #tabs: ClientTabs;
  readonly #log: Log;
  readonly #input: CommandInput;
  readonly #options: HTMLElement;
  readonly #explanation = new ExplanationPanel();
  readonly #offer: ReplayOffer;
  #blocked = false;
  #playing = false;

  constructor(session: Session) {
    this.#session = session;
    this.#tabs = new ClientTabs(session, () => this.#input.focus());
    this.#log = new Log({ send: this.#send, undo: (id) => session.act((core) => core.undoReset(id)) });
    const clear = () => this.#log.clear();
    this.#input = new CommandInput({
      send: this.#send,
      clear,
      interrupt: this.#interrupt,
      suggest: (text) => session.ask((core) => core.suggest(text)),
    });
    this.#options = createOptions(session, clear);
    this.#offer = new ReplayOffer(session, () => this.#input.focus());
  }

  draw(frame: Frame): void {
    this.#tabs.draw(frame);
    const waitingOn = this.#tabs.waitingOn(this.#tabs.selected);
    this.#blocked = waitingOn.length > 0;
    this.#playing = frame.playing !== undefined;
    this.#input.setClient(this.#tabs.selected);
    this.#explanation.draw(frame);
    this.#offer.draw(frame);
    render(
      html`
        ${this.#tabs.element}
        ${this.#log.element}
        <div class="console-foot">
          ${this.#explanation.element}
          ${this.#offer.element}
          <slot name="intro" ?hidden=${frame.timeline.rewound}></slot>
          ${drawPast(frame.timeline, () => this.#returnToNow(frame.timeline.end))}
          ${drawPlaying(frame.playing, this.#session)}
          ${drawBlocked(waitingOn, this.#stopWaiting)}
          ${this.#input.element}
          ${this.#options}
        </div>
        ${this.#explanation.announcer}`,
      this.element,
    );
    this.#log.draw(frame);
  }

  #returnToNow(end: number): void {
    this.#session.act((core) => core.seekTime(end));
    this.#input.focus();
  }

  readonly #send = (text: string) => {
    this.#session.act((core) => {
      // Someone who sends more has stopped watching the paste before it.
      if (this.#playing) core.hurry();
      if (text.trim()) core.paste(text, this.#tabs.selected);
    });
    this.#log.showLatest();
  };

  readonly #interrupt = (): boolean => {
    if (this.#blocked) this.#session.act((core) => core.interrupt(this.#tabs.selected));
    return this.#blocked;
  };

  readonly #stopWaiting = () => {
    this.#interrupt();
    // The button is about to go, and would take the focus with it.
    this.#input.focus();
  };
}
