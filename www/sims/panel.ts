import { html, nothing, render, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { createElement, drawAction } from "../element/dom.ts";
import { freeName } from "../element/free-name.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import { number } from "../strings/format.ts";
import { strings } from "../strings/sims.ts";
import type { Frame, SimView } from "../wasm/listscope.js";
import { drawSim } from "./card.ts";
import { clientBlock, KEY_PATTERN, type Recipe } from "./recipes.ts";
import styles from "./sims.css?inline";

export const simsStyles = unsafeCSS(styles);

/** How many cards are shown at first, and added by "Show more". One line can start a thousand clients. */
const PAGE_SIZE = 12;

/** The simulated clients. Its buttons only send directives that could also be typed. */
export class SimsPanel implements Panel {
  readonly element = createElement("div", "sims", { role: "group", "aria-label": strings.title });
  readonly #key = createElement("input", "field", {
    value: "jobs",
    required: "",
    pattern: KEY_PATTERN,
    title: strings.keyRule,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  readonly #session: Session;
  #takenNames: string[] = [];
  #shown = PAGE_SIZE;
  #isOpen = true;

  constructor(session: Session) {
    this.#session = session;
  }

  draw({ sims, clients, now }: Frame): void {
    this.#takenNames = [...sims, ...clients].map(({ name }) => name);
    const drawAdd = (recipe: Recipe) =>
      drawAction(strings.add[recipe], () => this.#add(recipe), strings.addLabel[recipe]);
    render(
      html`
        <div class="sims-heading">
          ${sims.length > 0 ? this.#drawToggle(sims.length) : html`<b>${strings.title}</b>`}
          <div class="sims-add">${drawAdd("producer")} ${drawAdd("worker")} <label>${strings.key} ${this.#key}</label></div>
        </div>
        ${sims.length > 0 && this.#isOpen ? this.#drawCards(sims, now) : nothing}`,
      this.element,
    );
  }

  #drawToggle(count: number) {
    const toggle = () => this.#setOpen(!this.#isOpen);
    return html`
      <button type="button" class="chevron" aria-expanded=${this.#isOpen} @click=${toggle}>
        <b>${strings.title}</b> <span class="sims-count">${number(count)}</span>
      </button>`;
  }

  #setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#session.invalidate();
  }

  #drawCards(sims: SimView[], now: number) {
    const cards = repeat(
      sims.slice(0, this.#shown),
      ({ name }) => name,
      (sim) => drawSim(sim, now, (control) => this.#control(`@${control} ${sim.name}`)),
    );
    const unshown = sims.length - this.#shown;
    const more = () =>
      html`<p class="sims-more">${strings.unshown(unshown)} ${drawAction(strings.showMore, this.#showMore)}</p>`;
    return html`<div class="sims-cards">${cards}${unshown > 0 ? more() : nothing}</div>`;
  }

  #add(recipe: Recipe): void {
    if (!this.#key.reportValidity()) return;
    const name = freeName(`${recipe}-`, this.#takenNames);
    this.#takenNames.push(name);
    this.#setOpen(true);
    this.#control(clientBlock(recipe, name, this.#key.value));
  }

  #control(directive: string): void {
    this.#session.act((core) => core.control(directive));
  }

  readonly #showMore = () => {
    this.#shown += PAGE_SIZE;
    this.#session.invalidate();
  };
}
