// Every word of the panel of simulated clients.

import type { JobCounts, Phase } from "../wasm/listscope.js";
import { counted } from "./format.ts";

const moreClients = counted("more client", "more clients");

export const strings = {
  title: "Simulated clients",
  add: "+ Add",
  addLabel: "Add a simulated client",
  /** Each is a file in sims/recipes/. */
  recipes: {
    producer: "Producer: RPUSH jobs",
    "blocking-worker": "Blocking worker: BLPOP",
    "polling-worker": "Polling worker: LPOP",
    "processing-list-worker": "Processing-list worker: BLMOVE",
    reaper: "Reaper for the processing list",
    "leasing-worker": "Worker with a lease: BLMOVE, SET",
    "lease-reaper": "Reaper for ended leases",
    "stream-producer": "Stream producer: XADD",
    "stream-consumer": "Stream consumer: XREADGROUP",
    claimer: "Claimer: XAUTOCLAIM",
    "feed-writer": "Feed writer: LPUSH, LTRIM",
    "limited-task": "Limited tasks: five, two at a time",
  },

  charts: "Charts",
  jobs: "Jobs",
  counts: {
    sent: ["sent", "Each is in exactly one of the other counts"],
    waiting: ["waiting", "Redis has it, and no client does"],
    inProgress: ["in progress", "A client has taken it"],
    done: ["done", "Its work was finished once"],
    lost: ["lost", "Never done, and nobody has it any more"],
    doneTwice: ["done twice", "Its work was finished more than once"],
  } satisfies Record<keyof JobCounts, string[]>,

  controls: { edit: "Edit", pause: "Pause", resume: "Resume", crash: "Crash", restart: "Restart", remove: "Remove" },
  removeMark: "×",
  controlLabel: (control: string, client: string) => `${control} ${client}`,

  phases: {
    ready: "running",
    sleeping: "sleeping",
    working: "working",
    inTransit: "in transit",
    finished: "finished",
    waiting: "blocked",
    paused: "paused",
    crashed: "crashed",
    stopped: "stopped",
  } satisfies Record<Phase["kind"], string>,
  holding: "holds",

  unshown: (count: number) => `${moreClients(count)} not shown`,
  showMore: "Show more",
};

export type Recipe = keyof typeof strings.recipes;
