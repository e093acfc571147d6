// List or Stream, in five steps, with a real server's figures beside ours.

import { html, nothing } from "lit";
import { say } from "../../strings/say.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawSlider } from "../parts.ts";
import { KINDS, type Kind } from "./measure.ts";
import plan from "./plan.json";
import real from "./real-server.json";
import { type Settings, STEPS } from "./steps.ts";

type Step = keyof typeof STEPS;

const ORDER = Object.keys(STEPS) as Step[];
const RANGES = {
  step: { least: 1, most: ORDER.length, isWhole: true },
  size: { least: Math.min(...plan.memory.sizes), most: 1 << 20, isWhole: true, stops: plan.memory.sizes },
  roundTrip: { least: 0.1, most: 100, stops: [0.1, 0.2, 0.5, 1, 1.5, 2.5, 3, 5] },
};

export class ListOrStreamLab extends Lab<Settings> {
  readonly #pictures = new Map<Step, unknown>();

  constructor() {
    super("list-or-stream", { step: 1, size: 64, roundTrip: 0.5 }, RANGES);
  }

  get #step(): Step {
    return ORDER[this.settings.step - 1] ?? "memory";
  }

  protected async compute(experiment: Experiment): Promise<void> {
    this.#pictures.set(this.#step, await STEPS[this.#step](this.settings, experiment));
  }

  protected view() {
    const [step, next] = [this.#step, ORDER[this.settings.step]];
    const drawTab = (other: Step, place: number) => html`
      <button type="button" class="card" aria-current=${other === step ? "step" : "false"} @click=${() => this.#go(other)}>
        <b>${place + 1}</b> ${say(`versus-${other}-name`)}
      </button>`;
    const drawChoice = (kind: Kind) =>
      html`<section class="card"><h2>${say(`versus-choose-${kind}`)}</h2><p>${say(`versus-choose-${kind}-when`)}</p></section>`;
    return html`
      <p class="lead">${say("versus-lead")}</p>
      <div class="steps row wraps" role="group" aria-label=${say("versus-steps")}>${ORDER.map(drawTab)}</div>
      <section class="card step">
        <h2>${say(`versus-${step}-question`)}</h2>
        <p class="note dim">${say(`versus-${step}-method`)}</p>
        ${step === "memory" ? this.#drawSlider("size", say("versus-bytes")) : nothing}
        ${step === "wakeUp" ? this.#drawSlider("roundTrip", say("labs-unit-ms")) : nothing}
        <div class="results">${this.#pictures.get(step) ?? html`<p class="note dim pending">${say("versus-measuring")}</p>`}</div>
        <div class="buttons row wraps">
          ${step === "enqueue" ? html`<button type="button" class="button" @click=${() => this.start()}>${say("versus-again")}</button>` : nothing}
          ${next ? html`<button type="button" class="button primary" @click=${() => this.#go(next)}>${say("versus-next", { step: say(`versus-${next}-name`) })}</button>` : nothing}
        </div>
      </section>
      ${next ? nothing : html`<div class="pair">${KINDS.map(drawChoice)}</div>`}
      <details class="note dim">
        <summary>${say("versus-realServer")}</summary>
        <p>${say("versus-realServer-method", real.setup)}</p>
      </details>`;
  }

  #drawSlider(name: "size" | "roundTrip", unit: string) {
    const words = { label: say(`versus-${name}`), unit };
    return drawSlider(RANGES[name], words, this.settings[name], (value) => this.change({ [name]: value }));
  }

  #go(step: Step): void {
    this.change({ step: ORDER.indexOf(step) + 1 });
    // The button that was pressed may be gone, and on a phone the new step starts out of sight.
    this.element.querySelector<HTMLElement>('[aria-current="step"]')?.focus();
  }
}
