import { html, nothing, render, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { adoptStyles } from "../element/adopt-styles.ts";
import { createElement, drawAction } from "../element/dom.ts";
import { awaitPart } from "../element/on-demand.ts";
import type { Session } from "../element/session.ts";
import type { Panel } from "../element/workbench.ts";
import { number } from "../strings/format.ts";
import { type Recipe, strings } from "../strings/sims.ts";
import type { Frame, SimView } from "../wasm/listscope.js";
import { drawSim } from "./card.ts";
import { drawCounts } from "./counts.ts";
import type { Editor } from "./editor.ts";
import styles from "./sims.css?inline";

export const simsStyles = unsafeCSS(styles);

/** How many cards are shown at first, and added by "Show more". One line can start a thousand clients. */
const PAGE_SIZE = 12;
const CHART_SECONDS = 60;

type Extras = typeof import("./extras.ts");

/** The simulated clients. Its buttons only send directives that could also be typed. */
export class SimsPanel implements Panel {
  readonly element = createElement("div", "sims", { role: "group", "aria-label": strings.title });
  readonly #session: Session;
  #frame: Frame | undefined;
  #extras: Extras | undefined;
  #editor: Editor | undefined;
  #showsCharts = false;
  #shown = PAGE_SIZE;
  #isOpen = true;

  constructor(session: Session) {
    this.#session = session;
  }

  draw(frame: Frame): void {
    this.#frame = frame;
    const { sims, now } = frame;
    const showsCharts = this.#showsCharts && this.#isOpen;
    const jobs = sims.length > 0 ? this.#session.ask((core) => core.jobs(showsCharts ? CHART_SECONDS : 0)) : undefined;
    if (sims.length === 0) this.#editor = undefined;
    const charts = showsCharts && jobs ? this.#extras?.drawCharts(jobs, CHART_SECONDS) : nothing;
    const body = () => this.#editor?.view() ?? html`${charts}${this.#drawCards(sims, now)}`;
    this.element.toggleAttribute("data-tall", this.#isOpen && (showsCharts || this.#editor !== undefined));
    render(
      html`
        <div class="sims-heading">
          ${sims.length > 0 ? this.#drawToggle(sims.length) : html`<b>${strings.title}</b>`}
          ${jobs ? drawCounts(jobs.whole.counts) : nothing}
          <div class="sims-actions">
            ${jobs ? html`<button type="button" class="action" aria-pressed=${showsCharts} @click=${this.#toggleCharts}>${strings.charts}</button>` : nothing}
            ${this.#drawAddMenu()}
          </div>
        </div>
        ${sims.length > 0 && this.#isOpen ? html`<div class="sims-cards">${body()}</div>` : nothing}`,
      this.element,
    );
  }

  #drawAddMenu() {
    const drawOption = ([recipe, name]: [string, string]) => html`<option value=${recipe}>${name}</option>`;
    return html`
      <div class="action menu">
        <span aria-hidden="true">${strings.add}</span>
        <select aria-label=${strings.addLabel} @change=${this.#add}>
          <option value="" disabled selected>${strings.addLabel}</option>
          ${Object.entries(strings.recipes).map(drawOption)}
        </select>
      </div>`;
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
      (sim) =>
        drawSim(sim, now, (control) =>
          control === "edit" ? this.#edit(sim) : this.#control(`@${control} ${sim.name}`),
        ),
    );
    const unshown = sims.length - this.#shown;
    const more = () =>
      html`<p class="sims-more">${strings.unshown(unshown)} ${drawAction(strings.showMore, this.#showMore)}</p>`;
    return html`${cards}${unshown > 0 ? more() : nothing}`;
  }

  async #withExtras(use: (extras: Extras) => void): Promise<void> {
    this.#extras ??= await awaitPart(this.element, import("./extras.ts"));
    if (this.#extras) {
      adoptStyles(this.element, this.#extras.styles);
      use(this.#extras);
    }
    this.#setOpen(true);
  }

  readonly #add = ({ target }: { target: HTMLSelectElement }) => {
    const recipe = target.value as Recipe;
    target.value = "";
    void this.#withExtras(({ addClient }) =>
      this.#session.act((core) => this.#frame && addClient(core, recipe, this.#frame)),
    );
  };

  readonly #toggleCharts = () =>
    this.#withExtras(() => {
      this.#showsCharts = !(this.#showsCharts && this.#isOpen);
    });

  #edit(sim: SimView): void {
    const close = () => {
      this.#editor = undefined;
      this.element.querySelector("button")?.focus();
      this.#session.invalidate();
    };
    void this.#withExtras(({ Editor }) => {
      this.#editor = new Editor(this.#session, sim, () => this.#frame?.sims ?? [], close);
    });
  }

  #control(directive: string): void {
    this.#session.act((core) => core.control(directive));
  }

  readonly #showMore = () => {
    this.#shown += PAGE_SIZE;
    this.#session.invalidate();
  };
}
