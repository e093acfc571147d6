// The elements that go from one shape to another within a frame, which is what flights show.

import type { Excerpt, Key } from "../../wasm/listscope.js";
import type { Outcome } from "./queue.ts";

/** An entry or a waiter, by the id of its shape. */
export interface Stop {
  key: Key;
  shape: string;
  /** Stands in for the shape, if that is not shown. */
  orElse?: string;
  /** For a waiter. */
  outcome?: Outcome;
}

/** The way that one element took within one frame. */
export interface Transfer {
  value: Excerpt;
  /** Whether it came from outside, rather than from an entry in the last picture. */
  pushed: boolean;
  stops: Stop[];
  /** Whether it travels with the rest of its list. */
  withList?: true;
  /** Whether the entry that it starts from stays, as in a stream. */
  isCopy?: true;
}

export class Transfers {
  /** The waiter that the current action serves. */
  served: Stop | undefined;
  readonly #all: Transfer[] = [];
  /** The element that the current action has removed, and may insert again. */
  #carried: Transfer | undefined;

  /** Those that lead somewhere. */
  get complete(): Transfer[] {
    return this.#all.filter(({ stops }) => stops.length > 1);
  }

  beginAction(): void {
    this.served = this.#carried = undefined;
  }

  inserted(stop: Stop, value: Excerpt): void {
    if (this.#carried?.value.text === value.text) this.#carried.stops.push(stop);
    else this.#add({ value, pushed: true, stops: [stop] });
    this.#carried = undefined;
  }

  removed(stop: Stop, value: Excerpt | undefined): void {
    const arrived = this.#all.find(({ stops }) => stops.at(-1)?.key === stop.key && stops.at(-1)?.shape === stop.shape);
    this.#carried = arrived ?? (value && this.#add({ value, pushed: false, stops: [stop] }));
    if (!this.#carried || !this.served?.outcome) return;
    this.#carried.stops.push(this.served);
    this.served.outcome.value ??= this.#carried.value;
  }

  copied(value: Excerpt, stops: Stop[]): void {
    this.#add({ value, pushed: false, stops, isCopy: true });
  }

  renamed(value: Excerpt, from: Stop, to: Stop): void {
    this.#add({ value, pushed: false, stops: [from, to], withList: true });
  }

  #add(transfer: Transfer): Transfer {
    this.#all.push(transfer);
    return transfer;
  }
}
