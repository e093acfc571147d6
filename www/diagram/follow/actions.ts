// Reads a frame's actions in order. Each key hears of its own changes; what crosses between shapes becomes a transfer.

import { factOf } from "../../frames/actions.ts";
import { type Action, type ClientId, type Key, keyId } from "../../wasm/listscope.js";
import type { Picture } from "../picture.ts";
import type { Outcome } from "./queue.ts";
import { type Stop, type Transfer, Transfers } from "./transfers.ts";

interface Context {
  /** None for a key that has no card, or that changes too fast to follow. */
  pictureOf(key: Key): Picture | undefined;
  nameOf(client: ClientId): string;
  now: number;
}

export function followActions(actions: Action[], { pictureOf, nameOf, now }: Context): Transfer[] {
  const transfers = new Transfers();

  function release(key: Key, { client, command, time }: Action, ending: Omit<Outcome, "at">): Stop | undefined {
    if (client === undefined) return undefined;
    const outcome = { ...ending, at: now };
    const waiter = { client, command, since: time, deadline: undefined };
    const place = pictureOf(key)?.queue.release(waiter, nameOf(client), outcome);
    return place && { key, shape: place.id, outcome };
  }

  /** The entries fly over together. */
  function followRename(from: Key, to: Key): void {
    for (const { id, index, value } of pictureOf(from)?.entries ?? []) {
      const shape = pictureOf(to)?.scene?.idAt(index);
      if (shape) transfers.renamed(value, { key: from, shape: id }, { key: to, shape });
    }
  }

  for (const action of actions) {
    const idOf = (key: Key) => keyId(action.database, key);
    for (const fact of action.facts) {
      if (fact.kind === "woken" && !factOf(action, "blocked"))
        transfers.served = release(idOf(fact.key), action, { kind: "served" });
      else if (fact.kind === "timedOut") for (const key of fact.keys) release(idOf(key), action, { kind: "timed-out" });
      else if (fact.kind === "interrupted")
        for (const key of fact.keys) release(idOf(key), action, { kind: "timed-out", isEarly: true });
    }
    for (const event of action.events) {
      if ("change" in event) pictureOf(idOf(event.key))?.sceneFor(event.kind)?.follow(event.change, action, transfers);
      else if (event.kind === "keyDeleted") pictureOf(idOf(event.key))?.scene?.clear();
      else if (event.kind === "keyCreated") pictureOf(idOf(event.key))?.scene?.create();
    }
    const renamed = factOf(action, "renamed");
    if (renamed) followRename(idOf(renamed.from), idOf(renamed.to));
    transfers.endAction(action);
  }
  return transfers.complete;
}
