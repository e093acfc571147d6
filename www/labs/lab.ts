import { html, nothing, render } from "lit";
import { strings } from "../strings/labs.ts";
import { createElement, fractionStyle } from "../ui/dom.ts";
import { Experiment } from "./experiment.ts";

/** Runs one experiment at a time on what the reader has set, and draws its results as they come. */
export abstract class Lab {
  readonly element = createElement("div", "lab");
  #experiment: Experiment | undefined;
  #failure: string | undefined;

  protected abstract compute(experiment: Experiment): Promise<void>;
  protected abstract view(): unknown;

  /** Drops the experiment under way. */
  async start(): Promise<void> {
    this.stop();
    const experiment = new Experiment(() => this.draw());
    this.#experiment = experiment;
    this.#failure = undefined;
    const { signal } = experiment.cancellation;
    this.draw();
    try {
      await this.compute(experiment);
    } catch (error) {
      if (!signal.aborted) this.#failure = error instanceof Error ? error.message : String(error);
    }
    if (signal.aborted) return;
    this.#experiment = undefined;
    this.draw();
  }

  stop(): void {
    this.#experiment?.cancellation.abort();
    this.#experiment = undefined;
  }

  protected draw(): void {
    this.element.dataset.state = this.#experiment ? "running" : "done";
    const failure = this.#failure && html`<p class="problem" role="alert">${strings.failed(this.#failure)}</p>`;
    render(html`${this.#drawProgress()}${failure}${this.view()}`, this.element);
  }

  #drawProgress() {
    if (!this.#experiment) return nothing;
    const { progress } = this.#experiment;
    return html`<div class="bar progress" role="progressbar" aria-label=${strings.running} aria-valuenow=${Math.round(100 * progress)} .style=${fractionStyle(progress)}></div>`;
  }
}
