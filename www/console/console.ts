import { html, nothing, render } from "lit";
import type { Viewer } from "../frames/viewer.ts";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { Frame } from "../wasm/listscope.js";
import layoutStyles from "./console.css?inline";
import inputStyles from "./input.css?inline";
import { CommandInput } from "./input.ts";
import logStyles from "./log.css?inline";
import { Log } from "./log.ts";
import { LogOptions } from "./options.ts";
import editorStyles from "./script/editor.css?inline";
import { ScriptEditor } from "./script/editor.ts";
import { drawLuaDownload, drawOccupation, drawPast, drawPaused, drawPlaying } from "./status.ts";
import { ClientTabs } from "./tabs.ts";

export const consoleStyles = layoutStyles + logStyles + inputStyles + editorStyles;

/** One log for all clients, one input, and tabs that choose whose input it is. */
export class Console {
  readonly element = createElement("div", "console", {
    role: "group",
    "aria-label": say("console-console"),
    part: "console",
  });
  readonly #viewer: Viewer;
  readonly #tabs: ClientTabs;
  readonly #log: Log;
  readonly #options: LogOptions;
  readonly #input: CommandInput;
  #editor: ScriptEditor | undefined;
  /** The editor stands in the place of the command line. */
  #isEditing = false;
  #movesFocus = false;
  /** The selected client is blocked, subscribed or monitoring, which Esc ends. */
  #isOccupied = false;
  #playing = false;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    this.#tabs = new ClientTabs(viewer, () => this.#input.focus());
    this.#log = new Log(viewer, this.#send);
    this.#options = new LogOptions(viewer, () => this.clear());
    this.#input = new CommandInput({
      send: this.#send,
      clear: () => this.clear(),
      interrupt: this.#interrupt,
      suggest: (text) => viewer.ask((wasm) => wasm.suggest(text, this.#tabs.selectedView?.database ?? 0)),
    });
  }

  /** `notes` stand above the input, `announcer` out of sight, and `options` at the end of the menu. */
  draw(frame: Frame, { notes, announcer, options }: Record<"notes" | "announcer" | "options", unknown>): void {
    this.#tabs.draw(frame);
    const client = this.#tabs.selectedView;
    const occupation = client && drawOccupation(client, this.#stopWaiting);
    this.#isOccupied = occupation !== undefined;
    this.#playing = frame.playing !== undefined;
    this.#input.setClient(this.#tabs.selected, client?.state ?? "");
    // A served page cannot branch, so it takes input only at the present.
    const { following, rewound } = frame.timeline;
    const entry = (this.#isEditing && this.#editor) || this.#input;
    render(
      html`
        <div class="console-head">
          ${this.#tabs.element}
          <button type="button" class="tab row" aria-expanded=${this.#isEditing} @click=${this.#toggleEditor}>${say("console-script")}</button>
          ${this.#options.draw(options)}
        </div>
        ${this.#log.element}
        <div class="console-foot">
          ${notes}
          <slot name="intro" ?hidden=${frame.timeline.rewound}></slot>
          ${drawPast(frame.timeline, this.#returnToNow)}
          ${drawPaused(frame.timeline, this.#resume)}
          ${drawLuaDownload(this.#viewer.waitingForLua)}
          ${drawPlaying(frame, this.#viewer, this.#stopPlaying)}
          ${following && rewound ? nothing : [occupation, entry.element]}
        </div>
        ${announcer}`,
      this.element,
    );
    this.#log.draw(frame);
    if (this.#isEditing) this.#editor?.draw(frame);
    if (this.#movesFocus) entry.focus();
    this.#movesFocus = false;
  }

  dispose(): void {
    this.#tabs.dispose();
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

  readonly #returnToNow = () => {
    this.#movesFocus = true;
    this.#viewer.act((wasm) => wasm.seekPresent());
  };

  readonly #toggleEditor = () => {
    this.#editor ??= new ScriptEditor({ send: this.#send, close: this.#toggleEditor });
    this.#isEditing = !this.#isEditing;
    if (this.#isEditing) this.#editor.opened();
    this.#movesFocus = true;
    this.#viewer.invalidate();
  };

  readonly #resume = () => {
    this.#viewer.act((wasm) => wasm.resume());
    this.#input.focus();
  };

  readonly #stopPlaying = () => {
    this.#movesFocus = true;
    this.#viewer.act((wasm) => wasm.cancel());
  };

  readonly #send = (text: string) => {
    // Someone who sends more has stopped watching the paste before it.
    if (this.#playing) this.#viewer.act((wasm) => wasm.hurry());
    if (text.trim()) this.#viewer.paste(text, this.#tabs.selected);
    this.#log.showLatest();
    return this.#tabs.selected;
  };

  readonly #interrupt = (): boolean => {
    const client = this.#tabs.selected;
    if (this.#isOccupied) this.#viewer.act((wasm) => wasm.interrupt(client));
    return this.#isOccupied;
  };

  readonly #stopWaiting = () => {
    this.#interrupt();
    // The button is about to go, and would take the focus with it.
    this.#input.focus();
  };
}
