import { html, render, unsafeCSS } from "lit";
import { createElement } from "../element/dom.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import { strings } from "../strings/console.ts";
import type { Frame } from "../wasm/listscope.js";
import frameStyles from "./console.css?inline";
import inputStyles from "./input.css?inline";
import { CommandInput } from "./input.ts";
import logStyles from "./log.css?inline";
import { Log } from "./log.ts";
import { createOptions } from "./options.ts";
import { drawBlocked, drawPlaying } from "./status.ts";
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
  }

  draw(frame: Frame): void {
    this.#tabs.draw(frame);
    const waitingOn = this.#tabs.waitingOn(this.#tabs.selected);
    this.#blocked = waitingOn.length > 0;
    this.#playing = frame.playing !== undefined;
    this.#input.setClient(this.#tabs.selected);
    render(
      html`
        ${this.#tabs.element}
        ${this.#log.element}
        <div class="console-foot">
          <slot name="intro"></slot>
          ${drawPlaying(frame.playing, this.#session)}
          ${drawBlocked(waitingOn, this.#stopWaiting)}
          ${this.#input.element}
          ${this.#options}
        </div>`,
      this.element,
    );
    this.#log.draw(frame);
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
