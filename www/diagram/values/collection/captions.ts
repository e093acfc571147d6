// Which words go with the picture of a hash, a set or a sorted set.

import { bytes, commaList, inBytes, number } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { ValueOf } from "../renderer.ts";

type Collection = ValueOf<"hash" | "set" | "zset">;

export function factsOf({ kind, length: count, bytes: size, exact }: Collection): string {
  const accuracy = exact ? "exact" : "estimate";
  return say("collection-facts", { kind, count, accuracy, size: exact ? inBytes(size) : bytes(size) });
}

export function captionOf({ kind, length, size, limit = length }: Collection): string {
  const order = say("collection-order", { kind });
  if (size === undefined) return order;
  return [`${number(length)}/${number(limit)}`, inBytes(size), ...(kind === "zset" ? [order] : [])].join(" · ");
}

export const rowText = (name: string, value: string | undefined) => (value === undefined ? name : `${name}: ${value}`);

export function contentsOf(shown: string[], first: number, length: number): string {
  const rows = commaList(shown);
  if (shown.length >= length) return say("collection-allRows", { rows });
  return say("collection-rows", { first: first + 1, last: first + shown.length, rows });
}

export function headingOf({ encoding, size = 0 }: Collection) {
  return { title: say("collection-bytes-title", { encoding }), facts: say("collection-bytes-facts", { size }) };
}
