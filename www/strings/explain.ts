// Every word of the explanations. Each sentence has to make sense to someone who has read nothing else.

import type { Cost, End, Excerpt, Overflow, Reason, Run } from "../wasm/listscope.js";
import { counted, entries, inBytes, nodes, number } from "./format.ts";
import { code, joined, type Prose, prose } from "./prose.ts";

const commands = counted("command", "commands");
const some = (count: number, one: string, many: string) => (count === 1 ? one : `${number(count)} ${many}`);
const anyOf = (keys: string[]) => joined([...keys.slice(0, 3).map(code), ...(keys.length > 3 ? [["…"]] : [])], " or ");

/** A longer value would crowd its sentence out. */
const LONGEST_VALUE = 24;

export function shortened({ text }: Excerpt): Prose {
  const characters = [...text];
  return code(characters.length > LONGEST_VALUE ? `${characters.slice(0, LONGEST_VALUE - 1).join("")}…` : text);
}

function elements({ count, value }: Run): Prose {
  if (!value) return [some(count, "one element", "elements")];
  return count === 1 ? shortened(value) : prose`${number(count)} copies of ${shortened(value)}`;
}

/** Why a node had no room, to follow its name. */
function wasFull(cause: Overflow): string {
  switch (cause.kind) {
    case "entries":
      return `had reached its limit of ${entries(cause.limit)}`;
    case "bytes":
      return `would pass its limit of ${inBytes(cause.limit)} (Redis reckoned ${inBytes(cause.size)})`;
    case "large":
      return `cannot hold a value of ${inBytes(cause.length)}`;
    case "plain":
      return "is a plain node, which holds one oversized value and nothing else";
  }
}

const limitOf = (cause: Overflow) =>
  cause.kind === "plain" ? "its limit" : cause.kind === "entries" ? entries(cause.limit) : inBytes(cause.limit);

export const strings = {
  titles: {
    own: (command: string) => `What ${command} did`,
    other: (command: string, client: string) => `What ${client}’s ${command} did`,
    waitEnd: (client: string) => `Why ${client} stopped waiting`,
    expiry: "A key expired",
  },

  cost: {
    caption: "Work on lists and streams: counted, not timed. Log scale.",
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
    copied: (from: string, to: string) => prose`It copied the whole value of ${code(from)} to ${code(to)}.`,
    stored: (key: string) => prose`It stored a new value at ${code(key)}.`,
    emptied: (key: string) => prose`That left ${code(key)} empty, and Redis keeps no empty list: the key is gone.`,
    deleted: (key: string, others: number) =>
      others > 0
        ? prose`${code(key)} and ${some(others, "one other key", "other keys")} are gone.`
        : prose`${code(key)} is gone.`,
    expired: (key: string) => prose`The time to live of ${code(key)} ran out, so Redis deleted it.`,
    expiredAtOnce: (key: string) => prose`That expiry time has already passed, so there is no ${code(key)} now.`,
    expirySet: (key: string) => prose`It set the time to live of ${code(key)}: how long until Redis deletes it.`,
    expiryCleared: (key: string) => prose`${code(key)} no longer has a time to live, so it will not expire.`,
  },

  elements: {
    founded: (what: Run, key: string) =>
      prose`There was no ${code(key)}, so it made a new list, with ${elements(what)}.`,
    pushed: (what: Run, end: End, key: string) => prose`It added ${elements(what)} at the ${end} of ${code(key)}.`,
    popped: (what: Run, end: End, key: string) => prose`It took ${elements(what)} from the ${end} of ${code(key)}.`,
    moved: (value: Excerpt, from: string, to: string) =>
      prose`It moved ${shortened(value)} from ${code(from)} to ${code(to)} in one step, so no client can see it in both or in neither.`,
    rotated: (value: Excerpt, key: string, end: End) =>
      prose`It took ${shortened(value)} off ${code(key)} and put it back at the ${end}, in one step.`,
    inserted: (value: Excerpt, index: number) => prose`${shortened(value)} is now at index ${number(index)}.`,
    replaced: (value: Excerpt, index: number) => prose`Index ${number(index)} now holds ${shortened(value)}.`,
    removed: (what: Run) => prose`It removed ${elements(what)}.`,
    trimmed({ key, head, tail, kept }: { key: string; head: number; tail: number; kept: number }): Prose {
      const cut = (count: number) => some(count, "one element", "elements");
      if (kept === 0) return prose`No element of ${code(key)} lies in that range, so it kept none.`;
      if (head + tail === 0) return prose`All of ${code(key)} lies in that range, so it cut nothing.`;
      if (tail === 0) return prose`It cut ${cut(head)} off the head of ${code(key)}.`;
      if (head === 0) return prose`It cut ${cut(tail)} off the tail of ${code(key)}.`;
      return prose`It cut ${cut(head)} off the head and ${cut(tail)} off the tail of ${code(key)}.`;
    },
    sorted: (count: number, key: string) =>
      prose`It read the whole of ${code(key)}, and sorted a copy of its ${counted("element", "elements")(count)}.`,
  },

  walks: {
    searched: (compared: number, from: End) =>
      prose`Values have no index, so it compared ${entries(compared)}, one by one from the ${from}.`,
    noMatch: prose`Nothing matched.`,
    hopped: (hopped: number, from: End, index: number) =>
      prose`To reach index ${number(index)} it began at the ${from}, the nearer end, and hopped over ${nodes(hopped)} without reading inside.`,
    reached: (from: End, index: number) =>
      prose`Index ${number(index)} is in the ${from} node, so there was no node to hop over.`,
    inListpack: prose`The list was one block, a listpack, in which Redis reaches an index by stepping from entry to entry.`,
    read: (count: number, start: number) =>
      count === 1
        ? prose`It read the entry at index ${number(start)}.`
        : prose`It read ${entries(count)}, from index ${number(start)} on.`,
  },

  nodes: {
    hadRoom: prose`There was room in a block that the list already had, so none had to be added.`,
    oneListpack: prose`A small list is one block of bytes, a listpack.`,
    grew: (cause: Overflow) =>
      prose`Redis reckoned that one block (a listpack) would pass ${limitOf(cause)}, so the list became a quicklist: a chain of such blocks, called nodes.`,
    shrank: prose`Only one node was left, within half the limit, so the list turned back into a single block, a listpack.`,
    linkedAtEnd: (end: End, cause: Overflow) => prose`The ${end} node ${wasFull(cause)}, so a new one was linked.`,
    linkedOften: (end: End, count: number) =>
      prose`The ${end} node had no room ${number(count)} times, and each time a new one was linked.`,
    linkedBeside: (cause: Overflow) =>
      prose`The node there ${wasFull(cause)}, and no neighbour on that side could take the value, so a new node was linked.`,
    plain: (length: number, limit: number) =>
      prose`A value of ${inBytes(length)} is larger than a whole node (${inBytes(limit)}), so it got a plain node to itself.`,
    split: (cause: Overflow) =>
      prose`The node there ${wasFull(cause)}, so it was split in two at that place, and the new value joined one of the halves.`,
    splitAroundPlain: prose`The node there was split in two, to let it in between.`,
    merged: (count: number) =>
      count === 1
        ? prose`Then two neighbouring nodes were small enough to fit in one, so they merged.`
        : prose`Then two neighbouring nodes were small enough to fit in one, so they merged (${number(count)} times).`,
    notMerged: prose`No two nodes nearby fit in one, so none merged.`,
    dropped: (count: number) =>
      count === 1 ? prose`One node was left empty and unlinked.` : prose`${nodes(count)} were left empty and unlinked.`,
    compressed: (count: number, size: number, stored: number) =>
      count === 1
        ? prose`One node away from the ends was compressed, from ${inBytes(size)} to ${inBytes(stored)}.`
        : prose`${nodes(count)} away from the ends were compressed, from ${inBytes(size)} to ${inBytes(stored)}.`,
    reopened: (count: number) =>
      prose`${some(count, "One compressed node", "compressed nodes")} had to be unpacked for this, then packed again.`,
    decompressed: (count: number) =>
      count === 1
        ? prose`One compressed node was unpacked, and left that way.`
        : prose`${number(count)} compressed nodes were unpacked, and left that way.`,
  },

  waits: {
    blocked: {
      element: (keys: string[]) => prose`There was nothing to take from ${anyOf(keys)}, so the client is blocked.`,
      member: (keys: string[]) => prose`There was no member to take from ${anyOf(keys)}, so the client is blocked.`,
      entry: (keys: string[]) =>
        prose`There was nothing new in ${anyOf(keys)}, so the client is blocked. Outside a group, every reader gets each entry.`,
      groupEntry: (keys: string[]) =>
        prose`There was nothing new in ${anyOf(keys)}, so the client is blocked. Within a group, only one reader gets each entry.`,
    },
    place: (key: string, ahead: number) =>
      ahead > 0
        ? prose`On ${code(key)} it is in line behind ${some(ahead, "one other", "others")}.`
        : prose`On ${code(key)} it is first in line.`,
    noTimeout: prose`It has no timeout. Redis serves other clients meanwhile.`,
    timeout: (ms: number) => prose`It gives up after ${number(ms / 1000)} s. Redis serves other clients meanwhile.`,
    didNotWait: (command: string) =>
      prose`${command} found nothing, and did not wait: nothing can block inside a script or EXEC.`,
    afterTheEnd: prose`Blocked clients are served only once it has ended.`,

    first: (client: string, key: string) => prose`${code(client)} had waited longest for an element of ${code(key)}.`,
    next: (client: string, key: string) => prose`Next in line on ${code(key)} was ${code(client)}.`,
    woke: (client: string, key: string) => prose`${code(client)} was blocked on ${code(key)}, so Redis woke it.`,
    took: (client: string, key: string, what: Run) =>
      prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: it took ${elements(what)}.`,
    moved: (client: string, key: string, value: Excerpt, to: string) =>
      prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: it moved ${shortened(value)} to ${code(to)}.`,
    failed: (client: string, key: string, error: string) =>
      prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: its command failed with ${code(error)}.`,
    moreWoken: (count: number) =>
      count === 1 ? prose`One more client was woken.` : prose`${number(count)} more clients were woken.`,
    stillBlocked: (client: string, others: number) =>
      others > 0
        ? prose`There was nothing new for ${code(client)} or for ${some(others, "one other reader", "other readers")}, so they are still blocked.`
        : prose`There was nothing new for ${code(client)}, so it is still blocked.`,
    noneLeft: (key: string, count: number) =>
      count === 1
        ? prose`Nothing was left for the other client in line on ${code(key)}.`
        : prose`Nothing was left for the other ${number(count)} clients in line on ${code(key)}.`,
    timedOut: (keys: string[]) =>
      prose`Its timeout ran out before ${anyOf(keys)} had anything for it, so the client left the line with nothing.`,
    unblocked: (client: string) => prose`${code(client)} had to stop waiting, with nothing.`,
  },

  transaction: {
    ran: (count: number) => prose`It ran ${commands(count)} with no other client in between.`,
    inGeneral: prose`It ran the queued commands with no other client in between.`,
  },
  script: {
    ran: (count: number) =>
      prose`The script called ${commands(count)}, and ran as one step: no other client could act or look in between.`,
    inGeneral: prose`A script runs as one step: no other client can act or look in between.`,
    failed: prose`Then it failed. Redis undoes nothing, so what it had changed stays changed.`,
  },
  andMore: prose`And so on.`,
  stepThrough: "Step through it",
  tooMuch: prose`It made too many changes to list them all.`,
  noChange: prose`It changed no key.`,

  remarks: {
    filled: prose`It pushed generated values at the tail, one at a time.`,
    counted: prose`Redis keeps count as entries come and go, so it had nothing to walk, however many there are.`,
    multi: prose`From here on, this client’s commands are only queued. EXEC runs them all at once.`,
    exec: prose`From here on, this client’s commands are no longer queued.`,
  },

  reasons: {
    noKeyToDelete: prose`There was no such key to delete.`,
    noList: prose`There is no such list. A missing key counts as an empty one.`,
    noListToPop: prose`It took nothing. A missing key counts as an empty list, and this command does not wait; BLPOP would.`,
    noListToMove: prose`The source has nothing to move, so neither key changed. BLMOVE would wait.`,
    noListToPushTo: prose`There is no such list, and the X means “only if it exists”, so nothing was pushed.`,
    zeroCount: prose`The key exists, but the count asks for none of its entries.`,
    noSuchIndex: prose`The list exists, but no element lies there. Indexes run from 0 at the head to -1 at the tail, and a range runs that way too.`,
    noCollection: prose`There is no such key. A missing key counts as an empty one.`,
    noSuchMember: prose`The key exists, but holds nothing that matches.`,
    alreadyMembers: prose`The set had every one of those already, so no member was added.`,
    scoresUnchanged: prose`No score changed: each member had that score already, or an option ruled it out.`,
    conditionNotMet: prose`The condition on which fields exist did not hold, so nothing was set.`,
    noStream: prose`There is no such stream.`,
    noStreamToAddTo: prose`There is no such stream, and NOMKSTREAM forbids making one.`,
    noGroup: prose`The stream has no such group, so nothing changed.`,
    noSuchEntry: prose`No live entry has any of those IDs.`,
    noEntryInRange: prose`No entry lies in that range.`,
    backwardRange: prose`That range ends before it starts. XRANGE takes the lower ID first, and XREVRANGE the higher.`,
    noNewEntry: prose`No entry comes after that ID. With BLOCK, a client would wait for one, unless inside a script or EXEC.`,
    noUndeliveredEntry: prose`There was nothing to give: ${code(">")} asks for what comes after the group’s cursor.`,
    noOwnPendingEntry: prose`An ID asks for this consumer’s own pending entries after it, and there were none. ${code(">")} asks for new entries.`,
    notPending: prose`None of those IDs was pending in that group, so nothing changed.`,
    notClaimable: prose`Nothing was claimed: an entry must be in the stream, pending, and idle for at least the time given.`,
    noneIdle: prose`Nothing was claimed: no pending entry from that ID on had been idle for long enough.`,
  } satisfies Record<Reason, Prose>,
};
