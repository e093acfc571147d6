import { html, nothing, render } from "lit";
import { createElement } from "../element/dom.ts";
import { strings } from "../strings/console.ts";
import type { Completion } from "../wasm/listscope.js";

/** The list above the input. The focus never enters it: the input steps through it, and shows the active line. */
export class CompletionList {
  readonly element = createElement("div", "completions", {
    id: "completions",
    role: "listbox",
    "aria-label": strings.input.completions,
    tabindex: "-1",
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
    const nextByTab = this.#active === undefined ? 0 : undefined;
    const options = this.#items.map(
      ({ label, detail, line }, index) => html`
        <div role="option" id=${optionId(index)} aria-selected=${index === this.#active} @click=${() => this.#pick(line)}>
          <b>${label}</b> <span>${detail}</span>
          ${index === nextByTab ? html`<kbd aria-hidden="true">${strings.input.completionKey}</kbd>` : nothing}
        </div>`,
    );
    render(options, this.element);
    this.element.hidden = this.size === 0;

    // Not scrollIntoView, which would scroll the host page too.
    const option = this.element.children[this.#active ?? 0];
    if (option instanceof HTMLElement) {
      this.element.scrollTop = option.offsetTop - (this.element.clientHeight - option.offsetHeight) / 2;
    }
  }
}

const optionId = (index: number) => `completion-${index}`;
