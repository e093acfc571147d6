/** A shorter delay is best spent waiting for the next animation frame. */
const FRAME_MS = 16;

/** Calls back once, at the earliest of the times that it was set to. */
export class Alarm {
  readonly #callback: () => void;
  #pending: { at: number; cancel: () => void } | undefined;

  constructor(callback: () => void) {
    this.#callback = callback;
  }

  set(delay: number): void {
    const at = performance.now() + delay;
    if (this.#pending && this.#pending.at <= at) return;
    this.clear();
    // A hidden tab gets no animation frames.
    if (delay < FRAME_MS && !document.hidden) {
      const request = requestAnimationFrame(this.#ring);
      this.#pending = { at, cancel: () => cancelAnimationFrame(request) };
    } else {
      const timer = setTimeout(this.#ring, delay);
      this.#pending = { at, cancel: () => clearTimeout(timer) };
    }
  }

  clear(): void {
    this.#pending?.cancel();
    this.#pending = undefined;
  }

  readonly #ring = () => {
    this.#pending = undefined;
    this.#callback();
  };
}
