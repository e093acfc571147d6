// The words of a stream's picture and of its bytes.

import type { Excerpt, GroupView, ItemRole, StreamId } from "../wasm/listscope.js";
import { counted, duration, entries, inBytes, nodes, number } from "./format.ts";

const times = (count: number) => (count === 1 ? "once" : `${number(count)} times`);

/** IDs from the clock differ only at the end. */
const shortId = (id: StreamId) => id.replace(/^\d{4,}(\d{5}-)/, "…$1").replace(/-\d{4,}(\d{4})$/, "-…$1");
const lagOf = ({ lag }: GroupView) => (lag === undefined ? "lag unknown" : `lag ${number(lag)}`);
const signed = (text: string) => (text.startsWith("-") ? text : `+${text}`);

const ITEM_NAMES: Record<ItemRole, (text: string) => string> = {
  liveCount: () => "live count",
  deletedCount: () => "deleted count",
  fieldCount: () => "field count",
  field: () => "field",
  headerEnd: () => "header end",
  flags: (text) => (Number(text) % 2 ? "flags: deleted" : "flags"),
  millisDelta: (text) => `ms ${signed(text)}`,
  sequenceDelta: (text) => `seq ${signed(text)}`,
  value: () => "value",
  itemCount: () => "item count",
};

const ITEM_MEANINGS: Record<ItemRole, string> = {
  liveCount: "How many of the node’s entries are not deleted.",
  deletedCount: "How many entries are only marked as deleted. Their bytes stay until the whole node goes.",
  fieldCount: "How many field names follow.",
  field: "A field name. The first entry’s names are stored once, and entries with the same names leave them out.",
  headerEnd: "A zero ends the node’s own header, so that a scan from the newest entry knows where to stop.",
  flags: "An entry starts here. 1 means deleted, 2 the same field names as the node’s header, and 3 both.",
  millisDelta: "The first half of the ID, as its distance from that of the node’s first entry.",
  sequenceDelta: "The second half of the ID, as its distance from that of the node’s first entry.",
  value: "A field’s value.",
  itemCount: "How many items the entry had before this one, so that XREVRANGE can step back over it.",
};

export const strings = {
  facts: (length: number, nodeCount: number, size: number) =>
    `${entries(length)} · ${nodes(nodeCount)} · ${inBytes(size)} (estimate)`,
  brief: (length: number) => `stream of ${number(length)}`,
  jump: "Go to ID",
  noSuchId: "Give an ID such as 5-0, no lower than the oldest.",

  shortId,
  empty: "empty",
  oldest: (hidden: number) => (hidden > 0 ? `‹ ${number(hidden)} older` : "OLDEST"),
  newest: (hidden: number) => (hidden > 0 ? `${number(hidden)} newer ›` : "NEWEST"),
  entryCaption: (id: StreamId, deleted: boolean) => `${shortId(id)}${deleted ? " · deleted" : ""}`,
  entryTitle: (id: StreamId, pairs: Excerpt[]) => [id, ...pairs.map(({ text }) => text)].join(" "),
  nodeCaption: inBytes,

  group: (name: string) => `group ${name}`,
  groupFacts: (group: GroupView) => `${lagOf(group)} · ${number(group.pendingCount)} pending`,
  groupTitle: ({ name, cursor }: GroupView) =>
    `${name} has been given everything up to ${cursor}. Lag is how many entries it has yet to be given.`,
  standing: { unread: "not read yet", pending: "pending", done: "done or skipped" },
  pendingCount: (count: number) => `${number(count)} pending`,
  gone: "deleted",
  idle: (ms: number) => `idle ${ms < 100_000 ? `${Math.floor(Math.max(0, ms) / 1000)} s` : duration(ms)}`,
  deliveries: (count: number) => `×${count < 1000 ? count : "1k+"}`,
  pendingTitle: (id: StreamId, deliveries: number) => `${id}: delivered ${times(deliveries)}, not yet acknowledged`,
  acknowledged: "✓ acknowledged",
  more: (count: number) => `+${number(count)}`,
  otherGroups: (count: number) => `${counted("other group", "other groups")(count)} ›`,
  otherConsumers: (count: number) => `${counted("other consumer", "other consumers")(count)} ›`,

  notes: {
    newNode: "no room, so a new node",
    read: (count: number) => `read ${entries(count)}, and kept ${count === 1 ? "it" : "them"}`,
    deleted: "marked as deleted: the bytes stay",
    nodeDropped: "a node’s last entry went, and the node with it",
    trimmed: (count: number, dropped: number) =>
      `trimmed the oldest ${count === 1 ? "entry" : entries(count)}${dropped > 0 ? `, freeing ${nodes(dropped)}` : ": the bytes stay"}`,
  },

  summary: {
    stream: (length: number, nodeCount: number) => `A stream of ${entries(length)} in ${nodes(nodeCount)}.`,
    contents: (titles: string[]) => `Shown, oldest first: ${titles.join(", ")}.`,
    deleted: (id: StreamId) => `${id} deleted`,
    pages: "Page Down turns to other consumers, and Page Up to other groups.",
    group: (group: GroupView) =>
      `Group ${group.name} has read up to ${group.cursor}, ${lagOf(group)}${group.consumers
        .map(({ name, pendingCount }) => `, ${name} has ${number(pendingCount)} pending`)
        .join("")}.`,
  },

  bytes: {
    items: counted("item", "items"),
    name: (role: ItemRole, { text }: Excerpt, id: StreamId | undefined) =>
      `${id ? `${shortId(id)} ` : ""}${ITEM_NAMES[role](text)}`,
    meaning: (role: ItemRole) => ITEM_MEANINGS[role],
  },
};
