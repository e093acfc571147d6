// Every word of the explanations. Each sentence has to make sense to someone who has read nothing else.

import type { Cost, End, Excerpt, Overflow } from "../wasm/listscope.js";
import { counted, duration, number } from "./format.ts";
import { code, joined, type Prose, prose } from "./prose.ts";

/** Some elements: how many, and the value if it is known and the same for all. */
export interface Elements {
  count: number;
  value: Excerpt | undefined;
}

const entries = counted("entry", "entries");
const nodes = counted("node", "nodes");
const clients = counted("client", "clients");
const commands = counted("queued command", "queued commands");
const bytes = (count: number) => `${number(count)} B`;
const some = (count: number, one: string, many: string) => (count === 1 ? one : `${number(count)} ${many}`);
export const anyOf = (keys: string[]) =>
  joined([...keys.slice(0, 3).map(code), ...(keys.length > 3 ? [["…"]] : [])], " or ");

/** A longer value would crowd its sentence out. */
const LONGEST_VALUE = 24;

function shortened({ text }: Excerpt): Prose {
  const characters = [...text];
  return code(characters.length > LONGEST_VALUE ? `${characters.slice(0, LONGEST_VALUE - 1).join("")}…` : text);
}

function elements({ count, value }: Elements): Prose {
  if (!value) return [some(count, "one element", "elements")];
  return count === 1 ? shortened(value) : prose`${number(count)} copies of ${shortened(value)}`;
}

/** Why a node had no room, to follow its name. */
function wasFull(cause: Overflow): string {
  switch (cause.kind) {
    case "entries":
      return `already held its limit of ${entries(cause.limit)}`;
    case "bytes":
      return `would pass its limit of ${bytes(cause.limit)} (Redis reckoned ${bytes(cause.size)})`;
    case "large":
      return `cannot hold a value of ${bytes(cause.length)}`;
    case "plain":
      return "is a plain node, which holds one oversized value and nothing else";
  }
}

const limitOf = (cause: Overflow) =>
  cause.kind === "plain" ? "its limit" : cause.kind === "entries" ? entries(cause.limit) : bytes(cause.limit);

export const strings = {
  title: (command: string, client: string | undefined) => `What ${client ? `${client}’s ` : ""}${command} did`,
  titleOfWaitEnd: (client: string) => `Why ${client} stopped waiting`,
  titleOfExpiry: "A key expired",
  fill: "@fill",

  cost: {
    caption: "Counted by the engine, not timed. Log scale.",
    labels: {
      // Each push visits its node anew, so a list of one node can have many visits.
      nodesVisited: (count) => `node ${count === 1 ? "visit" : "visits"}`,
      entriesScanned: (count) => `${count === 1 ? "entry" : "entries"} scanned`,
      bytesMoved: (count) => `${count === 1 ? "byte" : "bytes"} moved`,
    } satisfies Record<keyof Cost, (count: number) => string>,
  },

  keys: {
    renamed: (from: string, to: string) =>
      prose`The value of ${code(from)} now goes by ${code(to)}. Nothing in it was copied.`,
    stored: (key: string) => prose`It stored a new value at ${code(key)}.`,
    emptied: (key: string) => prose`That left ${code(key)} empty, and Redis keeps no empty list: the key is gone.`,
    deleted: (key: string, others: number) =>
      prose`${code(key)} ${others > 0 ? `and ${some(others, "one other key", "other keys")} are` : "is"} gone.`,
    expired: (key: string) => prose`The time to live of ${code(key)} ran out, so Redis deleted it.`,
    expiryChanged: (key: string) =>
      prose`It changed the time to live of ${code(key)}: how long until Redis deletes it.`,
    flushed: prose`Every key is gone.`,
  },

  elements: {
    founded: (what: Elements, key: string) =>
      prose`There was no ${code(key)}, so it made a new list, with ${elements(what)}.`,
    pushed: (what: Elements, end: End, key: string) => prose`It added ${elements(what)} at the ${end} of ${code(key)}.`,
    popped: (what: Elements, end: End, key: string) =>
      prose`It took ${elements(what)} from the ${end} of ${code(key)}.`,
    tookAll: (what: Elements, key: string) => prose`It took ${elements(what)} from ${code(key)}.`,
    moved: (what: Elements, from: string, to: string, end: End) =>
      from === to
        ? prose`It moved ${elements(what)} to the ${end} of ${code(to)}, in one step.`
        : prose`It moved ${elements(what)} from ${code(from)} to ${code(to)} in one step, so no client can see it in both or in neither.`,
    inserted: (value: Excerpt, index: number) => prose`${shortened(value)} is now at index ${number(index)}.`,
    replaced: (value: Excerpt, index: number) => prose`Index ${number(index)} now holds ${shortened(value)}.`,
    removed: (what: Elements) => prose`It removed ${elements(what)}.`,
    trimmed: (cuts: { count: number; end: End }[], key: string) =>
      prose`It cut ${cuts.map(({ count, end }) => `${some(count, "one element", "elements")} off the ${end}`).join(" and ")} of ${code(key)}.`,
    noMatch: prose`Nothing matched.`,
  },

  walks: {
    searched: (scanned: number, from: End) =>
      prose`Values have no index, so it compared ${entries(scanned)}, one by one from the ${from}.`,
    foundPivot: (scanned: number) => prose`It compared ${entries(scanned)} from the head to find the place.`,
    hopped: (hopped: number, from: End, start: number) =>
      prose`To reach index ${number(start)} it began at the ${from}, the nearer end, and hopped over ${nodes(hopped)} without reading inside.`,
    reached: (from: End, start: number) =>
      prose`Index ${number(start)} is in the ${from} node, so there was no node to hop over.`,
    read: (scanned: number, start: number) => prose`It read ${entries(scanned)}, from index ${number(start)} on.`,
  },

  nodes: {
    hadRoom: prose`There was room there, so no node had to be added.`,
    oneListpack: prose`A small list is one block of bytes, a listpack.`,
    grew: (cause: Overflow) =>
      prose`One block (a listpack) may not pass ${limitOf(cause)}, so the list became a quicklist: a chain of such blocks, called nodes.`,
    shrank: prose`Only one node was left, at most half full, so the list turned back into a single block, a listpack.`,
    linkedAtEnd: (end: End, cause: Overflow, count: number) =>
      count === 1
        ? prose`The ${end} node ${wasFull(cause)}, so a new one was linked.`
        : prose`Whenever the ${end} node was full, at ${limitOf(cause)}, a new one was linked: ${number(count)} new nodes in all.`,
    linkedBeside: (cause: Overflow) =>
      prose`The node there ${wasFull(cause)}, and no neighbour could take the value, so a new node was linked.`,
    plain: (length: number, limit: number) =>
      prose`A value of ${bytes(length)} is larger than a whole node (${bytes(limit)}), so it got a plain node to itself.`,
    split: (cause: Overflow) =>
      prose`The node there ${wasFull(cause)}, so it was split in two at that place, and the new value joined one of the halves.`,
    splitAroundPlain: prose`The node there was split in two, to let it in between.`,
    merged: (count: number) =>
      prose`Then two neighbouring nodes were small enough to fit in one, so they merged${count > 1 ? ` (${number(count)} times)` : ""}.`,
    notMerged: prose`No two nodes nearby fit in one, so none merged.`,
    dropped: (count: number) => prose`${some(count, "One node was", "nodes were")} left empty and unlinked.`,
    compressed: (count: number, size: number, stored: number) =>
      prose`${some(count, "One node", "nodes")} away from the ends ${count === 1 ? "was" : "were"} compressed, from ${bytes(size)} to ${bytes(stored)}.`,
    reopened: (count: number) =>
      prose`${some(count, "One compressed node", "compressed nodes")} had to be unpacked for this, then packed again.`,
    decompressed: (count: number) =>
      prose`${some(count, "One compressed node was", "compressed nodes were")} unpacked, and left that way.`,
  },

  waits: {
    parked: (keys: string[], ahead: number, timeout: number | undefined) =>
      prose`There was nothing to take from ${anyOf(keys)}, so the client is blocked, ${ahead > 0 ? `in line behind ${some(ahead, "one other", "others")}` : "first in line"}. Redis serves everyone else until an element arrives${timeout === undefined ? "" : ` or ${duration(timeout)} pass`}.`,
    first: (client: string, key: string) =>
      prose`Of the clients blocked on ${code(key)}, ${code(client)} had waited longest, so Redis woke it`,
    only: (client: string, key: string) =>
      prose`${code(client)} was blocked, waiting on ${code(key)}, so Redis woke it`,
    next: (client: string) => prose`${code(client)} was next in line, so it woke too`,
    chained: (client: string, key: string) => prose`That filled ${code(key)}, which in turn woke ${code(client)}`,
    took: (woke: Prose, what: Elements) => prose`${woke}: it took ${elements(what)}.`,
    moved: (woke: Prose, what: Elements, to: string) => prose`${woke}: it moved ${elements(what)} to ${code(to)}.`,
    tookNothing: (woke: Prose) => prose`${woke}, but it took no element.`,
    moreWoken: (count: number) =>
      prose`${some(count, "One more client was", "more clients were")} woken in the same way.`,
    stillWaiting: (count: number) =>
      prose`Nothing was left for the ${count === 1 ? "other client" : `other ${clients(count)}`} in line.`,
    timedOut: (keys: string[]) =>
      prose`Nothing arrived on ${anyOf(keys)} before the wait ended, so the client left the line with no element.`,
    unblocked: (client: string) => prose`${code(client)} had to stop waiting, with no element.`,
  },

  transaction: (count: number) => prose`It ran ${commands(count)} with no other client in between.`,
  script: (count: number) =>
    prose`The script ${count > 0 ? `called ${counted("command", "commands")(count)}, and ` : ""}ran as one step: no other client could act or look in between.`,
  scriptFailed: prose`Then it failed. Redis undoes nothing, so what it had changed stays changed.`,
  didNotWait: (command: string) => prose`${command} found nothing, and did not wait: nothing can block in here.`,
  andMore: prose`And so on.`,
  stepThrough: "Step through it",
  wakesAfterTransaction: prose`Blocked clients are served only once it has ended.`,
  filled: prose`It pushed generated values at the tail, one at a time.`,
  tooMuch: prose`It made too many changes to list.`,
  noChange: prose`It changed no key, and read no element.`,
  /** For commands that left no event. */
  idle: [
    [
      /^[LR]POP$|^LMPOP$/,
      prose`It took nothing. A missing key counts as an empty list, and this command does not wait; BLPOP would.`,
    ],
    [/^LMOVE$|^RPOPLPUSH$/, prose`The source has nothing to move, so neither key changed. BLMOVE would wait.`],
    [/^B[LR]/, prose`It found nothing, and did not wait: nothing can block inside a script or EXEC.`],
    [/^[LR]PUSHX$/, prose`There is no such list, and the X means “only if it exists”, so nothing was pushed.`],
    [/^LRANGE$|^LINDEX$/, prose`No element lies there. A missing key reads as an empty list.`],
    [/^L(INSERT|REM|POS)$/, prose`There is no such list, so there was nothing to search.`],
    [/^DEL$|^UNLINK$/, prose`There was no such key to delete.`],
  ] satisfies [RegExp, Prose][],
  /** For commands that teach something by doing no work. */
  remarks: {
    LLEN: prose`Redis keeps count as elements come and go, so it had nothing to walk, however long the list.`,
    MULTI: prose`From here on, this client’s commands are only queued. EXEC runs them all at once.`,
  } as Partial<Record<string, Prose>>,
};
