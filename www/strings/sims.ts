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

  charts: {
    toggle: "Charts",
    label: "Charts of the simulated jobs",
    backlog: "Backlog",
    jobs: "jobs waiting",
    wait: "Wait",
    utilisation: "Workers busy",
    overall: (share: string) => `${share} overall`,
    empty: "Found nothing",
    commands: "commands/s",
    from: (seconds: number) => `${seconds} s ago`,
    to: "now",
  },
  editor: {
    label: (client: string) => `Steps of ${client}`,
    count: "Copies",
    apply: "Apply",
    applyEffect: "Starts these clients afresh. They drop any job in hand.",
    cancel: "Cancel",
    mistake: (line: number, message: string) => (line > 0 ? `Line ${line}: ${message}` : message),
    nameTaken: (name: string) =>
      `A copy would replace ${name}, which has its own steps. Remove it, or use fewer copies.`,
    guide: [
      ["job = COMMAND", "keeps the reply; nil ends the round"],
      ["{job} {n} {name}", "that reply, the round, the client"],
      ["sleep 1s · work 1..3s", "fixed, or in a range; ~1s is a mean"],
      ["rounds 100 · burst 5", "ends after 100; sleeps every 5th"],
      ["backoff 500ms", "sleeps after a nil"],
      ["network 20ms", "delays each way"],
      ["crash every ~30s", "crashes by itself"],
      ["restart after 2s", "and comes back"],
    ],
  },
};

export type Recipe = keyof typeof strings.recipes;
