// The explanations of hashes, sets and sorted sets.

import type { Combination, End } from "../wasm/listscope.js";
import { counted, number } from "./format.ts";
import { code, prose } from "./prose.ts";

export const members = counted("member", "members");
export const fields = counted("field", "fields");

export const strings = {
  created: (key: string) => prose`${code(key)} did not exist, so it was created.`,
  emptied: (key: string) => prose`That left ${code(key)} empty, so the key is gone.`,
  lookedUp: (key: string, asked: number, found: number) =>
    prose`It looked in ${code(key)} by name, and found ${number(found)} of ${number(asked)}.`,
  read: (key: string, count: number) => prose`It read ${number(count)} of what ${code(key)} holds.`,
  rangeCounted: (key: string, count: number) => prose`${code(key)} has ${members(count)} in that range.`,
  picked: (key: string) => prose`Chance decides what it gets from ${code(key)}.`,
  popped: (key: string, end: End, count: number) =>
    prose`It took ${members(count)} from ${code(key)}, ${end === "head" ? "lowest" : "highest"} score first.`,
  combined: (combination: Combination, sources: number) =>
    prose`It worked out the ${combination} of ${counted("key", "keys")(sources)}.`,
};
