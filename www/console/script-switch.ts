import { html } from "lit";
import { OnDemand } from "../element/on-demand.ts";
import type { Session } from "../element/session.ts";
import type { ScriptEditor } from "../script-editor/editor.ts";
import { strings } from "../strings/console.ts";
import type { Frame } from "../wasm/listscope.js";

const editors = new OnDemand(() => import("../script-editor/editor.ts"));

/** Opens the script editor in the place of the command line. */
export class ScriptSwitch {
  readonly #place: Element;
  readonly #session: Session;
  readonly #send: (text: string) => void;
  readonly #focusInput: () => void;
  #editor: ScriptEditor | undefined;
  #isOpen = false;
  #movesFocus = false;

  constructor(place: Element, session: Session, send: (text: string) => void, focusInput: () => void) {
    this.#place = place;
    this.#session = session;
    this.#send = send;
    this.#focusInput = focusInput;
  }

  /** The editor, while it is open. */
  get element(): HTMLElement | undefined {
    return this.#isOpen ? this.#editor?.element : undefined;
  }

  drawButton() {
    return html`<button type="button" class="tab" aria-expanded=${this.#isOpen} @click=${() => this.#show(!this.#isOpen)}>${strings.script}</button>`;
  }

  /** Call after the console has rendered. */
  draw(frame: Frame): void {
    this.#editor?.draw(frame);
    if (this.#movesFocus && this.#isOpen) this.#editor?.focus();
    else if (this.#movesFocus) this.#focusInput();
    this.#movesFocus = false;
  }

  #show(isOpen: boolean): void {
    const loaded = editors.get(this.#place, () => this.#show(isOpen));
    if (!loaded) return;
    this.#editor ??= new loaded.ScriptEditor({ send: this.#send, close: () => this.#show(false) });
    this.#isOpen = isOpen;
    this.#movesFocus = true;
    this.#session.invalidate();
  }
}
