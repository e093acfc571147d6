// What one action did to hashes, sets and sorted sets.

import { eventsOf, factOf } from "../../frames/actions.ts";
import type { Prose } from "../../strings/say.ts";
import { prose } from "../../strings/say.ts";
import type { Action, Conversion, End, Excerpt, Key, MemberChange } from "../../wasm/listscope.js";
import { runOf, shortened } from "../arguments.ts";
import type { Explainer, FactTellers } from "./explainer.ts";

const KINDS = ["hash", "set", "zset"] as const;

type Kind = (typeof KINDS)[number];

/** A command may change one member twice, and it still counts once. */
function namesOf(changes: MemberChange[], wanted: MemberChange["kind"]): Excerpt[] {
  const names = changes.flatMap((change) => (change.kind === wanted && "name" in change ? [change.name] : []));
  return wanted === "changed" ? [...new Map(names.map((name) => [name.text, name])).values()] : names;
}

function firstPopped(action: Action): Excerpt | undefined {
  const change = eventsOf(action, "zset")[0]?.change;
  return change?.kind === "removed" ? change.name : undefined;
}

function tellRank(change: MemberChange & { index: number }, score: string): Prose {
  const rank = change.index;
  if (change.kind !== "changed") return prose("members-ranked-new", { score, rank });
  return prose(change.oldIndex === rank ? "members-ranked-same" : "members-ranked-moved", {
    score,
    rank,
    before: change.oldIndex,
  });
}

function tellPop(key: Key, end: End, count: number, first: Excerpt | undefined): Prose {
  return prose(count === 1 && first ? "members-poppedOne" : "members-popped", {
    key,
    end,
    count,
    text: shortened(first),
  });
}

function tellCause(key: Key, kind: Kind, { from, to: encoding, cause }: Conversion): Prose {
  const [limit, size] = ["limit" in cause ? cause.limit : 0, "length" in cause ? cause.length : 0];
  return prose(`members-converted-${cause.kind}`, { key, kind, from, encoding, limit, count: limit, size });
}

function tellConversion(key: Key, kind: Kind, conversion: Conversion, brief: boolean): Prose[] {
  const converted = tellCause(key, kind, conversion);
  if (brief || conversion.to === "listpack") return [converted];
  // SPOP can make a set small again.
  return kind === "set"
    ? [converted, prose("members-tradeOff")]
    : [converted, prose("members-tradeOff"), prose("members-staysLarge")];
}

function tell(key: Key, kind: Kind, changes: MemberChange[], brief: boolean): Prose[] {
  const sentences = (["added", "changed", "removed"] as const).flatMap((verb) => {
    const names = namesOf(changes, verb);
    return names.length > 0
      ? [prose(`members-${verb}`, { key, kind, count: names.length, text: shortened(names[0]) })]
      : [];
  });
  // After several changes, a rank may no longer hold.
  const [only, ...others] = changes.filter((change) => "name" in change);
  if (kind === "zset" && !brief && only && only.kind !== "removed" && only.value && others.length === 0)
    sentences.push(tellRank(only, only.value.text));
  const conversions = changes.filter((change) => change.kind === "converted");
  return [...sentences, ...conversions.flatMap(({ conversion }) => tellConversion(key, kind, conversion, brief))];
}

export const collectionFacts = {
  collectionCreated: ({ key }, action) =>
    KINDS.filter((kind) => eventsOf(action, kind).length > 0).map((kind) => prose("members-created", { key, kind })),
  collectionEmptied: ({ key }) => [prose("members-emptied", { key })],
  lookedUp: ({ key, asked, found, encoding }) => [
    prose("members-lookedUp", { key, asked, found }),
    prose(`members-lookups-${encoding}`),
  ],
  membersRead: ({ key, count }) => [
    count === 0 ? prose("members-readNothing", { key }) : prose("members-read", { key, count }),
  ],
  rangeCounted: ({ key, count }) => [prose("members-rangeCounted", { key, count })],
  pickedAtRandom: ({ key }) => [prose("members-picked", { key })],
  poppedByScore: ({ key, end, count }, action) => [tellPop(key, end, count, firstPopped(action))],
  combined: ({ combination, sources }) => [prose("members-combined", { combination, count: sources })],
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
      ? prose("explain-waits-took", { client, key: popped.key, ...runOf({ count: 1, value }) })
      : prose("members-woken", { client, key: popped.key, count: popped.count });
  },
});
