// What one action did to lists and their nodes.

import { eventsOf, factOf } from "../../frames/actions.ts";
import { strings } from "../../strings/explain.ts";
import type { Prose } from "../../strings/prose.ts";
import type { Action, Change } from "../../wasm/listscope.js";
import { sum } from "../sum.ts";
import type { Explainer, FactTellers } from "./explainer.ts";

type Sentences = (Prose | false | undefined)[];
type Keyed<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }> & { key: string };

const { elements, walks, waits, nodes: say } = strings;

function changesOf<Kind extends Change["kind"]>(action: Action, ...kinds: Kind[]): Keyed<Kind>[] {
  const changes = eventsOf(action, "list").map(({ key, change }) => ({ ...change, key }));
  return changes.filter((change): change is Keyed<Kind> => kinds.some((kind) => kind === change.kind));
}

export const listFacts = {
  pushed: (fact) => [
    fact.isNew ? elements.founded(fact.elements, fact.key) : elements.pushed(fact.elements, fact.end, fact.key),
  ],
  popped: (fact) => [elements.popped(fact.elements, fact.end, fact.key)],
  moved: ({ value, from, to, end }) => [
    from === to ? elements.rotated(value, to, end) : elements.moved(value, from, to),
  ],
  inserted: ({ value, index }) => [elements.inserted(value, index)],
  replaced: ({ value, index }) => [elements.replaced(value, index)],
  removed: (fact) => [elements.removed(fact.elements)],
  trimmed: (fact) => [elements.trimmed(fact)],
  sorted: ({ count, key }) => [elements.sorted(count, key)],
  filled: () => [strings.remarks.filled],
  reached({ encoding, hopped, from, index }) {
    if (encoding === "listpack") return [walks.inListpack];
    return [hopped > 0 ? walks.hopped(hopped, from, index) : walks.reached(from, index)];
  },
  read: ({ count, start }) => [walks.read(count, start)],
  searched: ({ compared, from, matches }) => [
    walks.searched(compared, from),
    ...(matches === 0 ? [walks.noMatch] : []),
  ],
} satisfies Partial<FactTellers>;

export const listExplainer: Explainer = {
  tellStorage: (action) =>
    [...growth(action), ...shrinkage(action), ...compression(action)].filter((sentence) => !!sentence),
  tellWake(action, client) {
    const [popped, moved] = [factOf(action, "popped"), factOf(action, "moved")];
    if (popped) return waits.took(client, popped.key, popped.elements);
    return moved && waits.moved(client, moved.from, moved.value, moved.to);
  },
};

function growth(action: Action): Sentences {
  const push = factOf(action, "pushed");
  const end = (push ?? factOf(action, "moved"))?.end;
  const [split] = changesOf(action, "split");
  const outgrown = changesOf(action, "converted").find(({ to }) => to === "quicklist")?.cause;
  const causes = changesOf(action, "nodeLinked").flatMap(({ cause }) => cause ?? []);
  const large = causes.find((cause) => cause.kind === "large");
  const [overflow, ...more] = causes.filter((cause) => cause.kind !== "large");
  const merges = changesOf(action, "merged").length;

  if (!outgrown && !split && causes.length === 0) {
    if (push?.isNew) return [say.oneListpack];
    return [(push ?? factOf(action, "inserted")) && say.hadRoom];
  }
  return [
    outgrown && say.grew(outgrown),
    large && say.plain(large.length, large.limit),
    overflow && !end && say.linkedBeside(overflow),
    overflow && end && (more.length > 0 ? say.linkedOften(end, 1 + more.length) : say.linkedAtEnd(end, overflow)),
    split && (large ? say.splitAroundPlain : say.split(split.cause)),
    merges > 0 ? say.merged(merges) : split && !large && say.notMerged,
  ];
}

function shrinkage(action: Action): Sentences {
  const dropped = changesOf(action, "nodeDropped").length;
  return [
    dropped > 0 && !factOf(action, "emptied") && say.dropped(dropped),
    changesOf(action, "converted").some(({ to }) => to === "listpack") && say.shrank,
  ];
}

/** Compares what first happened to each node with what happened to it last. */
function compression(action: Action): Sentences {
  const changes = changesOf(action, "compressed", "decompressed");
  const idOf = ({ key, node }: { key: string; node: number }) => `${node} ${key}`;
  const first = new Map(changes.toReversed().map((change) => [idOf(change), change.kind]));
  const last = new Map(changes.map((change) => [idOf(change), change]));
  const absorbed = changesOf(action, "merged").map(({ key, absorbed }) => ({ key, node: absorbed }));
  for (const gone of [...changesOf(action, "nodeDropped"), ...absorbed]) last.delete(idOf(gone));

  const wasRaw = (change: Keyed<"compressed" | "decompressed">) => first.get(idOf(change)) === "compressed";
  const packed = [...last.values()].filter((change) => change.kind === "compressed");
  const fresh = packed.filter(wasRaw);
  const reopened = packed.length - fresh.length;
  const leftOpen = [...last.values()].filter((change) => change.kind === "decompressed" && !wasRaw(change)).length;
  return [
    reopened > 0 && say.reopened(reopened),
    leftOpen > 0 && say.decompressed(leftOpen),
    fresh.length > 0 &&
      say.compressed(fresh.length, sum(fresh.map(({ size }) => size)), sum(fresh.map(({ stored }) => stored))),
  ];
}
