// Lines that come faster than anybody can read are drawn a few times a second.

import { EventRate } from "../frames/event-rate.ts";
import type { Frame, LogLine } from "../wasm/listscope.js";
import { isStreamed } from "./log-entries.ts";

/** It is the costliest thing to draw. With the step of busy cards, it would fall into the same frames as they do. */
export const FLOOD_STEP_MS = 400;
/** A typed command and its reply stay in sight this long before the flood carries them off. */
const READING_MS = 3000;

/** Programs cause these too. */
const UNASKED: LogLine["kind"][] = ["beat", "hint", "skipped"];

export class Flood {
  isOn = false;
  /** The latest frame has lines that a person waits for. */
  hasTyped = false;
  readonly #rate = new EventRate();
  #restsUntil = 0;

  note({ lines, timeline }: Frame): void {
    this.#rate.add(lines.filter(isStreamed).length, performance.now());
    this.isOn = this.#rate.isTooFast(performance.now()) && timeline.speed > 0;
    this.hasTyped = lines.some((line) => !isStreamed(line) && !UNASKED.includes(line.kind));
  }

  /** Whether the log should stay as it is for now. A reader who has scrolled up keeps what they have. */
  holdsBack(isFollowing: boolean): boolean {
    return this.isOn && !this.hasTyped && (performance.now() < this.#restsUntil || !isFollowing);
  }

  noteDrawn(): void {
    if (this.isOn) this.#restsUntil = performance.now() + (this.hasTyped ? READING_MS : FLOOD_STEP_MS);
  }

  /** For a person's own input, which must not wait. */
  hurry(): void {
    this.#restsUntil = 0;
  }
}
