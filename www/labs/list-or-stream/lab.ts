// List or Stream, in five steps, with a real server's figures beside ours.

import { html, nothing } from "lit";
import { bytes, delay } from "../../strings/format.ts";
import { strings } from "../../strings/lab-list-or-stream.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawSlider, type Slider } from "../parts.ts";
import plan from "./plan.json";
import real from "./real-server.json";
import { type Settings, STEPS } from "./steps.ts";

type Step = keyof typeof STEPS;

const ORDER = Object.keys(STEPS) as Step[];
const SLIDERS: Partial<Record<Step, [keyof Settings, Slider]>> = {
  memory: ["size", { label: strings.size, stops: plan.memory.sizes, format: (size) => bytes(size, 1024) }],
  wakeUp: ["roundTrip", { label: strings.roundTrip, stops: [0.1, 0.2, 0.5, 1, 1.5, 2.5, 3, 5], format: delay }],
};

export class ListOrStreamLab extends Lab {
  #step: Step = "memory";
  #settings: Settings = { size: 64, roundTrip: 0.5 };
  readonly #pictures = new Map<Step, unknown>();

  protected async compute(experiment: Experiment): Promise<void> {
    this.#pictures.set(this.#step, await STEPS[this.#step](this.#settings, experiment));
  }

  protected view() {
    const step = this.#step;
    const { question, method } = strings.steps[step];
    const next = ORDER[ORDER.indexOf(step) + 1];
    const drawTab = (other: Step, place: number) => html`
      <button type="button" class="card" aria-current=${other === step ? "step" : "false"} @click=${() => this.#go(other)}>
        <b>${place + 1}</b> ${strings.steps[other].name}
      </button>`;
    return html`
      <p class="lead dim">${strings.lead}</p>
      <div class="steps row wraps" role="group" aria-label=${strings.stepsLabel}>${ORDER.map(drawTab)}</div>
      <section class="card step">
        <h2>${question}</h2>
        <p class="note dim">${method}</p>
        ${this.#drawSlider()}
        <div class="results">${this.#pictures.get(step) ?? html`<p class="note dim pending">${strings.measuring}</p>`}</div>
        <div class="buttons row wraps">
          ${step === "enqueue" ? html`<button type="button" class="button" @click=${() => this.start()}>${strings.again}</button>` : nothing}
          ${next ? html`<button type="button" class="button primary" @click=${() => this.#go(next)}>${strings.next(strings.steps[next].name)}</button>` : nothing}
        </div>
      </section>
      ${next ? nothing : this.#drawChoice()}
      <p class="note dim">${strings.realServer(real)}</p>`;
  }

  #drawSlider() {
    const [name, slider] = SLIDERS[this.#step] ?? [];
    if (!name || !slider) return nothing;
    return drawSlider(slider, this.#settings[name], (value) => {
      this.#settings = { ...this.#settings, [name]: value };
      void this.start();
    });
  }

  #drawChoice() {
    return html`<div class="pair">${strings.choices.map(([title, text]) => html`<section class="card"><h2>${title}</h2><p>${text}</p></section>`)}</div>`;
  }

  #go(step: Step): void {
    this.#step = step;
    void this.start();
    // The button that was pressed may be gone, and on a phone the new step starts out of sight.
    this.element.querySelector<HTMLElement>('[aria-current="step"]')?.focus();
  }
}
