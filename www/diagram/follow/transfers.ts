// The elements that go from one shape to another within a frame, which is what flights show.

import { type Action, type Excerpt, type Key, keyId } from "../../wasm/listscope.js";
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

/** The pairs of keys between which elements went. A move that came too fast to fly is known by its fact. */
export function exchangesOf(actions: Action[], transfers: Transfer[]): Key[][] {
  const moves = actions.flatMap(({ facts, database }) =>
    facts.flatMap((fact) => (fact.kind === "moved" ? [[keyId(database, fact.from), keyId(database, fact.to)]] : [])),
  );
  return [...moves, ...transfers.map(({ stops }) => [...new Set(stops.map(({ key }) => key))])];
}

function take(transfers: Set<Transfer>, matches: (transfer: Transfer) => boolean): Transfer | undefined {
  const found = [...transfers].find(matches);
  if (found) transfers.delete(found);
  return found;
}

/** Payloads often start alike, and differ only in their labels. */
const areAlike = (one: Excerpt, other: Excerpt | undefined) => one.text === other?.text && one.label === other.label;

export class Transfers {
  /** The waiter that the current action serves. */
  served: Stop | undefined;
  readonly #all: Transfer[] = [];
  /** The elements that the current command, script or transaction has removed, and may insert again. */
  readonly #removed = new Set<Transfer>();
  /** Those that it has inserted, and may yet remove from where they were. */
  readonly #inserted = new Set<Transfer>();

  /** Those that lead somewhere. */
  get complete(): Transfer[] {
    return this.#all.filter(({ stops }) => stops.length > 1);
  }

  /** The commands inside a script or a transaction come before the one that ran them. */
  endAction({ nested }: Action): void {
    this.served = undefined;
    if (nested) return;
    this.#removed.clear();
    this.#inserted.clear();
  }

  inserted(stop: Stop, value: Excerpt): void {
    const carried = take(this.#removed, (transfer) => areAlike(transfer.value, value));
    if (carried) carried.stops.push(stop);
    else this.#inserted.add(this.#add({ value, pushed: true, stops: [stop] }));
  }

  removed(stop: Stop, value: Excerpt | undefined): void {
    const arrived = this.#all.find(({ stops }) => stops.at(-1)?.key === stop.key && stops.at(-1)?.shape === stop.shape);
    const isCopy = (transfer: Transfer) => areAlike(transfer.value, value) && transfer.stops[0]?.key !== stop.key;
    const copy = arrived ? undefined : take(this.#inserted, isCopy);
    if (copy) {
      copy.pushed = false;
      copy.stops.unshift(stop);
      return;
    }
    const carried = arrived ?? (value && this.#add({ value, pushed: false, stops: [stop] }));
    if (!carried) return;
    this.#removed.add(carried);
    if (!this.served?.outcome) return;
    carried.stops.push(this.served);
    this.served.outcome.value ??= carried.value;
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
