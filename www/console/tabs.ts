import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { DEFAULT_CLIENT, type Viewer } from "../frames/viewer.ts";
import { number } from "../strings/format.ts";
import { inWords } from "../strings/messages.ts";
import { say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import { freeName } from "../ui/free-name.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import { type ClientView, checkClientName, type Frame } from "../wasm/listscope.js";

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The console's clients, and the choice of who types. */
export class ClientTabs {
  readonly element = createElement("div", "tabs row");
  readonly #viewer: Viewer;
  readonly #focusInput: () => void;
  /** Names without a connection: the engine opens one only for a client's first command. */
  readonly #added = new Set<string>();
  #connected = new Map<string, ClientView>();
  #selected = DEFAULT_CLIENT;
  readonly #list = createElement("div", "", { role: "tablist", "aria-label": say("console-tabs-label") });
  /** Some tabs are out of sight, so a menu lists them all. */
  #overflows = false;
  readonly #resizes = new ResizeObserver(() => {
    this.#overflows = this.#list.scrollWidth > this.#list.clientWidth;
    this.#viewer.invalidate();
  });
  /** The form for a new client, while it is open. */
  #form: { suggestion: string; problem?: string } | undefined;

  constructor(viewer: Viewer, focusInput: () => void) {
    this.#viewer = viewer;
    this.#focusInput = focusInput;
    this.#list.addEventListener("keydown", this.#moveByArrow);
    this.#resizes.observe(this.#list);
  }

  dispose(): void {
    this.#resizes.disconnect();
  }

  get selected(): string {
    return this.#selected;
  }

  /** Undefined until the selected client has connected. */
  get selectedView(): ClientView | undefined {
    return this.#connected.get(this.#selected);
  }

  draw({ clients, lines }: Frame): void {
    for (const line of lines.filter((line) => line.kind === "reset")) {
      this.#added.clear();
      // A transcript's title leaves the choice of who types alone; the Reset button does not.
      if (line.title === undefined) this.#selected = DEFAULT_CLIENT;
    }
    this.#connected = new Map(clients.filter(({ role }) => role === "console").map((client) => [client.name, client]));
    for (const name of this.#connected.keys()) this.#added.delete(name);
    this.#render();
  }

  get #names(): string[] {
    return [...new Set([DEFAULT_CLIENT, ...this.#connected.keys(), ...this.#added, this.#selected])];
  }

  #render(): void {
    const closable = this.#selected !== DEFAULT_CLIENT;
    const names = this.#names;
    this.element.toggleAttribute("data-overflows", this.#overflows);
    render(
      repeat(names, String, (name) => this.#drawTab(name)),
      this.#list,
    );
    render(
      html`
        ${this.#list}
        ${this.#overflows ? this.#drawAll(names) : nothing}
        <button type="button" class="tab row" aria-label=${say("console-tabs-addLabel")} aria-expanded=${this.#form !== undefined}
          @click=${this.#toggleForm}>${names.length > 1 ? "+" : say("console-tabs-add")}</button>
        ${closable ? drawAction("×", this.#closeSelected, say("console-tabs-closeLabel", { client: this.#selected })) : nothing}
        ${this.#drawForm()}`,
      this.element,
    );
  }

  #drawAll(names: string[]) {
    const label = say("console-tabs-all");
    const face = html`<span class="spoken-only">${label}</span> ${number(names.length)}`;
    const choices = names.map((name) => [name, name] as const);
    const items = drawChoices({ choices, chosen: this.#selected }, (name) => this.#typeAs(name));
    return drawMenu({ label, face, look: "tab all-clients chevron" }, items);
  }

  #drawTab(name: string) {
    const selected = name === this.#selected;
    const blocked = this.#connected.get(name)?.waitingOn.length;
    return html`
      <button type="button" class="tab row" role="tab" aria-selected=${selected} tabindex=${selected ? 0 : -1}
        @click=${() => this.#typeAs(name)}>
        ${name}${blocked ? html`<i class="blocked-mark" role="img" aria-label=${say("console-tabs-blocked")}></i>` : nothing}
      </button>`;
  }

  #drawForm() {
    if (!this.#form) return nothing;
    const { suggestion, problem } = this.#form;
    return html`
      <form class="new-client popup row wraps" @submit=${this.#add} @keydown=${this.#closeFormByEscape}>
        <input class="field" value=${suggestion} required aria-label=${say("console-tabs-name")} aria-invalid=${problem !== undefined}
          autocomplete="off" autocapitalize="off" spellcheck="false" />
        <button class="action">${say("console-tabs-confirm")}</button>
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      </form>`;
  }

  #select(name: string): void {
    this.#selected = name;
    this.#form = undefined;
    this.#render();
    this.#viewer.invalidate();
    const { offsetLeft = 0, offsetWidth = 0 } = this.#selectedTab ?? {};
    this.#list.scrollTo({ left: offsetLeft + (offsetWidth - this.#list.clientWidth) / 2 });
  }

  #typeAs(name: string): void {
    this.#select(name);
    this.#focusInput();
  }

  get #selectedTab(): HTMLElement | null {
    return this.element.querySelector('[aria-selected="true"]');
  }

  readonly #moveByArrow = (event: KeyboardEvent) => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const names = this.#names;
    this.#select(names.at((names.indexOf(this.#selected) + step) % names.length) ?? DEFAULT_CLIENT);
    this.#selectedTab?.focus({ preventScroll: true });
  };

  readonly #toggleForm = () => {
    this.#form = this.#form ? undefined : { suggestion: freeName("w", this.#names) };
    this.#render();
    const field = this.element.querySelector("input");
    field?.focus({ preventScroll: true });
    field?.select();
  };

  readonly #closeFormByEscape = (event: KeyboardEvent) => {
    if (event.key === "Escape") this.#typeAs(this.#selected);
  };

  readonly #add = (event: SubmitEvent) => {
    event.preventDefault();
    const name = this.element.querySelector("input")?.value.trim() ?? "";
    const problem = this.#names.includes(name) ? undefined : checkClientName(name);
    if (problem) {
      this.#form = { suggestion: name, problem: inWords(problem) };
      this.#render();
      return;
    }
    this.#added.add(name);
    this.#typeAs(name);
  };

  readonly #closeSelected = () => {
    const name = this.#selected;
    this.#added.delete(name);
    if (this.#connected.delete(name)) this.#viewer.control(`@remove ${name}`);
    this.#typeAs(DEFAULT_CLIENT);
  };
}
