// The explanations of streams.

import type { Overflow, StreamId } from "../wasm/listscope.js";
import { entries, nodes, number } from "./format.ts";
import { code, joined, type Prose, prose } from "./prose.ts";

/** The IDs need be neither neighbours nor in order, so they are not written as a range. */
function named(ids: StreamId[]): Prose {
  if (ids.length <= 2) return joined(ids.map(code), " and ");
  const shown = ids.length === 3 ? ids.map(code) : [...ids.slice(0, 2).map(code), ["…"], ...ids.slice(-1).map(code)];
  return prose`${entries(ids.length)} (${joined(shown, ", ")})`;
}

export const strings = {
  founded: (key: string) => prose`There was no ${code(key)}, so it made a new stream.`,
  added: (id: StreamId, key: string) =>
    prose`It added entry ${code(id)} at the end of ${code(key)}. A new ID must be above the stream’s last one.`,
  newNode: (cause: Overflow) =>
    cause.kind === "bytes"
      ? prose`With it, the last node would have reached its limit of ${number(cause.limit)} B, so the entry began a new one.`
      : prose`The last node had reached its limit of ${entries("limit" in cause ? cause.limit : 1)}, so the entry began a new one.`,
  deleted: (ids: StreamId[], dropped: number) =>
    dropped > 0
      ? prose`It deleted ${named(ids)}. That left ${nodes(dropped)} with no live entry, so the memory was freed.`
      : prose`It marked ${named(ids)} as deleted. The bytes stay until every entry in the node is deleted.`,
  trimmed(count: number, dropped: number): Prose {
    if (count === 0) return prose`It trimmed nothing.`;
    const oldest = count === 1 ? "entry" : entries(count);
    return dropped > 0
      ? prose`It trimmed the oldest ${oldest}, and freed ${nodes(dropped)}.`
      : prose`It trimmed the oldest ${oldest}, by marking only: no whole node could go.`;
  },
  roughTrim: prose`With ${code("~")}, it drops only whole nodes, and stops at its LIMIT, so more may remain than was asked for.`,
  lastIdSet: (id: StreamId) => prose`From now on, a new entry’s ID must be above ${code(id)}. No entry changed.`,
  read: (count: number, key: string) =>
    prose`It read ${entries(count)} from ${code(key)}. Reading removes nothing: any client can read the same again.`,

  groupCreated: (group: string, cursor: StreamId) =>
    prose`Group ${code(group)} has its cursor at ${code(cursor)}. Each later entry will go to just one of its consumers.`,
  groupDestroyed: (group: string) =>
    prose`Group ${code(group)} is gone, with its consumers and what they had pending. The entries stay.`,
  cursorSet: (group: string, cursor: StreamId) =>
    prose`The cursor of ${code(group)} is now at ${code(cursor)}, so what comes after that counts as new.`,
  consumerCreated: (group: string, consumer: string) => prose`${code(consumer)} joined group ${code(group)}.`,
  consumerRemoved: (group: string, consumer: string, lost: number) =>
    lost > 0
      ? prose`${code(consumer)} left group ${code(group)}, which forgot the ${entries(lost)} that it had pending.`
      : prose`${code(consumer)} left group ${code(group)}.`,
  delivered: (ids: StreamId[], group: string, consumer: string) =>
    prose`Group ${code(group)} gave ${named(ids)} to ${code(consumer)}, and moved its cursor on.`,
  pending: (count: number) =>
    count === 1
      ? prose`It is pending until XACK, so if the consumer crashes, another can claim it.`
      : prose`They are pending until XACK, so if the consumer crashes, another can claim them.`,
  noAck: prose`With NOACK it adds nothing to the pending list, so nobody would notice a crash.`,
  redelivered: (ids: StreamId[], consumer: string) =>
    prose`${code(consumer)} read its own pending ${named(ids)} again. That counts as another delivery, and moves no cursor.`,
  pendingListed: prose`Pending entries were delivered, but not yet acknowledged. Looking at them changes nothing.`,
  pendingDeleted: (count: number) =>
    count === 1
      ? prose`One pending entry is no longer in the stream, so the reply has only its ID.`
      : prose`${number(count)} pending entries are no longer in the stream, so the reply has only their IDs.`,
  acknowledged: (ids: StreamId[], group: string) =>
    ids.length === 1
      ? prose`${named(ids)} is no longer pending in ${code(group)}. Acknowledging deletes nothing from the stream.`
      : prose`${named(ids)} are no longer pending in ${code(group)}. Acknowledging deletes nothing from the stream.`,
  claimed: (ids: StreamId[], consumer: string, from: string | undefined) =>
    from !== undefined
      ? prose`${code(consumer)} claimed ${named(ids)} from ${code(from)}, and is now the one to acknowledge.`
      : prose`${code(consumer)} claimed ${named(ids)}, and is now the one to acknowledge.`,
  forgotten: (ids: StreamId[]) =>
    prose`${named(ids)} had been deleted from the stream, and so just stopped being pending.`,
  stoppedLooking: (looked: number, next: StreamId) =>
    prose`It stopped after looking at ${number(looked)} pending entries, ten times its COUNT. Later ones may be idle: call it again from ${code(next)}.`,

  wokeAndRead: (client: string, key: string, id: StreamId) =>
    prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: it read up to ${code(id)}, which stays in the stream.`,
  wokeAndGot: (client: string, key: string, ids: StreamId[], consumer: string) =>
    prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: its group gave ${named(ids)} to ${code(consumer)}.`,
};
