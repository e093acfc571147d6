import { html, nothing, render } from "lit";
import { commaList } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { createElement, fractionStyle } from "../ui/dom.ts";
import { Experiment } from "./experiment.ts";
import { addressOf, isWithin, type Range, readAddress, type Values } from "./settings.ts";

/** Runs one experiment at a time on what the reader has set, and draws its results as they come. */
export abstract class Lab<Settings extends Values> {
  readonly element = createElement("div", "lab");
  protected settings: Settings;
  readonly #name: string;
  readonly #usual: Settings;
  readonly #ranges: Partial<Record<keyof Settings, Range>>;
  #refused: string[] = [];
  #experiment: Experiment | undefined;
  #failure: string | undefined;

  constructor(name: string, usual: Settings, ranges: Partial<Record<keyof Settings, Range>> = {}) {
    this.#name = name;
    this.#usual = usual;
    this.#ranges = ranges;
    this.settings = usual;
  }

  protected abstract compute(experiment: Experiment): Promise<void>;
  protected abstract view(): unknown;

  /** Where this lab opens with these settings. */
  address(settings: Partial<Settings> = this.settings): string {
    return addressOf(this.#name, this.#usual, settings);
  }

  /** Starts with the settings in the address. */
  open(): void {
    const { settings, refused } = readAddress(this.#usual, (name, value) => {
      const range = this.#ranges[name];
      return range !== undefined && isWithin(range, value);
    });
    this.settings = settings;
    this.#refused = refused;
    void this.start();
  }

  protected change(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.#refused = [];
    void this.start();
    history.replaceState(history.state, "", this.address());
  }

  /** Drops the experiment under way. */
  protected async start(): Promise<void> {
    this.stop();
    const experiment = new Experiment(() => this.draw());
    this.#experiment = experiment;
    this.#failure = undefined;
    const { signal } = experiment.cancellation;
    try {
      const computed = this.compute(experiment);
      this.draw();
      await computed;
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
    const problems = [
      this.#failure && say("labs-failed", { reason: this.#failure }),
      this.#refused.length > 0 && say("labs-badAddress", { names: commaList(this.#refused) }),
    ].map((problem) => (problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing));
    render(html`${this.#drawProgress()}${problems}${this.view()}`, this.element);
  }

  #drawProgress() {
    if (!this.#experiment) return nothing;
    const { progress } = this.#experiment;
    return html`<div class="bar progress" role="progressbar" aria-label=${say("labs-running")} aria-valuenow=${Math.round(100 * progress)} .style=${fractionStyle(progress)}></div>`;
  }
}
