// The four designs, as transcripts made of the ready-made clients.

import { recipe } from "../../sims/recipes.ts";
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
const NETWORK = "\n  network 1ms";

/** The producers and the workers have the same names in each, which gives them the same arrivals and crashes. */
export function transcriptOf(design: Design, { rate, workers, work, uptime, poll, timeout }: Conditions): string {
  const crashes = Number.isFinite(uptime) ? `\n  crash every ~${uptime}ms\n  restart after ${RESTART_MS}ms` : "";
  const working = { "work 1..3s": `work ~${work}ms` };
  const workersOf = (name: Recipe, client: string, changes = {}) =>
    recipe(name, { [`@client ${client}`]: `@client worker x${workers}${NETWORK}${crashes}`, ...working, ...changes });
  const arrivals = { "~1500ms": `~${1000 / rate}ms` };
  const producer = recipe("producer", arrivals);

  switch (design) {
    case "polling":
      return workersOf("polling-worker", "poller", { "500ms": `${poll}ms` }) + producer;
    case "blocking":
      return workersOf("blocking-worker", "worker") + producer;
    case "moving":
      return (
        workersOf("leasing-worker", "leaser", { "PX 5000": `PX ${timeout}` }) +
        // It looks at one job a round, and should get round all of them about twice a second.
        recipe("lease-reaper", { "500ms": `${Math.ceil(500 / workers)}ms${NETWORK}` }) +
        producer
      );
    case "group":
      return (
        workersOf("stream-consumer", "consumer") +
        recipe("claimer", {
          "XGROUP CREATE events workers 0 MKSTREAM\n": "",
          "@client claimer": `@client claimer x${Math.ceil(workers / 4)}${NETWORK}`,
          " 5000 ": ` ${timeout} `,
          ...working,
        }) +
        recipe("stream-producer", { "@client publisher": "@client producer", ...arrivals })
      );
  }
}
