// The words of the settings' menus, and of the offer that follows a change.

import type { Limits } from "../wasm/listscope.js";
import { entries, nodes } from "./format.ts";

export const strings = {
  nodeSize: {
    label: "Node size",
    effect: "How much one node may hold: list-max-listpack-size",
    entries,
    kilobytes: (count: number) => `${count} KB`,
    current: ({ entries: count, bytes }: Limits) => (count === undefined ? `${bytes / 1024} KB` : entries(count)),
  },
  compression: {
    label: "Compress",
    effect: "How many nodes at each end stay uncompressed: list-compress-depth",
    current: (depth: number) => (depth === 0 ? "off" : `depth ${depth}`),
    choice: (depth: number) => (depth === 0 ? "Off" : `All but ${nodes(depth)} at each end`),
  },
  labelled: (label: string) => `${label}:`,
  defaultChoice: (choice: string) => `${choice} (Redis’s default)`,
  default: "Redis’s default",
  notDefault: "not Redis’s default",

  offer: {
    text: "Redis leaves existing lists as they are.",
    replay: "Replay history with this setting",
    impossible: "The start of the history has been dropped, so it cannot be replayed.",
    dismiss: "×",
    dismissLabel: "Keep the lists as they are",
  },
};
