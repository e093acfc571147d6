// The words of the picture of a hash, a set or a sorted set.

import type { CollectionEncoding, CollectionView, Conversion } from "../wasm/listscope.js";
import { bytes, counted, inBytes, number } from "./format.ts";

export type Kind = "hash" | "set" | "zset";
type Collection = CollectionView & { kind: Kind };

export const TYPES: Record<Kind, string> = { hash: "hash", set: "set", zset: "sorted set" };
export const NOUNS: Record<Kind, string> = { hash: "field", set: "member", zset: "member" };
export const members = (kind: Kind, count: number) => counted(NOUNS[kind], `${NOUNS[kind]}s`)(count);

export const anEncoding = (encoding: CollectionEncoding) => (encoding === "intset" ? "an intset" : `a ${encoding}`);

function reason({ cause }: Conversion): string {
  switch (cause.kind) {
    case "tooMany":
      return `more than ${number(cause.limit)}`;
    case "tooLong":
      return `over ${inBytes(cause.limit)} long`;
    case "notAnInteger":
      return "not an integer";
    case "sorted":
      return "for SORT";
    case "popped":
      return "few are left";
  }
}

export const strings = {
  facts: ({ kind, length, bytes: size, exact }: Collection) =>
    `${TYPES[kind]} of ${members(kind, length)} · ${exact ? inBytes(size) : `${bytes(size)} (estimate)`}`,
  caption({ kind, length, size, limit }: Collection): string {
    // A real hash table's order depends on a seed that the server draws when it starts.
    if (size === undefined) return kind === "zset" ? "lowest score first" : "in no particular order";
    return `${number(length)}/${number(limit ?? length)} · ${inBytes(size)}${kind === "zset" ? " · lowest score first" : ""}`;
  },
  converted: (conversion: Conversion) => `${reason(conversion)}: now ${anEncoding(conversion.to)}`,
  read: "read, and kept",
  jump: "Go to name",
  noSuchName: "Nothing here has that name.",

  row: (name: string, value: string | undefined) => (value === undefined ? name : `${name}: ${value}`),
  summary: ({ kind, length, encoding }: Collection) =>
    `A ${TYPES[kind]} of ${members(kind, length)}, stored as ${anEncoding(encoding)}.`,
  contents: (rows: string[], first: number, length: number) =>
    `${rows.length < length ? `Rows ${number(first + 1)} to ${number(first + rows.length)}` : "Its rows"}: ${rows.join(", ")}.`,

  bytes: {
    heading: ({ encoding, size = 0 }: Collection) => ({
      title: `Inside the ${encoding}`,
      facts: `${number(size)} bytes, as a real server holds them`,
    }),
    name: (role: string, literal: string) => `${role} ${literal}`,
    meanings: {
      field: "A field’s name. Its value is the next entry.",
      value: "The value of the field before it.",
      member: "",
      score: "The score of the member before it.",
    },
  },
};
