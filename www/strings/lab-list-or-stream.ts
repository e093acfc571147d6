// The words of the lab that compares lists with streams.

import { brief, delay, number } from "./format.ts";

export const strings = {
  lead: "Either can carry messages. Five comparisons show what a stream costs, and what it gives in return.",
  stepsLabel: "Steps",
  steps: {
    memory: {
      name: "Memory",
      question: "What do 100,000 messages take?",
      method: "MEMORY USAGE of a list, and of a stream with one field in each entry, at default settings.",
    },
    enqueue: {
      name: "Enqueue rate",
      question: "How fast can they be filled?",
      method:
        "200,000 messages of 64 B, pipelined in batches of 2,000. In your browser there is no network, no socket and no disk, so the figure there tells of this page’s engine and your processor, not of your server.",
    },
    wakeUp: {
      name: "Wake-up delay",
      question: "How soon does a blocked consumer get a message?",
      method:
        "500 messages, 4 ms apart, to one consumer that takes one at a time. A browser cannot tell what your network does: here it is a fixed round trip, with no jitter or loss. Set it to what redis-cli --latency shows.",
    },
    crash: {
      name: "A crash",
      question: "What if a consumer crashes with a message in hand?",
      method: "Alice takes order-1, and crashes before she has dealt with it. Then Bob looks for it.",
    },
    readers: {
      name: "Readers and replay",
      question: "What if two services need every message?",
      method: "Billing and audit each want order-1. Later, someone wants to read it again.",
    },
  },
  size: "Message size",
  roundTrip: "Network round trip",
  measuring: "Measuring…",
  again: "Measure again",
  next: (step: string) => `Next: ${step} →`,

  ours: "In your browser",
  theirs: (version: string) => `On a real Redis ${version}, over loopback`,
  kinds: { list: "List", stream: "Stream" },

  memoryVerdict: (list: number, stream: number, ratio: number) =>
    `Beside its own bytes, a message costs ${brief(list)} B in a list and ${brief(stream)} B in a stream: ${
      ratio < 1.02 ? "too little to matter at this size" : `${Math.round(100 * (ratio - 1))}% more in all`
    }. A list shrinks as it is read; a stream keeps its entries until it is trimmed.`,
  extrapolatedFrom: (count: number) => `Both sides stored ${number(count)} messages, and scaled that up.`,

  pushes: { list: "List, RPUSH", stream: "Stream, XADD" },
  perSecond: (rate: number) => `${brief(rate)} a second`,
  enqueueVerdict: (ratio: number) =>
    `On the real server, the list filled ${ratio.toFixed(1)} times as fast as the stream. Without batches, each message would wait for a round trip, and that would set the rate for both.`,

  reads: { list: "List, BLPOP", stream: "Stream, XREADGROUP" },
  receipt: "Then XACK",
  percentiles: (p50: number, p99: number) => `p50 ${delay(p50)} · p99 ${delay(p99)}`,
  /** By how many of the two consumers fall behind. */
  wakeUpVerdicts: [
    "Both wake as soon as the message is there. The stream’s consumer then spends one more round trip on XACK. Raise the round trip past 2 ms to see when that starts to matter.",
    "With XACK, each message takes two round trips, which is more than the 4 ms between them, so the stream’s consumer falls behind. Reading several at once, or pipelining the XACK, cures that.",
    "One round trip is now longer than the 4 ms between messages, so both fall behind, and the stream’s consumer much further. Take several messages at once, or add consumers.",
  ],

  crashes: (client: string) => `${client} crashes`,
  sessionOf: (kind: string) => `Session with a ${kind}`,
  sceneVerdicts: {
    crash: {
      list: "order-1 is gone: the pop removed the only copy. BLMOVE and a reaper would have kept it.",
      stream: "order-1 stays pending until it is acknowledged, so Bob can claim it.",
    },
    readers: {
      list: "Billing gets the order and audit gets nothing. Nothing is left to read again.",
      stream: "Each group gets every entry, and the entry is still there afterwards.",
    },
  },
  agrees: (version: string) => `✓ A real Redis ${version} printed the same replies.`,
  differs: (version: string) => `A real Redis ${version} printed other replies.`,

  choices: [
    [
      "Choose a list",
      "when each message has one reader, and either a lost message is no harm or you run a processing list and a reaper. It is smaller, and cleans up after itself.",
    ],
    [
      "Choose a stream",
      "when a crash must not lose a message, several services read the same ones, or you need replay. Trim it, and make handlers safe to run twice.",
    ],
  ],
  realServer: ({ hardware, method }: { hardware: string; method: string }) => `The real server: ${hardware}. ${method}`,
};
