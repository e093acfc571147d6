// Which words go with the picture of a stream.

import { commaList, duration } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { GroupView, ItemRole, StreamId } from "../../../wasm/listscope.js";

/** IDs from the clock differ only at the end. */
export const shortId = (id: StreamId) => id.replace(/^\d{4,}(\d{5}-)/, "…$1").replace(/-\d{4,}(\d{4})$/, "-…$1");

export function idleFor(ms: number): string {
  const time = ms < 100_000 ? say("unit-s", { amount: Math.floor(Math.max(0, ms) / 1000) }) : duration(ms);
  return say("stream-idle", { time });
}

export function summariseGroup({ name, cursor, lag = -1, consumers }: GroupView): string {
  const pending = consumers.map(({ name, pendingCount: count }) => say("stream-summary-consumer", { name, count }));
  return say("stream-summary-group", { name, cursor, facts: commaList([say("stream-lag", { lag }), ...pending]) });
}

/** `id` is that of the entry which the item begins. */
export function itemName(role: ItemRole, text: string, id: StreamId | undefined): string {
  const isDeleted = role === "flags" && Number(text) % 2 === 1;
  const distance = text.startsWith("-") ? text : `+${text}`;
  const name = isDeleted ? say("stream-deletedFlags") : say(`stream-item-${role}`, { distance });
  return id ? `${shortId(id)} ${name}` : name;
}
