import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Panel, PanelContext } from "../frames/panel.ts";
import type { Viewer } from "../frames/viewer.ts";
import { number } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { createElement, drawAction } from "../ui/dom.ts";
import { chartStyles } from "../ui/line-chart.ts";
import { drawChoices, drawMenu } from "../ui/menu.ts";
import type { Frame, SimView } from "../wasm/listscope.js";
import { addClient } from "./add.ts";
import { drawSim } from "./card.ts";
import { drawCharts } from "./charts.ts";
import { drawCounts } from "./counts.ts";
import { Editor } from "./editor.ts";
import { RECIPES, type Recipe } from "./recipes.ts";
import styles from "./sims.css?inline";

/** How many cards are shown at first, and added by "Show more". One line can start a thousand clients. */
const PAGE_SIZE = 12;
const CHART_SECONDS = 60;

function drawAddMenu(add: (recipe: Recipe) => void) {
  const choices = RECIPES.map((recipe) => [recipe, say(`sims-recipes-${recipe}`)] as const);
  return drawMenu({ label: say("sims-addLabel"), face: say("sims-add") }, drawChoices({ choices }, add));
}

/** The simulated clients. Its buttons only send directives that could also be typed. */
export default class SimsPanel implements Panel {
  readonly element = createElement("div", "sims", { role: "group", "aria-label": say("sims-title") });
  readonly styles = chartStyles + styles;
  readonly #viewer: Viewer;
  #frame: Frame | undefined;
  #editor: Editor | undefined;
  #showsCharts = false;
  #shown = PAGE_SIZE;
  #isOpen = true;

  constructor({ viewer }: PanelContext) {
    this.#viewer = viewer;
  }

  draw(frame: Frame): void {
    this.#frame = frame;
    const { sims, now } = frame;
    const showsCharts = this.#showsCharts && this.#isOpen;
    const jobs = sims.length > 0 ? this.#viewer.ask((wasm) => wasm.jobs(showsCharts ? CHART_SECONDS : 0)) : undefined;
    if (sims.length === 0) this.#editor = undefined;
    const charts = showsCharts && jobs ? drawCharts(jobs, CHART_SECONDS) : nothing;
    const body = () => this.#editor?.view() ?? html`${charts}${this.#drawCards(sims, now)}`;
    this.element.toggleAttribute("data-tall", this.#isOpen && (showsCharts || this.#editor !== undefined));
    render(
      html`
        <div class="sims-heading row wraps">
          ${sims.length > 0 ? this.#drawToggle(sims.length) : html`<b>${say("sims-title")}</b>`}
          ${jobs ? drawCounts(jobs.whole.counts) : nothing}
          <div class="sims-actions row">
            ${jobs ? html`<button type="button" class="action" aria-pressed=${showsCharts} @click=${this.#toggleCharts}>${say("sims-charts-toggle")}</button>` : nothing}
            ${drawAddMenu(this.#add)}
          </div>
        </div>
        ${sims.length > 0 && this.#isOpen ? html`<div class="sims-cards">${body()}</div>` : nothing}`,
      this.element,
    );
  }

  #drawToggle(count: number) {
    const toggle = () => this.#setOpen(!this.#isOpen);
    return html`
      <button type="button" class="chevron" aria-expanded=${this.#isOpen} @click=${toggle}>
        <b>${say("sims-title")}</b> <span class="sims-count dim">${number(count)}</span>
      </button>`;
  }

  #setOpen(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.#viewer.invalidate();
  }

  #drawCards(sims: SimView[], now: number) {
    const cards = repeat(
      sims.slice(0, this.#shown),
      ({ name }) => name,
      (sim) =>
        drawSim(sim, now, (control) =>
          control === "edit" ? this.#edit(sim) : this.#viewer.control(`@${control} ${sim.name}`),
        ),
    );
    const unshown = sims.length - this.#shown;
    const more = () =>
      html`<p class="sims-more dim">${say("sims-unshown", { count: unshown })} ${drawAction(say("sims-showMore"), this.#showMore)}</p>`;
    return html`${cards}${unshown > 0 ? more() : nothing}`;
  }

  readonly #add = (recipe: Recipe) => {
    if (this.#frame) addClient(this.#viewer, recipe, this.#frame);
    this.#setOpen(true);
  };

  readonly #toggleCharts = () => {
    this.#showsCharts = !(this.#showsCharts && this.#isOpen);
    this.#setOpen(true);
  };

  #edit(sim: SimView): void {
    const close = () => {
      this.#editor = undefined;
      this.#viewer.invalidate();
    };
    this.#editor = new Editor(this.#viewer, sim, () => this.#frame?.sims ?? [], close);
    this.#viewer.invalidate();
  }

  readonly #showMore = () => {
    this.#shown += PAGE_SIZE;
    this.#viewer.invalidate();
  };
}
