// The words of a list's picture.

import type { Encoding, Overflow } from "../wasm/listscope.js";
import { entries, inBytes, nodes, number } from "./format.ts";

function reason(cause: Overflow): string {
  switch (cause.kind) {
    case "entries":
      return `over ${entries(cause.limit)}`;
    case "bytes":
      return `over ${inBytes(cause.limit)}`;
    case "large":
      return "too big to pack";
    case "plain":
      return "beside a plain node";
  }
}

export const strings = {
  facts: (length: number, nodeCount: number, size: number) =>
    `${entries(length)} · ${nodes(nodeCount)} · ${inBytes(size)}`,
  brief: entries,
  summary: (encoding: Encoding, length: number, nodeCount: number) =>
    `A ${encoding} of ${entries(length)} in ${nodes(nodeCount)}.`,
  contents: (parts: string[]) => `From head to tail: ${parts.join(", ")}.`,
  jump: "Go to index",
  noSuchIndex: (length: number) => `Give an index from 0 to ${number(length - 1)}, or from -1 for the tail.`,

  nodeByCount: (count: number, limit: number, size: number) => `${number(count)}/${number(limit)} · ${inBytes(size)}`,
  nodeBySize: (size: number, limit: number) => `${number(size)}/${inBytes(limit)}`,
  plainNode: (size: number) => `plain · ${inBytes(size)}`,
  compressedNode: (size: number, stored: number, plain: boolean) =>
    `${plain ? "plain · " : ""}${number(size)} → ${inBytes(stored)} LZF`,
  index: (index: number, integer: boolean) => `${number(index)}${integer ? " · int" : ""}`,

  split: "split from one",
  splitAndMerged: "split, then merged with a neighbour",
  merged: "merged into one",
  compressed: (size: number, stored: number) => `compressed from ${inBytes(size)} to ${inBytes(stored)}`,
  decompressed: "decompressed",
  reopened: "unpacked for this, then compressed again",
  trimmed: (head: number, tail: number) =>
    `cut ${[head > 0 && `${number(head)} from the head`, tail > 0 && `${number(tail)} from the tail`].filter(Boolean).join(" and ")}`,
  linked: (cause: Overflow) => (cause.kind === "large" ? `plain node: ${reason(cause)}` : "no room, so a new node"),
  converted: (to: Encoding, cause: Overflow | undefined) =>
    to === "listpack" ? "small again: back to a listpack" : `${cause ? `${reason(cause)}: ` : ""}now a quicklist`,

  bytes: inBytes,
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
};
