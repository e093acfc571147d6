// What several explanations name: values, keys, and why a node had no room.

import { labelOf } from "../strings/format.ts";
import { joined, type Prose, say } from "../strings/say.ts";
import type { Excerpt, Overflow, Run } from "../wasm/listscope.js";

/** A longer value would crowd its sentence out. */
const LONGEST_VALUE = 24;
const MOST_NAMED = 3;

export function shortened(value: Excerpt | undefined): string {
  const characters = [...(value ? labelOf(value) : "")];
  return (characters.length > LONGEST_VALUE ? [...characters.slice(0, LONGEST_VALUE - 1), "…"] : characters).join("");
}

export const asCode = (name: string): Prose => [{ code: name }];

export function firstFew(names: string[], separator: "or" | "comma"): Prose {
  const rest = names.length > MOST_NAMED ? [["…"]] : [];
  return joined([...names.slice(0, MOST_NAMED).map(asCode), ...rest], say(`separator-${separator}`));
}

export const runOf = ({ count, value }: Run) => ({ count, value: value ? "same" : "various", text: shortened(value) });

export function causeOf(cause: Overflow) {
  const size = cause.kind === "bytes" ? cause.size : cause.kind === "large" ? cause.length : 0;
  return { cause: cause.kind, limit: "limit" in cause ? cause.limit : 1, size };
}
