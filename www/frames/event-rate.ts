/** Recent events beyond this many come too fast for anyone to follow. */
const MOST_FOLLOWED = 60;
const HALF_LIFE_MS = 300;

/** What changes too fast to follow is drawn this often. Nobody could read it any faster. */
export const READABLE_STEP_MS = 250;

/** How busy a key or the log has been lately. */
export class EventRate {
  #events = 0;
  #at = 0;

  add(events: number, now: number): void {
    // The cap lets animation return soon after a burst, however large.
    this.#events = Math.min(this.#level(now) + events, 2 * MOST_FOLLOWED);
    this.#at = now;
  }

  isTooFast(now: number): boolean {
    return this.#level(now) > MOST_FOLLOWED;
  }

  #level(now: number): number {
    return this.#events * 0.5 ** ((now - this.#at) / HALF_LIFE_MS);
  }
}
