// Queue designs side by side: the same arrivals and the same crashes for each.

import { html } from "lit";
import { percent } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { Experiment } from "../experiment.ts";
import { Lab } from "../lab.ts";
import { drawBasis, drawSave, drawScroller, drawSlider } from "../parts.ts";
import { drawCards, drawScores } from "./cards.ts";
import { type Conditions, RESTART_MS } from "./designs.ts";
import { drawCharts, drawTable, saveOutcomes } from "./results.ts";
import { ARRIVAL_SECONDS, DRAIN_SECONDS, type Outcome, runDesigns } from "./run.ts";

const USUAL: Conditions = { rate: 16, workers: 4, work: 150, uptime: 30, poll: 500, timeout: 1000, seed: 1 };

const MILLISECONDS = { most: 60_000, isWhole: true, unit: "ms" } as const;
const SLIDERS = {
  rate: { least: 0.1, most: 500, unit: "perSecond" as const, stops: [1, 2, 5, 10, 16, 20, 25, 40, 50, 80, 100, 200] },
  workers: { least: 1, most: 64, isWhole: true, unit: undefined, stops: [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32] },
  work: { ...MILLISECONDS, least: 1, stops: [5, 10, 20, 50, 100, 150, 200, 300, 500, 1000, 2000] },
  uptime: { least: 0, most: 3600, isWhole: true, unit: "s" as const, stops: [0, 300, 120, 60, 30, 10, 5] },
  poll: { ...MILLISECONDS, least: 10, stops: [10, 50, 100, 250, 500, 1000, 2000] },
  timeout: { ...MILLISECONDS, least: 10, stops: [250, 500, 1000, 2000, 5000, 10_000] },
};

const CASES = { usual: {}, calm: { uptime: 0 }, slow: { rate: 1, work: 2000, uptime: 0 }, overload: { workers: 2 } };

export class QueuesLab extends Lab<Conditions> {
  /** The last run that came to its end. It stays in sight during the next. */
  #last: { conditions: Conditions; outcomes: Outcome[] } | undefined;

  constructor() {
    super("queues", USUAL, { ...SLIDERS, seed: { least: 0, most: Number.MAX_SAFE_INTEGER, isWhole: true } });
  }

  protected async compute(experiment: Experiment): Promise<void> {
    const conditions = this.settings;
    this.#last = { conditions, outcomes: await runDesigns(conditions, experiment) };
  }

  protected view() {
    const last = this.#last;
    const outcomes = last?.outcomes ?? [];
    const drawSteps = ({ design, transcript }: Outcome) => {
      const name = say(`queues-${design}-name`);
      return html`<div><h3>${name}</h3>${drawScroller(say("queues-stepsOf", { design: name }), html`<pre>${transcript}</pre>`)}</div>`;
    };
    return html`
      <p class="lead">${say("queues-lead")}</p>
      <div class="beside">
        <div class="card controls">${drawScores(outcomes)}${this.#drawControls()}</div>
        <div class="results">
          ${this.#drawCases()}
          ${drawCards(outcomes)}
          <section class="card">${drawCharts(outcomes)}</section>
          <section class="card">
            <div class="card-heading row wraps">
              <h2>${say("queues-table")}</h2>${drawBasis("simulated")}
              ${drawSave(last && (() => saveOutcomes(outcomes, last.conditions)))}
            </div>
            ${drawTable(outcomes)}
            <p class="note dim">${say("queues-model", { minutes: ARRIVAL_SECONDS / 60, seconds: DRAIN_SECONDS })}</p>
          </section>
          <details class="card">
            <summary>${say("queues-steps")}</summary>
            <p class="note dim">${say("queues-stepsUse")}</p>
            <div class="pair">${outcomes.map(drawSteps)}</div>
          </details>
        </div>
      </div>`;
  }

  #drawControls() {
    const { rate, work, workers, uptime, seed } = this.settings;
    const load = ((rate * work) / 1000 / workers) * (1 + RESTART_MS / 1000 / (uptime || Infinity));
    const sliders = (Object.keys(SLIDERS) as (keyof typeof SLIDERS)[]).map((name) => {
      const { unit } = SLIDERS[name];
      const words = {
        label: say(`queues-setting-${name}`),
        ...(unit && { unit: say(`labs-unit-${unit}`) }),
        ...(name === "uptime" && { zero: say("queues-never") }),
      };
      return drawSlider(SLIDERS[name], words, this.settings[name], (value) => this.change({ [name]: value }));
    });
    return html`
      ${sliders}
      <p class=${load < 1 ? "note dim" : "problem"}>${say(load < 1 ? "queues-load" : "queues-overload", { share: percent(load) })}</p>
      <button type="button" class="button" @click=${() => this.change({ seed: seed + 1 })}>${say("queues-reroll", { seed })}</button>`;
  }

  #drawCases() {
    const drawCase = (name: keyof typeof CASES) => html`
      <button type="button" class="action" aria-pressed=${this.address(CASES[name]) === this.address()}
        @click=${() => this.change({ ...USUAL, ...CASES[name] })}>${say(`queues-case-${name}`)}</button>`;
    return html`<p class="cases row wraps note dim">${say("queues-try")} ${(Object.keys(CASES) as (keyof typeof CASES)[]).map(drawCase)}</p>`;
  }
}
