// The clients at one key. One that stops waiting keeps its place for a moment, to show how its wait ended.

import type { ClientId, Excerpt, WaiterView } from "../../wasm/listscope.js";

/** What is shown of a client's wait. */
type Wait = Pick<WaiterView, "client" | "command" | "since" | "deadline">;

export interface Outcome {
  kind: "served" | "timed-out";
  /** CLIENT UNBLOCK brought the timeout forward. */
  isEarly?: true;
  value?: Excerpt;
  /** When it shows: for a served client, once its element has flown in. */
  at: number;
}

export interface Place {
  id: string;
  name: string;
  waiter: Wait;
  outcome?: Outcome | undefined;
  /** It has blocked again, while its last outcome is still on show. */
  waitsAgain?: boolean;
  /** What the picture shows. */
  state: "waiting" | Outcome["kind"];
}

const OUTCOME_MS = { served: 700, "timed-out": 1400 };
/** More ended waits than this would hide the clients that still wait. */
const MOST_OUTCOMES = 3;

const leavesAt = (outcome: Outcome) => outcome.at + OUTCOME_MS[outcome.kind];

export class Queue {
  places: Place[] = [];
  #idsIssued = 0;

  /** When the places change next with no news from the engine. */
  get deadlines(): number[] {
    return this.places.flatMap(({ outcome }) => (outcome ? [outcome.at, leavesAt(outcome)] : []));
  }

  /** Ends a wait. `waiter` stands in for a client that came and went between two pictures. */
  release(waiter: Wait, name: string, outcome: Outcome): Place {
    const place = this.#placeOf(waiter.client) ?? this.#join(waiter, name);
    return Object.assign(place, { outcome, state: "waiting" as const });
  }

  /** Agrees with the engine's queue again. */
  update(waiters: WaiterView[], nameOf: (client: ClientId) => string, now: number): void {
    const ended = this.places.filter(({ outcome }) => outcome && leavesAt(outcome) > now).slice(-MOST_OUTCOMES);
    // A client has one place. If it has blocked again, it goes to the back once its outcome has been seen.
    for (const place of ended) place.waitsAgain = waiters.some(({ client }) => client === place.waiter.client);
    const waiting = waiters.flatMap((waiter): Place[] => {
      const place = this.#placeOf(waiter.client) ?? this.#join(waiter, nameOf(waiter.client));
      return ended.includes(place) ? [] : [Object.assign(place, { waiter, outcome: undefined, state: "waiting" })];
    });
    // The engine orders those that wait. Each of the others goes back to where it stood.
    for (const place of ended) {
      const ahead = this.places.slice(0, this.places.indexOf(place)).filter((other) => waiting.includes(other));
      waiting.splice(ahead.length, 0, place);
      if (place.outcome && place.outcome.at <= now) place.state = place.outcome.kind;
    }
    this.places = waiting;
  }

  #placeOf(client: ClientId): Place | undefined {
    return this.places.find((place) => place.waiter.client === client);
  }

  #join(waiter: Wait, name: string): Place {
    const place: Place = { id: `waiter-${this.#idsIssued++}`, name, waiter, state: "waiting" };
    this.places.push(place);
    return place;
  }
}
