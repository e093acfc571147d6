// The explanations of hashes, sets and sorted sets.

import type { CollectionEncoding, Combination, Conversion, End, Excerpt, MemberChange } from "../wasm/listscope.js";
import { anEncoding, type Kind, members, NOUNS, TYPES } from "./collections.ts";
import { shortened } from "./explain.ts";
import { counted, inBytes, number } from "./format.ts";
import { code, type Prose, prose } from "./prose.ts";

const rows = counted("row", "rows");
const keys = counted("key", "keys");

function named(kind: Kind, [first, ...others]: Excerpt[]): Prose {
  if (!first || others.length > 0) return [members(kind, others.length + 1)];
  return prose`the ${NOUNS[kind]} ${shortened(first)}`;
}

function cause(kind: Kind, { from, cause }: Conversion): string {
  switch (cause.kind) {
    case "tooMany":
      return `As ${anEncoding(from)}, a ${TYPES[kind]} holds at most ${members(kind, cause.limit)}, and this command asked it to hold more`;
    case "tooLong":
      return `As a listpack, a ${TYPES[kind]} holds no text over ${inBytes(cause.limit)}, and this one has ${inBytes(cause.length)}`;
    case "notAnInteger":
      return "An intset holds only integers";
    case "sorted":
      return "SORT reads a sorted set only as a skiplist";
    case "popped":
      return "When SPOP leaves only a few members, Redis builds a new set of them";
  }
}

export const strings = {
  created: (key: string, kind: Kind) => prose`There was no ${code(key)}, so it made a new ${TYPES[kind]}.`,
  emptied: (key: string) => prose`That left ${code(key)} empty, so the key is gone.`,
  added: (key: string, kind: Kind, names: Excerpt[]) => prose`It added ${named(kind, names)} to ${code(key)}.`,
  removed: (key: string, kind: Kind, names: Excerpt[]) => prose`It removed ${named(kind, names)} from ${code(key)}.`,
  changed: (key: string, kind: Kind, names: Excerpt[]) =>
    prose`It set the ${kind === "hash" ? "value" : "score"} of ${named(kind, names)} in ${code(key)}.`,
  ranked(change: MemberChange & { index: number }, score: Excerpt): Prose {
    const rank = `rank ${number(change.index)}`;
    if (change.kind !== "changed")
      return prose`Its score, ${score.text}, puts it at ${rank}, counted from 0 for the lowest.`;
    if (change.oldIndex === change.index) return prose`That score, ${score.text}, leaves it at ${rank}.`;
    return prose`That score, ${score.text}, moves it from rank ${number(change.oldIndex)} to ${rank}.`;
  },
  popped: (key: string, end: End, count: number, first: Excerpt | undefined) =>
    count === 1 && first
      ? prose`It took ${shortened(first)}, which had the ${end === "head" ? "lowest" : "highest"} score in ${code(key)}.`
      : prose`It took ${members("zset", count)} from ${code(key)}, ${end === "head" ? "lowest" : "highest"} score first.`,
  woken: (client: string, key: string, count: number) =>
    prose`${code(client)} was blocked on ${code(key)}, so Redis woke it: it took ${members("zset", count)}.`,

  converted: (key: string, kind: Kind, conversion: Conversion) =>
    prose`${cause(kind, conversion)}, so ${code(key)} became ${anEncoding(conversion.to)}.`,
  tradeOff: prose`That is quicker to search when large, but takes more memory.`,
  staysLarge: prose`Unlike a list, it does not change back when it shrinks.`,

  lookedUp: (key: string, asked: number, found: number) =>
    asked === 1
      ? prose`It looked for that name in ${code(key)}, and ${found === 1 ? "found" : "did not find"} it.`
      : prose`It looked for ${number(asked)} names in ${code(key)}, and found ${number(found)}.`,
  lookups: {
    intset: prose`An intset is in order, so Redis searches it by halves.`,
    listpack: prose`A listpack has no index, so Redis steps through it from the start.`,
    hashtable: prose`A hashtable leads straight to a name, however many there are.`,
    skiplist: prose`Beside the skiplist, a hashtable leads straight to each name.`,
  } satisfies Record<CollectionEncoding, Prose>,
  read: (key: string, count: number) => prose`It read ${rows(count)} of ${code(key)}.`,
  readNothing: (key: string) => prose`It found nothing in that part of ${code(key)}.`,
  rangeCounted: (key: string, count: number) => prose`${code(key)} has ${members("zset", count)} in that range.`,
  picked: (key: string) => prose`Chance decides what it gets from ${code(key)}.`,
  combined: (combination: Combination, sources: number) => prose`It worked out the ${combination} of ${keys(sources)}.`,
};
