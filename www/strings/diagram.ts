// Every word that the diagram shows or speaks.

import type { Encoding, Overflow } from "../wasm/listscope.js";
import { counted, duration, number } from "./format.ts";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

const entries = counted("entry", "entries");
const nodes = counted("node", "nodes");
const clients = counted("client", "clients");
const moreKeys = counted("more key", "more keys");
const bytes = (count: number) => `${number(count)} B`;

function reason(cause: Overflow): string {
  switch (cause.kind) {
    case "entries":
      return `over ${entries(cause.limit)}`;
    case "bytes":
      return `over ${bytes(cause.limit)}`;
    case "large":
      return "too big to pack";
    case "plain":
      return "beside a plain node";
  }
}

export const strings = {
  empty: {
    title: "No keys yet",
    invitation: "Push a few elements, and watch Redis pack them into a list:",
    command: "RPUSH jobs a b c",
  },
  unshownKeys: (count: number) => `${moreKeys(count)} not shown`,
  showMore: "Show more",

  blank: (spaces: string) => `"${spaces}"`,
  missing: "no such key",
  expiresIn: (ms: number) => `expires in ${duration(ms)}`,
  expired: "expired",
  bytes,
  listFacts: (length: number, nodeCount: number, size: number) =>
    `${entries(length)} · ${nodes(nodeCount)} · ${bytes(size)}`,
  waiting: (count: number) => `${clients(count)} waiting${count > 1 ? ", served in this order" : ""}`,
  lastCommand: (client: string, command: string) => `${client}> ${command}`,

  head: "HEAD · left",
  tail: "right · TAIL",
  headShort: "HEAD",
  tailShort: "TAIL",
  nodeByCount: (count: number, limit: number, size: number) => `${number(count)}/${number(limit)} · ${bytes(size)}`,
  nodeBySize: (size: number, limit: number) => `${number(size)}/${bytes(limit)}`,
  plainNode: (size: number) => `plain · ${bytes(size)}`,
  index: (index: number, integer: boolean) => `${number(index)}${integer ? " · int" : ""}`,
  foldedEntries: (count: number) => `${number(count)} more`,
  foldedNodes: (entryCount: number, nodeCount: number) => [entries(entryCount), `in ${nodes(nodeCount)}`],
  emptySlot: "empty",
  wrongTypeSlot: "no list",

  split: "split from one",
  splitAndMerged: "split, then merged with a neighbour",
  merged: "merged into one",
  linked: (cause: Overflow) => (cause.kind === "large" ? `plain node: ${reason(cause)}` : "no room, so a new node"),
  converted: (to: Encoding, cause: Overflow | undefined) =>
    to === "listpack" ? "small again: back to a listpack" : `${cause ? `${reason(cause)}: ` : ""}now a quicklist`,

  place: (place: number) => `${place}${ORDINAL_SUFFIXES[ordinals.select(place)] ?? "th"}`,
  noTimeout: "no timeout",
  timeLeft: (ms: number) => `${duration(ms)} left`,
  got: (value: string) => `got ${value}`,
  woken: "woken",
  timedOut: "timed out",
  crowd: (count: number) => [`+${number(count)}`, "more"],

  summary: {
    list: (encoding: Encoding, length: number, nodeCount: number) =>
      `A ${encoding} of ${entries(length)} in ${nodes(nodeCount)}.`,
    contents: (parts: string[]) => `From head to tail: ${parts.join(", ")}.`,
    noList: "No list.",
    waiters: (count: number, names: string[]) => `${clients(count)} waiting, first ${names.join(", then ")}.`,
  },
};
