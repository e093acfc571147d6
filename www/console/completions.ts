import { html, nothing, render } from "lit";
import { say } from "../strings/say.ts";
import { createElement } from "../ui/dom.ts";
import type { Completion } from "../wasm/listscope.js";
import { summaryOf } from "./command-help.ts";

/** Few enough to leave most of the log in view. The others slide in as one steps through them. */
const ROWS = 5;

/** The list above the input. The focus never enters it: the input steps through it, and shows the active line. */
export class CompletionList {
  readonly element = createElement("div", "completions popup", {
    id: "completions",
    role: "listbox",
    "aria-label": say("console-input-completions"),
    hidden: "",
  });
  readonly #pick: (line: string) => void;
  #items: Completion[] = [];
  #active: number | undefined;

  constructor(pick: (line: string) => void) {
    this.#pick = pick;
    // A click must leave the focus in the input.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get size(): number {
    return this.#items.length;
  }

  get activeId(): string | undefined {
    return this.#active === undefined ? undefined : optionId(this.#active);
  }

  show(items: Completion[]): void {
    this.#items = items;
    this.#active = undefined;
    this.#render();
  }

  /** Activates the next or the previous completion, round the ends, and returns its line. */
  step(by: 1 | -1): string | undefined {
    this.#active = ((this.#active ?? (by > 0 ? -1 : 0)) + by + this.size) % this.size;
    this.#render();
    return this.#items[this.#active]?.line;
  }

  #render(): void {
    const centred = (this.#active ?? 0) - Math.floor(ROWS / 2);
    const first = Math.max(0, Math.min(centred, this.size - ROWS));
    const options = this.#items.slice(first, first + ROWS).map((item, row) => this.#drawOption(item, first + row));
    render(options, this.element);
    this.element.hidden = this.size === 0;
  }

  #drawOption({ label, detail, topic, line }: Completion, index: number) {
    const marked = index === (this.#active ?? 0);
    const mark = this.#active === undefined ? "Tab" : `${index + 1}/${this.size}`;
    return html`
      <div class="row" role="option" id=${optionId(index)} aria-selected=${index === this.#active}
        aria-posinset=${index + 1} aria-setsize=${this.size} @click=${() => this.#pick(line)}>
        <b class="clipped">${label}</b> <span class="clipped">${summaryOf(topic, detail)}</span>
        ${marked ? html`<kbd aria-hidden="true">${mark}</kbd>` : nothing}
      </div>`;
  }
}

const optionId = (index: number) => `completion-${index}`;
