/** Recent events beyond this many come too fast for anyone to follow. */
const BEARABLE = 60;
const HALF_LIFE_MS = 300;

/** How busy one key has been lately. */
export class EventRate {
  #events = 0;
  #at = 0;

  add(events: number, now: number): void {
    // The cap lets animation return soon after a burst, however large.
    this.#events = Math.min(this.#level(now) + events, 2 * BEARABLE);
    this.#at = now;
  }

  isRushed(now: number): boolean {
    return this.#level(now) > BEARABLE;
  }

  #level(now: number): number {
    return this.#events * 0.5 ** ((now - this.#at) / HALF_LIFE_MS);
  }
}
