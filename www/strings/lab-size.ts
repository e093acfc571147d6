// The words of the lab that sizes a list.

import { nodes, number } from "./format.ts";

const each = (bytes: number) => `${number(Math.round(bytes * 10) / 10)}\u00a0B per element`;

export const strings = {
  lead: "Say how many elements, and how long. The engine builds that list under each setting, and weighs it.",
  count: "Number of elements",
  length: "Bytes in each",
  sample: "Or samples, one on a line",
  sampleExample: '{"id":{n},"to":"ada"}',
  sampleRule: "Samples are used in turn, and {n} counts from 1. Whole numbers are stored in less room than text.",
  badCount: (most: number) => `Give a whole number of elements, from 1 to ${number(most)}.`,
  badLength: (most: number) => `Give an element from 1 to ${number(most)} bytes.`,

  byDefault: "With Redis’s default settings",
  answer: (exactBytes: number | undefined, nodeCount: number, perElement: number) =>
    `${exactBytes === undefined ? "about" : `${number(exactBytes)} B in`} ${nodes(nodeCount)}, ${each(perElement)}`,
  partlyBuilt: "Only the start of this list was built, to answer quickly.",
  buildAll: "Build all of it, for exact figures",
  tooLarge: "This list is too large for the engine’s 768 MB, so only its start was built.",

  table: "With other settings",
  nodeSize: "Node size",
  fill: (fill: number) => (fill > 0 ? `${fill} entries` : `${2 ** (1 - fill)} KB${fill === -2 ? ", the default" : ""}`),
  depth: (depth: number, isFiller: boolean) =>
    depth === 0 ? "Not compressed" : `Compress depth ${depth}${isFiller ? ", at best" : ""}`,
  detail: (nodeCount: number, perElement: number) => `${nodes(nodeCount)},\n${each(perElement)}`,
  fillerWarning: "These elements are filler, which compresses far better than real data: give samples to judge that.",
  sampleWarning: "A few samples that repeat compress better than real data: the more lines, the truer.",
  meaning:
    "The rows are list-max-listpack-size, and the columns list-compress-depth. Figures are MEMORY USAGE list SAMPLES 0 on a 64-bit Redis 8.8, after single RPUSHes. The allocator’s rounding and fragmentation come on top.",
  csvHeadings: [
    "list-max-listpack-size",
    "list-compress-depth",
    "Bytes",
    "Nodes",
    "Bytes per element",
    "Basis",
    "Elements",
    "Element length",
    "First sample",
  ],

  dump: {
    title: "Look inside a list from your own server",
    how: "Run this, and paste what it prints. It stays in your browser. The nodes come as they were on your server, though uncompressed.",
    command: "redis-cli --no-raw DUMP mylist",
    label: "Output of DUMP",
    example: String.raw`"\x12\x01\x02\x10\x10\x00\x00\x00\x03\x00\x81a…"`,
    look: "Look inside",
    problems: {
      noPayload:
        "DUMP prints one line between double quotes. Paste all of it, and check that the command has --no-raw.",
      noKey: "DUMP printed (nil), so that server has no such key.",
      noList: "That key holds something other than a list.",
      refused: (reason: string) => `That is not a whole DUMP of a list. RESTORE says: ${reason}`,
    },
  },
};
