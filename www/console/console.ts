import { html, nothing, render } from "lit";
import { createElement } from "../element/dom.ts";
import { type LateContext, LatePanel } from "../element/late-panel.ts";
import type { Session } from "../element/session.ts";
import { strings } from "../strings/console.ts";
import type { Frame } from "../wasm/listscope.js";
import frameStyles from "./console.css?inline";
import inputStyles from "./input.css?inline";
import { CommandInput } from "./input.ts";
import logStyles from "./log.css?inline";
import { Log } from "./log.ts";
import { createOptions } from "./options.ts";
import { ScriptSwitch } from "./script-switch.ts";
import { drawBlocked, drawLuaDownload, drawPast, drawPaused, drawPlaying } from "./status.ts";
import { ClientTabs } from "./tabs.ts";

export const consoleStyles = frameStyles + logStyles + inputStyles;

/** One log for all clients, one input, and tabs that choose whose input it is. */
export class Console {
  readonly element = createElement("div", "console", { role: "group", "aria-label": strings.console, part: "console" });
  readonly #session: Session;
  readonly #tabs: ClientTabs;
  readonly #log: Log;
  readonly #input: CommandInput;
  readonly #options: HTMLElement;
  readonly #explanation: LatePanel;
  readonly #offer: LatePanel;
  readonly #script: ScriptSwitch;
  #blocked = false;
  #playing = false;

  constructor(context: LateContext) {
    const { session } = context;
    this.#session = session;
    this.#tabs = new ClientTabs(session, () => this.#input.focus());
    this.#log = new Log(session, this.#send);
    const clear = () => this.#log.clear();
    this.#input = new CommandInput({
      send: this.#send,
      clear,
      interrupt: this.#interrupt,
      suggest: (text) => session.ask((core) => core.suggest(text)),
    });
    this.#script = new ScriptSwitch(this.element, session, this.#send, () => this.#input.focus());
    this.#options = createOptions(session, clear);
    this.#explanation = new LatePanel("explanation", context);
    this.#offer = new LatePanel("offer", context);
  }

  draw(frame: Frame, explains: boolean): void {
    this.#tabs.draw(frame);
    const waitingOn = this.#tabs.waitingOn(this.#tabs.selected);
    this.#blocked = waitingOn.length > 0;
    this.#playing = frame.playing !== undefined;
    this.#input.setClient(this.#tabs.selected);
    if (explains) this.#explanation.prepare();
    // On a shared server, another element's commands are explained there.
    if (this.#session.isSpeaking || frame.lines.some(({ kind }) => kind === "reset")) this.#explanation.draw(frame);
    this.#offer.prepare();
    this.#offer.draw(frame);
    render(
      html`
        <div class="console-head">${this.#tabs.element}${this.#script.drawButton()}</div>
        ${this.#log.element}
        <div class="console-foot">
          ${explains ? this.#explanation.element : nothing}
          ${this.#offer.element}
          <slot name="intro" ?hidden=${frame.timeline.rewound}></slot>
          ${drawPast(frame.timeline, () => this.#returnToNow(frame.timeline.end))}
          ${drawPaused(frame.timeline, this.#resume)}
          ${drawLuaDownload(this.#session.waitingForLua)}
          ${drawPlaying(frame, this.#session)}
          ${drawBlocked(waitingOn, this.#stopWaiting)}
          ${this.#script.element ?? this.#input.element}
          ${this.#options}
        </div>
        ${explains ? this.#explanation.announcer : nothing}`,
      this.element,
    );
    this.#log.draw(frame);
    this.#script.draw(frame);
  }

  focus(): void {
    this.#input.focus();
  }

  clear(): void {
    this.#log.clear();
  }

  transcript(): string {
    return this.#log.transcript();
  }

  showLatest(): void {
    this.#log.showLatest();
  }

  #returnToNow(end: number): void {
    this.#session.act((core) => core.seekTime(end));
    this.#input.focus();
  }

  readonly #resume = () => {
    this.#session.act((core) => core.resume());
    this.#input.focus();
  };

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
