// What one action did to lists and their nodes.

import { eventsOf, factOf } from "../../frames/actions.ts";
import type { Prose } from "../../strings/say.ts";
import { prose } from "../../strings/say.ts";
import { sum } from "../../ui/sum.ts";
import type { Action, Change, Fact } from "../../wasm/listscope.js";
import { causeOf, runOf, shortened } from "../arguments.ts";
import type { Explainer, FactTellers } from "./explainer.ts";

type Sentences = (Prose | false | undefined)[];
type Keyed<Kind extends Change["kind"]> = Extract<Change, { kind: Kind }> & { key: string };

function changesOf<Kind extends Change["kind"]>(action: Action, ...kinds: Kind[]): Keyed<Kind>[] {
  const changes = eventsOf(action, "list").map(({ key, change }) => ({ ...change, key }));
  return changes.filter((change): change is Keyed<Kind> => kinds.some((kind) => kind === change.kind));
}

export const listFacts = {
  pushed: (fact) => [
    fact.isNew
      ? prose("explain-elements-founded", { ...runOf(fact.elements), key: fact.key })
      : prose("explain-elements-pushed", { ...runOf(fact.elements), end: fact.end, key: fact.key }),
  ],
  popped: (fact) => [prose("explain-elements-popped", { ...runOf(fact.elements), end: fact.end, key: fact.key })],
  moved: ({ value, from, to, end }) => [
    from === to
      ? prose("explain-elements-rotated", { text: shortened(value), key: to, end })
      : prose("explain-elements-moved", { text: shortened(value), from, to }),
  ],
  inserted: ({ value, index }) => [prose("explain-elements-inserted", { text: shortened(value), index })],
  replaced: ({ value, index }) => [prose("explain-elements-replaced", { text: shortened(value), index })],
  removed: (fact) => [prose("explain-elements-removed", runOf(fact.elements))],
  trimmed: (fact) => [tellTrim(fact)],
  sorted: ({ count, key }) => [prose("explain-elements-sorted", { count, key })],
  filled: () => [prose("explain-remarks-filled")],
  reached({ encoding, hopped, from, index }) {
    if (encoding === "listpack") return [prose("explain-walks-inListpack")];
    return [
      hopped > 0
        ? prose("explain-walks-hopped", { nodes: hopped, end: from, index })
        : prose("explain-walks-reached", { end: from, index }),
    ];
  },
  read: ({ count, start }) => [prose("explain-walks-read", { count, start })],
  searched: ({ compared, from, matches }) => [
    prose("explain-walks-searched", { entries: compared, end: from }),
    ...(matches === 0 ? [prose("explain-walks-noMatch")] : []),
  ],
} satisfies Partial<FactTellers>;

export const listExplainer: Explainer = {
  tellStorage: (action) =>
    [...growth(action), ...shrinkage(action), ...compression(action)].filter((sentence) => !!sentence),
  tellWake(action, client) {
    const [popped, moved] = [factOf(action, "popped"), factOf(action, "moved")];
    if (popped) return prose("explain-waits-took", { client, key: popped.key, ...runOf(popped.elements) });
    return (
      moved && prose("explain-waits-moved", { client, key: moved.from, text: shortened(moved.value), to: moved.to })
    );
  },
};

function tellTrim({ key, head, tail, kept }: Extract<Fact, { kind: "trimmed" }>): Prose {
  if (kept === 0) return prose("explain-trimmed-all", { key });
  if (head + tail === 0) return prose("explain-trimmed-nothing", { key });
  if (head > 0 && tail > 0) return prose("explain-trimmed-bothEnds", { key, head, tail });
  return prose("explain-trimmed-oneEnd", { key, count: head + tail, end: head > 0 ? "head" : "tail" });
}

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
    if (push?.isNew) return [prose("explain-nodes-oneListpack")];
    return [(push ?? factOf(action, "inserted")) && prose("explain-nodes-hadRoom")];
  }
  return [
    outgrown && prose("explain-nodes-grew", causeOf(outgrown)),
    large && prose("explain-nodes-plain", { size: large.length, limit: large.limit }),
    overflow && !end && prose("explain-nodes-linkedBeside", causeOf(overflow)),
    overflow &&
      end &&
      (more.length > 0
        ? prose("explain-nodes-linkedOften", { end, count: 1 + more.length })
        : prose("explain-nodes-linkedAtEnd", { end, ...causeOf(overflow) })),
    split && (large ? prose("explain-nodes-splitAroundPlain") : prose("explain-nodes-split", causeOf(split.cause))),
    merges > 0 ? prose("explain-nodes-merged", { count: merges }) : split && !large && prose("explain-nodes-notMerged"),
  ];
}

function shrinkage(action: Action): Sentences {
  const dropped = changesOf(action, "nodeDropped").length;
  return [
    dropped > 0 && !factOf(action, "emptied") && prose("explain-nodes-dropped", { count: dropped }),
    changesOf(action, "converted").some(({ to }) => to === "listpack") && prose("explain-nodes-shrank"),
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
    reopened > 0 && prose("explain-nodes-reopened", { count: reopened }),
    leftOpen > 0 && prose("explain-nodes-decompressed", { count: leftOpen }),
    fresh.length > 0 &&
      prose("explain-nodes-compressed", {
        count: fresh.length,
        size: sum(fresh.map(({ size }) => size)),
        stored: sum(fresh.map(({ stored }) => stored)),
      }),
  ];
}
