// A key that changes too fast to follow rests between two looks at it.

import { EventRate, READABLE_STEP_MS } from "../frames/event-rate.ts";

export class Rest {
  readonly rate = new EventRate();
  /** The key is not looked at again before then. */
  endsAt = 0;
  /** A look has had to wait, so what the card knows of its key may no longer fit what the engine would answer. */
  isBehind = false;
  #lookedAt = -Infinity;

  /** Tells whether the key may be looked at now. If so, and it is too fast or `isUnwatched`, its next rest begins. */
  allowsLook(now: number, isUnwatched: boolean): boolean {
    // One frame may ask twice. If that counted as falling behind, a key that is busy in every frame would never be drawn.
    this.isBehind = now < this.endsAt && now !== this.#lookedAt;
    if (this.isBehind) return false;
    this.#lookedAt = now;
    if (isUnwatched || this.rate.isTooFast(now)) this.endsAt = now + READABLE_STEP_MS;
    return true;
  }

  end(): void {
    this.endsAt = 0;
  }
}
