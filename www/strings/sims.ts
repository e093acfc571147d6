// Every word of the panel of simulated clients.

import type { Phase } from "../wasm/listscope.js";
import { counted } from "./format.ts";

const moreClients = counted("more client", "more clients");

export const strings = {
  title: "Simulated clients",
  key: "on key",
  keyRule: "One word, without quotes or braces",
  add: { producer: "+ Producer", worker: "+ Worker" },
  addLabel: { producer: "Add a producer", worker: "Add a worker" },

  controls: { pause: "Pause", resume: "Resume", crash: "Crash", restart: "Restart", remove: "Remove" },
  removeMark: "×",
  controlLabel: (control: string, client: string) => `${control} ${client}`,

  phases: {
    ready: "running",
    sleeping: "sleeping",
    working: "working",
    waiting: "blocked",
    paused: "paused",
    crashed: "crashed",
    stopped: "stopped",
  } satisfies Record<Phase["kind"], string>,
  holding: "holds",

  unshown: (count: number) => `${moreClients(count)} not shown`,
  showMore: "Show more",
};
