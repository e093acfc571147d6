// How long the card of a vanished key stays.

/** Programs are likely to bring their keys back, and their lists most of all. */
const LINGER_MS = { typed: 5000, automated: 15_000, queue: 60_000 };

export class Lingering {
  /** When the card goes, unless its key exists. */
  endsAt = 0;
  #duration = LINGER_MS.typed;

  /** Starts again, for as long as such a key deserves. */
  restart(kind: keyof typeof LINGER_MS, now: number): void {
    this.#duration = LINGER_MS[kind];
    this.extend(now);
  }

  extend(now: number): void {
    this.endsAt = now + this.#duration;
  }

  /** The key has gone elsewhere, so there is nothing to linger for. */
  stop(): void {
    this.endsAt = 0;
  }
}
