// Queue designs side by side: the same arrivals and the same crashes for each.

import { html } from "lit";
import { delay, number } from "../../strings/format.ts";
import { strings } from "../../strings/lab-queues.ts";
import { strings as shared } from "../../strings/labs.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawBasis, drawScroller, drawSlider, type Slider } from "../parts.ts";
import { type Conditions, RESTART_MS } from "./designs.ts";
import { drawCards, drawCharts, drawTable, saveOutcomes } from "./results.ts";
import { ARRIVAL_SECONDS, DRAIN_SECONDS, type Outcome, runDesigns } from "./run.ts";

const { sliders } = strings;

const SLIDERS: [keyof Conditions, Slider][] = [
  ["rate", { label: sliders.rate, stops: [1, 2, 5, 10, 16, 20, 25, 40, 50, 80, 100, 200], format: strings.perSecond }],
  ["workers", { label: sliders.workers, stops: [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32], format: number }],
  ["work", { label: sliders.work, stops: [5, 10, 20, 50, 100, 150, 200, 300, 500, 1000, 2000], format: delay }],
  [
    "uptime",
    {
      label: sliders.uptime,
      stops: [Infinity, 300_000, 120_000, 60_000, 30_000, 10_000, 5000],
      format: strings.uptime,
    },
  ],
  ["poll", { label: sliders.poll, stops: [10, 50, 100, 250, 500, 1000, 2000], format: delay }],
  ["timeout", { label: sliders.timeout, stops: [250, 500, 1000, 2000, 5000, 10_000], format: delay }],
];

export class QueuesLab extends Lab {
  #conditions: Conditions = { rate: 16, workers: 4, work: 150, uptime: 30_000, poll: 500, timeout: 1000, seed: 1 };
  /** The last run that came to its end. It stays in sight during the next. */
  #last: { conditions: Conditions; outcomes: Outcome[] } | undefined;

  protected async compute(experiment: Experiment): Promise<void> {
    const conditions = this.#conditions;
    this.#last = { conditions, outcomes: await runDesigns(conditions, experiment) };
  }

  protected view() {
    const conditions = this.#conditions;
    const { rate, work, workers, uptime, seed } = conditions;
    const load = ((rate * work) / 1000 / workers) * (1 + RESTART_MS / uptime);
    const outcomes = this.#last?.outcomes ?? [];
    const save = () => this.#last && saveOutcomes(outcomes, this.#last.conditions);
    const drawSteps = ({ design, transcript }: Outcome) => {
      const { name } = strings.designs[design];
      return html`<div><h3>${name}</h3>${drawScroller(strings.stepsOf(name), html`<pre>${transcript}</pre>`)}</div>`;
    };
    return html`
      <p class="lead dim">${strings.lead}</p>
      <div class="beside">
        <div class="card controls">
          ${SLIDERS.map(([name, slider]) => drawSlider(slider, conditions[name], (value) => this.#set({ [name]: value })))}
          <p class=${load < 1 ? "note dim" : "problem"}>${strings.load(load)}</p>
          <button type="button" class="button" @click=${() => this.#set({ seed: seed + 1 })}>${strings.reroll(seed)}</button>
        </div>
        <div class="results">
          ${drawCards(outcomes)}
          <section class="card">
            <div class="card-heading row wraps"><h2>${strings.overTime}</h2>${drawBasis("simulated")}</div>
            ${drawCharts(outcomes)}
          </section>
          <section class="card">
            <div class="card-heading row wraps">
              <h2>${strings.table}</h2>${drawBasis("simulated")}
              <button type="button" class="action" ?disabled=${!this.#last} @click=${save}>${shared.saveCsv}</button>
            </div>
            ${drawTable(outcomes)}
            <p class="note dim">${strings.model(ARRIVAL_SECONDS / 60, DRAIN_SECONDS)}</p>
          </section>
          <details class="card">
            <summary>${strings.steps}</summary>
            <p class="note dim">${strings.stepsUse}</p>
            <div class="pair">${outcomes.map(drawSteps)}</div>
          </details>
        </div>
      </div>`;
  }

  #set(change: Partial<Conditions>): void {
    this.#conditions = { ...this.#conditions, ...change };
    void this.start();
  }
}
