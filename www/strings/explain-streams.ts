// The explanations of streams. They load when one is first needed.

import type { Overflow, StreamId } from "../wasm/listscope.js";
import { counted, duration, number } from "./format.ts";
import { code, joined, type Prose, prose } from "./prose.ts";

const entries = counted("entry", "entries");
const nodes = counted("node", "nodes");
const byCount = (count: number, one: string, many: string) => (count === 1 ? one : many);

function named(ids: StreamId[]): Prose {
  if (ids.length <= 2) return joined(ids.map(code), " and ");
  return prose`${entries(ids.length)} (${code(ids[0] ?? "")} to ${code(ids.at(-1) ?? "")})`;
}

function limitOf(cause: Overflow): string {
  if (cause.kind === "entries") return entries(cause.limit);
  return "limit" in cause ? `${number(cause.limit)} B` : "";
}

export const strings = {
  founded: (key: string) => prose`There was no ${code(key)}, so it made a new stream.`,
  added: (id: StreamId, key: string) =>
    prose`It added entry ${code(id)} at the end of ${code(key)}. IDs only ever go up.`,
  newNode: (cause: Overflow) =>
    prose`The last node had reached its limit of ${limitOf(cause)}, so the entry began a new one.`,
  deleted: (ids: StreamId[], dropped: number) =>
    dropped > 0
      ? prose`It deleted ${named(ids)}. That left ${nodes(dropped)} with no live entry, so the memory was freed.`
      : prose`It marked ${named(ids)} as deleted. The bytes stay until every entry in the node is deleted.`,
  trimmed: (count: number, dropped: number, exact: boolean) =>
    prose`It trimmed the oldest ${count === 1 ? "entry" : entries(count)}${
      dropped > 0 ? `, and freed ${nodes(dropped)}` : ", by marking only: no whole node could go"
    }.${exact ? "" : prose` With ${code("~")}, it drops only whole nodes, so more may remain than was asked for.`}`,
  notTrimmed: (exact: boolean) =>
    exact
      ? prose`There was nothing to trim.`
      : prose`It trimmed nothing: with ${code("~")}, Redis waits until a whole node can go.`,
  lastIdSet: (id: StreamId) => prose`From now on, a new entry’s ID must be above ${code(id)}. No entry changed.`,
  read: (count: number, key: string) =>
    prose`It read ${entries(count)} from ${code(key)}. Reading removes nothing: any client can read ${byCount(count, "it", "them")} again.`,

  groupCreated: (group: string, cursor: StreamId) =>
    prose`Group ${code(group)} has its cursor at ${code(cursor)}. Each later entry will go to just one of its consumers.`,
  groupDestroyed: (group: string) =>
    prose`Group ${code(group)} is gone, with its consumers and what they had pending. The entries stay.`,
  cursorSet: (group: string, cursor: StreamId) =>
    prose`The cursor of ${code(group)} moved to ${code(cursor)}, so what comes after that counts as new.`,
  consumerCreated: (group: string, consumer: string) => prose`${code(consumer)} joined group ${code(group)}.`,
  consumerRemoved: (group: string, consumer: string, lost: number) =>
    prose`${code(consumer)} left group ${code(group)}${lost > 0 ? `, and its ${counted("pending entry", "pending entries")(lost)} can no longer be claimed` : ""}.`,
  delivered: (ids: StreamId[], group: string, consumer: string, pending: boolean) =>
    prose`Group ${code(group)} gave ${named(ids)} to ${code(consumer)}, and moved its cursor on. ${
      pending
        ? `${byCount(ids.length, "It is", "They are")} pending until XACK, so a crash cannot lose ${byCount(ids.length, "it", "them")}.`
        : "With NOACK nothing is pending, so nobody would notice a crash."
    }`,
  redelivered: (ids: StreamId[], consumer: string) =>
    prose`${code(consumer)} read its own pending ${named(ids)} again. That counts as another delivery; the cursor stayed.`,
  acknowledged: (ids: StreamId[], group: string) =>
    prose`${named(ids)} ${byCount(ids.length, "is", "are")} no longer pending in ${code(group)}. Acknowledging deletes nothing from the stream.`,
  claimed: (ids: StreamId[], consumer: string, from: string[]) =>
    prose`${code(consumer)} claimed ${named(ids)}${from.length > 0 ? prose` from ${joined(from.slice(0, 3).map(code), ", ")}` : ""}, and is now the one to acknowledge ${byCount(ids.length, "it", "them")}.`,
  forgotten: (ids: StreamId[]) =>
    prose`${named(ids)} had been deleted from the stream, so ${byCount(ids.length, "it", "they")} just stopped being pending.`,

  parked: (keys: Prose, inGroup: boolean, timeout: number | undefined) =>
    prose`There was nothing new in ${keys}, so the client is blocked until an entry is added${timeout === undefined ? "" : ` or ${duration(timeout)} pass`}. ${
      inGroup ? "Within a group, only one reader gets each entry." : "Outside a group, every reader gets each entry."
    }`,
  wokeAndRead: (woke: Prose, id: StreamId) => prose`${woke}: it read up to ${code(id)}, which stays in the stream.`,
  wokeAndGot: (woke: Prose, ids: StreamId[], consumer: string) =>
    prose`${woke}: its group gave ${named(ids)} to ${code(consumer)}.`,

  /** For commands that left no event. */
  idle: {
    XADD: prose`There is no such stream, and NOMKSTREAM forbids making one.`,
    XLEN: prose`Redis keeps count of a stream’s live entries, so it had nothing to walk.`,
    XRANGE: prose`No entry lies in that range.`,
    XREVRANGE: prose`No entry lies in that range. XREVRANGE takes the higher ID first.`,
    XREAD: prose`No entry comes after that ID. With BLOCK, a client would wait for one, unless inside a script or EXEC.`,
    XREADGROUP: prose`There was nothing to give. ${code(">")} asks for what the group has not yet handed out, and an ID for this consumer’s own pending entries.`,
    XACK: prose`None of those IDs was pending in that group, so nothing changed.`,
    XCLAIM: prose`Nothing was claimed: an entry must be pending, and idle for at least the time given.`,
    XAUTOCLAIM: prose`Nothing was claimed: no pending entry from that ID on had been idle for long enough.`,
    XDEL: prose`No live entry has any of those IDs.`,
    XTRIM: prose`There was nothing to trim.`,
    XPENDING: prose`Pending entries were delivered, but not yet acknowledged. Looking at them changes nothing.`,
  } as Partial<Record<string, Prose>>,
};
