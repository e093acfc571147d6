// The words of the diagram. Each type of value has its own beside these.

import type { Cost } from "../wasm/listscope.js";
import { counted, duration, entries, inBytes, nodes, number } from "./format.ts";

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

const clients = counted("client", "clients");
const keys = counted("key", "keys");

export const strings = {
  label: "Diagram of the keys",
  empty: {
    title: "No keys yet",
    invitation: "Push a few elements, and watch Redis pack them into a list:",
    command: "RPUSH jobs a b c",
  },
  zoomHint: "Choose a node or a row to see its bytes.",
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
    awaited: (count: number) => `${number(count)} waiting`,
    open: (key: string, fact: string) => `${key} ${fact}`,
  },

  tools: {
    memory: "Memory",
    bytes: "Bytes",
  },

  table: {
    help: (hasBytes: boolean) => `Table. The arrow keys choose a row${hasBytes ? ", and Enter opens its bytes" : ""}.`,
    slider: "Place in the table",
    previous: "Previous rows",
    next: "Next rows",
    shown: (count: number, total: number) => `${number(count)} of ${number(total)} shown`,
    at: (row: number, total: number) => `row ${number(row)} of ${number(total)}`,
  },

  strip: {
    label: "Place in the list",
    caption: (nodeCount: number, perBar: number) =>
      `All ${nodes(nodeCount)}${perBar > 1 ? `, about ${number(perBar)} to a bar` : ""}. Taller is fuller. Drag to move.`,
    at: (node: number, nodeCount: number) => `node ${number(node)} of ${number(nodeCount)}`,
  },

  blank: (spaces: string) => `"${spaces}"`,
  missing: "no such key",
  expiresIn: (ms: number) => `expires in ${duration(ms)}`,
  expired: "expired",
  bytes: inBytes,
  cost: ({ nodesVisited, entriesScanned }: Cost) => `visited ${nodes(nodesVisited)}, ${entries(entriesScanned)}`,
  waiting: (count: number, inTurn: boolean) =>
    `${clients(count)} waiting${inTurn && count > 1 ? ", served in this order" : ""}`,
  lastCommand: (client: string, command: string) => `${client}> ${command}`,

  head: "HEAD · left",
  tail: "right · TAIL",
  headShort: "HEAD",
  tailShort: "TAIL",
  foldedEntries: (count: number) => `${number(count)} more`,
  foldedNodes: (entryCount: number, nodeCount: number) => [entries(entryCount), `in ${nodes(nodeCount)}`],
  emptySlot: "empty",
  wrongTypeSlot: "string",

  hop: (skipped: number) => `+${skipped < 10_000 ? number(skipped) : compact.format(skipped)}`,
  place: (place: number) => `${place}${ORDINAL_SUFFIXES[ordinals.select(place)] ?? "th"}`,
  noTimeout: "no timeout",
  timeLeft: (ms: number) => `${duration(ms)} left`,
  got: (value: string) => `got ${value}`,
  woken: "woken",
  timedOut: "timed out",
  unblocked: "unblocked",
  crowd: (count: number) => [`+${number(count)}`, "more"],

  summary: {
    nothingToTake: "Nothing to take.",
    waiters: (count: number, names: string[]) => `${clients(count)} waiting, first ${names.join(", then ")}.`,
  },
};
