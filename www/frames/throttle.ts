/** A job may take one part in this many of the time. */
const REST_FACTOR = 30;

/** Paces a job whose cost grows with the data: the longer it takes, the longer it rests. */
export class Throttle {
  readonly #shortestRest: number;
  #restsUntil = 0;
  #isWanted = false;

  constructor(shortestRest = 120) {
    this.#shortestRest = shortestRest;
  }

  /** When a job that had to wait can run. */
  get dueAt(): number {
    return this.#isWanted ? this.#restsUntil : Infinity;
  }

  want(): void {
    this.#isWanted = true;
  }

  /** For a person's own input, which must not wait. */
  hurry(): void {
    this.#restsUntil = 0;
    this.want();
  }

  run(now: number, job: () => void): void {
    if (now < this.dueAt) return;
    const began = performance.now();
    job();
    this.#isWanted = false;
    this.#restsUntil = now + Math.max(this.#shortestRest, REST_FACTOR * (performance.now() - began));
  }
}
