// What one action did to keys, elements and nodes, in the order in which a reader needs it.

import { strings } from "../strings/explain.ts";
import type { Prose } from "../strings/prose.ts";
import type { Action } from "../wasm/listscope.js";
import { changesOf, elementsOf, endOf, sum } from "./changes.ts";
import { eventsOf } from "./story.ts";

type Sentences = (Prose | false | undefined)[];

const SEARCHES = ["LINSERT", "LREM", "LPOS"];

const isInner = ({ command }: Action) => command === "LINSERT" || command === "LSET";

/** `brief` keeps to the elements and keys, for an action that is only part of a story. */
export function explainData(action: Action, brief: boolean): Prose[] {
  const sentences = brief
    ? [...elements(action), ...placed(action), ...keysChanged(action)]
    : [
        ...walk(action),
        ...elements(action),
        ...growth(action),
        ...placed(action),
        ...shrinkage(action),
        ...compression(action),
        ...keysChanged(action),
      ];
  return sentences.filter((sentence) => !!sentence);
}

function walk(action: Action): Sentences {
  const [walked] = changesOf(action, "walked");
  // A pop with a count walks only to read what it takes.
  if (!walked || action.command.includes("POP")) return [];
  const { from, hopped, start, scanned } = walked;
  const { walks } = strings;
  if (SEARCHES.includes(action.command)) {
    const inserted = changesOf(action, "inserted").length > 0;
    const missed = action.command !== "LPOS" && !inserted && changesOf(action, "removed").length === 0;
    return [inserted ? walks.foundPivot(scanned) : walks.searched(scanned, from), missed && strings.elements.noMatch];
  }
  if (hopped > 0) return [walks.hopped(hopped, from, start), scanned > 1 && walks.read(scanned, start)];
  return [scanned > 1 ? walks.read(scanned, start) : walks.reached(from, start)];
}

function elements(action: Action): Sentences {
  const [added, taken] = [changesOf(action, "inserted"), changesOf(action, "removed")];
  const [[push], [pop]] = [added, taken];
  const say = strings.elements;
  if (isInner(action)) return [];
  if (push && pop) return [say.moved(elementsOf(added), pop.key, push.key, endOf(action, push))];
  if (push && eventsOf(action, "keyCreated").length > 0) return [say.founded(elementsOf(added), push.key)];
  if (push) return [say.pushed(elementsOf(added), endOf(action, push), push.key)];
  if (!pop) return [];
  if (action.command === "LREM") return [say.removed(elementsOf(taken))];
  if (eventsOf(action, "keyDeleted").length > 0) return [say.tookAll(elementsOf(taken), pop.key)];
  if (action.command !== "LTRIM") return [say.popped(elementsOf(taken), endOf(action, pop), pop.key)];
  const cuts = taken.map((cut) => ({ count: cut.count, end: endOf(action, cut) }));
  return [say.trimmed(cuts, pop.key)];
}

function placed(action: Action): Sentences {
  if (!isInner(action)) return [];
  return [
    ...changesOf(action, "inserted").map(({ value, index }) => strings.elements.inserted(value, index)),
    ...changesOf(action, "replaced").map(({ value, index }) => strings.elements.replaced(value, index)),
  ];
}

function growth(action: Action): Sentences {
  const say = strings.nodes;
  const [push] = changesOf(action, "inserted");
  const [split] = changesOf(action, "split");
  const outgrown = changesOf(action, "converted").find(({ to }) => to === "quicklist")?.cause;
  const causes = changesOf(action, "nodeLinked").flatMap(({ cause }) => cause ?? []);
  const large = causes.find((cause) => cause.kind === "large");
  const overflows = causes.filter((cause) => cause.kind !== "large");
  const overflow = overflows.at(-1);
  const merges = changesOf(action, "merged").length;

  if (push && !outgrown && !split && causes.length === 0) {
    if (changesOf(action, "removed").length > 0) return [];
    return [eventsOf(action, "keyCreated").length > 0 ? say.oneListpack : say.hadRoom];
  }
  return [
    outgrown && say.grew(outgrown),
    large && say.plain(large.length, large.limit),
    overflow &&
      (push && !isInner(action)
        ? say.linkedAtEnd(endOf(action, push), overflow, overflows.length)
        : say.linkedBeside(overflow)),
    split && (large ? say.splitAroundPlain : say.split(split.cause)),
    merges > 0 ? say.merged(merges) : split && !large && say.notMerged,
  ];
}

function shrinkage(action: Action): Sentences {
  const gone = new Set(eventsOf(action, "keyDeleted").map(({ key }) => key));
  const absorbed = new Set(changesOf(action, "merged").map((merge) => merge.absorbed));
  const emptied = changesOf(action, "nodeDropped").filter(({ key, node }) => !gone.has(key) && !absorbed.has(node));
  return [
    emptied.length > 0 && strings.nodes.dropped(emptied.length),
    changesOf(action, "converted").some(({ to }) => to === "listpack") && strings.nodes.shrank,
  ];
}

function compression(action: Action): Sentences {
  const idOf = ({ key, node }: { key: string; node: number }) => `${node} ${key}`;
  const opened = new Set(changesOf(action, "decompressed").map(idOf));
  const packed = new Map(changesOf(action, "compressed").map((change) => [idOf(change), change]));
  const dropped = new Set(changesOf(action, "nodeDropped").map(idOf));
  const fresh = [...packed.values()].filter((change) => !opened.has(idOf(change)));
  const reopened = packed.size - fresh.length;
  const leftOpen = [...opened].filter((id) => !packed.has(id) && !dropped.has(id)).length;
  const say = strings.nodes;
  return [
    reopened > 0 && say.reopened(reopened),
    leftOpen > 0 && say.decompressed(leftOpen),
    fresh.length > 0 &&
      say.compressed(fresh.length, sum(fresh.map(({ size }) => size)), sum(fresh.map(({ stored }) => stored))),
  ];
}

function keysChanged(action: Action): Sentences {
  const edited = new Set(eventsOf(action, "list").map(({ key }) => key));
  const [deleted, ...others] = eventsOf(action, "keyDeleted");
  const [created] = eventsOf(action, "keyCreated");
  const say = strings.keys;
  if (action.command.startsWith("RENAME") && deleted && created) return [say.renamed(deleted.key, created.key)];
  return [
    ...eventsOf(action, "keyCreated").map(({ key }) => !edited.has(key) && say.stored(key)),
    deleted && (edited.has(deleted.key) ? say.emptied(deleted.key) : say.deleted(deleted.key, others.length)),
    ...eventsOf(action, "expiryChanged").map(({ key }) => say.expiryChanged(key)),
    eventsOf(action, "flushed").length > 0 && say.flushed,
  ];
}
