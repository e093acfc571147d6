// What one action did to hashes, sets and sorted sets.

import { eventsOf, factOf } from "../../frames/actions.ts";
import type { Kind } from "../../strings/collections.ts";
import { strings } from "../../strings/explain.ts";
import { strings as say } from "../../strings/explain-collections.ts";
import type { Prose } from "../../strings/prose.ts";
import type { Action, Conversion, Excerpt, Key, MemberChange } from "../../wasm/listscope.js";
import type { Explainer, FactTellers } from "./explainer.ts";

const KINDS: Kind[] = ["hash", "set", "zset"];

/** A command may change one member twice, and it still counts once. */
function namesOf(changes: MemberChange[], wanted: MemberChange["kind"]): Excerpt[] {
  const names = changes.flatMap((change) => (change.kind === wanted && "name" in change ? [change.name] : []));
  return wanted === "changed" ? [...new Map(names.map((name) => [name.text, name])).values()] : names;
}

function firstPopped(action: Action): Excerpt | undefined {
  const change = eventsOf(action, "zset")[0]?.change;
  return change?.kind === "removed" ? change.name : undefined;
}

function tellConversion(key: Key, kind: Kind, conversion: Conversion, brief: boolean): Prose[] {
  const converted = say.converted(key, kind, conversion);
  if (brief || conversion.to === "listpack") return [converted];
  // SPOP can make a set small again.
  return kind === "set" ? [converted, say.tradeOff] : [converted, say.tradeOff, say.staysLarge];
}

function tell(key: Key, kind: Kind, changes: MemberChange[], brief: boolean): Prose[] {
  const sentences = (["added", "changed", "removed"] as const).flatMap((verb) => {
    const names = namesOf(changes, verb);
    return names.length > 0 ? [say[verb](key, kind, names)] : [];
  });
  // After several changes, a rank may no longer hold.
  const [only, ...others] = changes.filter((change) => "name" in change);
  if (kind === "zset" && !brief && only && only.kind !== "removed" && only.value && others.length === 0)
    sentences.push(say.ranked(only, only.value));
  const conversions = changes.filter((change) => change.kind === "converted");
  return [...sentences, ...conversions.flatMap(({ conversion }) => tellConversion(key, kind, conversion, brief))];
}

export const collectionFacts = {
  collectionCreated: ({ key }, action) =>
    KINDS.filter((kind) => eventsOf(action, kind).length > 0).map((kind) => say.created(key, kind)),
  collectionEmptied: ({ key }) => [say.emptied(key)],
  lookedUp: ({ key, asked, found, encoding }) => [say.lookedUp(key, asked, found), say.lookups[encoding]],
  membersRead: ({ key, count }) => [count === 0 ? say.readNothing(key) : say.read(key, count)],
  rangeCounted: ({ key, count }) => [say.rangeCounted(key, count)],
  pickedAtRandom: ({ key }) => [say.picked(key)],
  poppedByScore: ({ key, end, count }, action) => [say.popped(key, end, count, firstPopped(action))],
  combined: ({ combination, sources }) => [say.combined(combination, sources)],
} satisfies Partial<FactTellers>;

export const collectionExplainer = (kind: Kind): Explainer => ({
  tellChanges(action, brief) {
    const events = factOf(action, "poppedByScore") ? [] : eventsOf(action, kind);
    const changesAt = (key: Key) => events.flatMap((event) => (event.key === key ? [event.change] : []));
    return [...new Set(events.map(({ key }) => key))].flatMap((key) => tell(key, kind, changesAt(key), brief));
  },
  tellWake(action, client) {
    const popped = factOf(action, "poppedByScore");
    if (!popped) return undefined;
    const value = popped.count === 1 ? firstPopped(action) : undefined;
    return value
      ? strings.waits.took(client, popped.key, { count: 1, value })
      : say.woken(client, popped.key, popped.count);
  },
});
