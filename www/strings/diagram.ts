// Every word that the diagram shows or speaks.

import type { Cost, Encoding, Overflow } from "../wasm/listscope.js";
import { counted, duration, number } from "./format.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

const entries = counted("entry", "entries");
const nodes = counted("node", "nodes");
const clients = counted("client", "clients");
const keys = counted("key", "keys");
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
  label: "Diagram of the keys",
  empty: {
    title: "No keys yet",
    invitation: "Push a few elements, and watch Redis pack them into a list:",
    command: "RPUSH jobs a b c",
  },
  zoomHint: "Choose a node to see its bytes.",
  save: "Save as SVG",
  pictureHelp: "Nodes. The arrow keys choose an entry, and Enter opens its bytes.",

  overview: {
    title: "Keyspace",
    count: keys,
    filter: "Filter keys",
    range: (from: number, count: number, total: number) =>
      total === 0 ? "none match" : `${number(from + 1)}–${number(from + count)} of ${number(total)}`,
    previous: "Previous keys",
    next: "Next keys",
    stream: (length: number) => `stream of ${number(length)}`,
    awaited: (count: number) => `${number(count)} waiting`,
    open: (key: string, fact: string) => `${key} ${fact}`,
  },

  tools: {
    memory: "Memory",
    bytes: "Bytes",
    jump: "Go to index",
    jumpToId: "Go to ID",
    noSuchId: "Give an ID such as 5-0, no lower than the oldest.",
    noSuchIndex: (length: number) => `Give an index from 0 to ${number(length - 1)}, or from -1 for the tail.`,
  },

  strip: {
    label: "Place in the list",
    caption: (nodeCount: number, perBar: number) =>
      `All ${nodes(nodeCount)}${perBar > 1 ? `, about ${number(perBar)} to a bar` : ""}. Taller is fuller. Drag to move.`,
    at: (node: number, nodeCount: number) => `node ${number(node)} of ${number(nodeCount)}`,
  },

  memory: {
    payload: ["payload", "the elements themselves"],
    entries: ["entry overhead", "encodings and backlens"],
    nodes: ["node overhead", "headers and links"],
    key: ["key", "its name and object"],
    saved: ["compression", "saved by LZF"],
  },
  memoryTotal: (size: number, length: number) => [
    "MEMORY USAGE",
    `exact · ${number(Math.round((10 * size) / length) / 10)} B per entry`,
  ],

  blank: (spaces: string) => `"${spaces}"`,
  missing: "no such key",
  expiresIn: (ms: number) => `expires in ${duration(ms)}`,
  expired: "expired",
  bytes,
  entries,
  listFacts: (length: number, nodeCount: number, size: number) =>
    `${entries(length)} · ${nodes(nodeCount)} · ${bytes(size)}`,
  streamFacts: (length: number, nodeCount: number, size: number) =>
    `${entries(length)} · ${nodes(nodeCount)} · ${bytes(size)} (estimate)`,
  cost: ({ nodesVisited, entriesScanned }: Cost) => `visited ${nodes(nodesVisited)}, ${entries(entriesScanned)}`,
  waiting: (count: number, inTurn: boolean) =>
    `${clients(count)} waiting${inTurn && count > 1 ? ", served in this order" : ""}`,
  lastCommand: (client: string, command: string) => `${client}> ${command}`,

  head: "HEAD · left",
  tail: "right · TAIL",
  headShort: "HEAD",
  tailShort: "TAIL",
  nodeByCount: (count: number, limit: number, size: number) => `${number(count)}/${number(limit)} · ${bytes(size)}`,
  nodeBySize: (size: number, limit: number) => `${number(size)}/${bytes(limit)}`,
  plainNode: (size: number) => `plain · ${bytes(size)}`,
  compressedNode: (size: number, stored: number, plain: boolean) =>
    `${plain ? "plain · " : ""}${number(size)} → ${bytes(stored)} LZF`,
  index: (index: number, integer: boolean) => `${number(index)}${integer ? " · int" : ""}`,
  foldedEntries: (count: number) => `${number(count)} more`,
  foldedNodes: (entryCount: number, nodeCount: number) => [entries(entryCount), `in ${nodes(nodeCount)}`],
  emptySlot: "empty",
  wrongTypeSlot: "no list",

  split: "split from one",
  splitAndMerged: "split, then merged with a neighbour",
  merged: "merged into one",
  compressed: (size: number, stored: number) => `compressed from ${bytes(size)} to ${bytes(stored)}`,
  decompressed: "decompressed",
  reopened: "unpacked for this, then compressed again",
  hop: (skipped: number) => `+${skipped < 10_000 ? number(skipped) : compact.format(skipped)}`,
  trimmed: (head: number, tail: number) =>
    `cut ${[head > 0 && `${number(head)} from the head`, tail > 0 && `${number(tail)} from the tail`].filter(Boolean).join(" and ")}`,
  linked: (cause: Overflow) => (cause.kind === "large" ? `plain node: ${reason(cause)}` : "no room, so a new node"),
  converted: (to: Encoding, cause: Overflow | undefined) =>
    to === "listpack" ? "small again: back to a listpack" : `${cause ? `${reason(cause)}: ` : ""}now a quicklist`,

  place: (place: number) => `${place}${ORDINAL_SUFFIXES[ordinals.select(place)] ?? "th"}`,
  noTimeout: "no timeout",
  timeLeft: (ms: number) => `${duration(ms)} left`,
  got: (value: string) => `got ${value}`,
  woken: "woken",
  timedOut: "timed out",
  unblocked: "unblocked",
  crowd: (count: number) => [`+${number(count)}`, "more"],

  summary: {
    list: (encoding: Encoding, length: number, nodeCount: number) =>
      `A ${encoding} of ${entries(length)} in ${nodes(nodeCount)}.`,
    contents: (parts: string[]) => `From head to tail: ${parts.join(", ")}.`,
    noList: "No list.",
    waiters: (count: number, names: string[]) => `${clients(count)} waiting, first ${names.join(", then ")}.`,
  },
};
