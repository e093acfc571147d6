// The four designs, as transcripts made of the ready-made clients.

import { readRecipe, writeBlock } from "../../sims/recipes.ts";
import type { Recipe } from "../../strings/sims.ts";

/** Times are in milliseconds. */
export interface Conditions {
  /** Jobs a second. */
  rate: number;
  workers: number;
  work: number;
  /** A worker's mean time between crashes. */
  uptime: number;
  poll: number;
  timeout: number;
  seed: number;
}

export const DESIGNS = ["polling", "blocking", "moving", "group"] as const;
export type Design = (typeof DESIGNS)[number];

export const RESTART_MS = 1000;
const NETWORK = "  network 1ms\n";

interface Variation {
  name?: string;
  count?: number;
  /** Lines that go first in the block. */
  habits?: string;
  /** The recipe's own figures, each with what takes its place. */
  figures: Record<string, string>;
}

function vary(recipe: Recipe, { habits = "", figures, ...header }: Variation): string {
  const block = readRecipe(recipe);
  const steps = Object.entries(figures).reduce((text, [old, changed]) => {
    if (!text.includes(old)) throw new Error(`The recipe ${recipe} has no "${old}"`);
    return text.replace(old, changed);
  }, block.source);
  return writeBlock({ ...block, ...header, source: habits + steps });
}

/** The producers and the workers have the same names in each, which gives them the same arrivals and crashes. */
export function transcriptOf(design: Design, { rate, workers, work, uptime, poll, timeout }: Conditions): string {
  const crashes = Number.isFinite(uptime) ? `  crash every ~${uptime}ms\n  restart after ${RESTART_MS}ms\n` : "";
  const working = { "1..3s": `~${work}ms` };
  const workersOf = (recipe: Recipe, figures = {}) =>
    vary(recipe, { name: "worker", count: workers, habits: NETWORK + crashes, figures: { ...working, ...figures } });
  const producerOf = (recipe: Recipe) =>
    vary(recipe, { name: "producer", figures: { "~1500ms": `~${1000 / rate}ms` } });

  switch (design) {
    case "polling":
      return workersOf("polling-worker", { "backoff 500ms": `backoff ${poll}ms` }) + producerOf("producer");
    case "blocking":
      return workersOf("blocking-worker") + producerOf("producer");
    case "moving":
      return (
        workersOf("leasing-worker", { "PX 5000": `PX ${timeout}` }) +
        // It looks at one job a round, and should get round all of them about twice a second.
        vary("lease-reaper", { habits: NETWORK, figures: { "500ms": `${Math.ceil(500 / workers)}ms` } }) +
        producerOf("producer")
      );
    case "group":
      return (
        readRecipe("stream-consumer").setup +
        workersOf("stream-consumer") +
        vary("claimer", {
          count: Math.ceil(workers / 4),
          habits: NETWORK,
          figures: { " 5000 ": ` ${timeout} `, ...working },
        }) +
        producerOf("stream-producer")
      );
  }
}
