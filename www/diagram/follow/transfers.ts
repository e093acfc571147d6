// Reads a frame's actions in order. Each key hears of its own changes; what crosses between shapes becomes a transfer.

import type { Action, Change, ClientId, Excerpt, Fact, Key } from "../../wasm/listscope.js";
import type { EntryShape } from "../layout/shapes.ts";
import type { StreamScene } from "../values/stream/scene.ts";
import type { Cue, ListTracker } from "./list-tracker.ts";
import type { Outcome, Queue } from "./queue.ts";

export interface Follower {
  history: ListTracker;
  queue: Queue;
  stream: StreamScene | undefined;
  /** Those in the last picture. */
  readonly entries: EntryShape[];
}

/** An entry of a list, or a waiter, by the id of its shape. */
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

interface Context {
  /** None for a key that has no card, or that changes too fast to follow. */
  followerOf(key: Key): Follower | undefined;
  nameOf(client: ClientId): string;
  now: number;
}

export function followActions(actions: Action[], { followerOf, nameOf, now }: Context): Transfer[] {
  const transfers: Transfer[] = [];
  /** The waiter that the current action serves. */
  let served: Stop | undefined;
  /** The element that the current action has removed, and may insert again. */
  let carried: Transfer | undefined;

  function begin(value: Excerpt, pushed: boolean, stop: Stop): Transfer {
    const transfer = { value, pushed, stops: [stop] };
    transfers.push(transfer);
    return transfer;
  }

  function endingAt({ key, shape }: Stop): Transfer | undefined {
    return transfers.find(({ stops }) => stops.at(-1)?.key === key && stops.at(-1)?.shape === shape);
  }

  function followChange(key: Key, change: Change, exit: Cue | undefined): void {
    for (const shape of followerOf(key)?.history.follow(change, exit) ?? []) {
      const stop = { key, shape };
      if (change.kind === "inserted") {
        if (carried?.value.text === change.value.text) carried.stops.push(stop);
        else begin(change.value, true, stop);
        carried = undefined;
      } else if (change.kind === "removed") {
        carried = endingAt(stop) ?? (change.value && begin(change.value, false, stop));
        if (!carried || !served?.outcome) continue;
        carried.stops.push(served);
        served.outcome.value ??= carried.value;
      }
    }
  }

  /** The entries fly over together. */
  function followRename(from: Key, to: Key): void {
    const history = followerOf(to)?.history;
    if (!history || followerOf(from)?.stream) return;
    for (const { id, index, value } of followerOf(from)?.entries ?? []) {
      const stops = [
        { key: from, shape: id },
        { key: to, shape: history.idAt(index) },
      ];
      transfers.push({ value, pushed: false, stops, withList: true });
    }
  }

  function release(key: Key, { client, command, time }: Action, ending: Omit<Outcome, "at">): Stop | undefined {
    if (client === undefined) return undefined;
    const outcome = { ...ending, at: now };
    const place = followerOf(key)?.queue.release(
      { client, command, since: time, deadline: undefined },
      nameOf(client),
      outcome,
    );
    return place && { key, shape: place.id, outcome };
  }

  for (const action of actions) {
    served = carried = undefined;
    const has = (wanted: Fact["kind"]) => action.facts.some(({ kind }) => kind === wanted);
    for (const fact of action.facts) {
      if (fact.kind === "woken" && !has("blocked")) served = release(fact.key, action, { kind: "served" });
      else if (fact.kind === "timedOut") for (const key of fact.keys) release(key, action, { kind: "timed-out" });
      else if (fact.kind === "interrupted")
        for (const key of fact.keys) release(key, action, { kind: "timed-out", isEarly: true });
    }
    const exit = has("trimmed") ? "below" : undefined;
    for (const event of action.events) {
      if (event.kind === "list") followChange(event.key, event.change, exit);
      else if (event.kind === "stream")
        transfers.push(...(followerOf(event.key)?.stream?.follow(event.change, served) ?? []));
      else if (event.kind === "keyDeleted") followerOf(event.key)?.history.clear();
      else if (event.kind === "keyCreated") followerOf(event.key)?.history.create();
    }
    const renamed = action.facts.find((fact) => fact.kind === "renamed");
    if (renamed) followRename(renamed.from, renamed.to);
  }
  return transfers.filter(({ stops }) => stops.length > 1);
}
