// The words of the lab of queue designs.

import { delay, number } from "./format.ts";

export const strings = {
  lead: "Four ways to run a job queue. Each gets the same jobs at the same moments, and its workers crash at the same moments. Move a slider, and see what each one loses, repeats and keeps waiting.",

  sliders: {
    rate: "Jobs arriving",
    workers: "Workers",
    work: "Mean work per job",
    uptime: "A worker crashes",
    poll: "Polling interval",
    timeout: "Take a job back after",
  },
  perSecond: (rate: number) => `${rate} a second`,
  uptime: (ms: number) => (Number.isFinite(ms) ? `every ~${delay(ms)}` : "never"),
  load: (load: number) =>
    `The jobs need about ${Math.round(100 * load)}% of the workers’ time.${load < 1 ? "" : " No design can keep up."}`,
  reroll: (seed: number) => `Run ${seed} · roll the dice again`,

  designs: {
    polling: {
      name: "Polling",
      commands: "LPOP, then sleep",
      story: "Jobs wait for the next poll, and a crash loses the job in hand.",
    },
    blocking: {
      name: "Blocking pop",
      commands: "BLPOP or BRPOP",
      story: "No polling delay, but a crash still loses the job in hand.",
    },
    moving: {
      name: "Move and reap",
      commands: "BLMOVE, LREM",
      story: "A second list keeps the job. A reaper puts it back when its lease ends.",
    },
    group: {
      name: "Consumer group",
      commands: "XREADGROUP, XACK",
      story: "The stream keeps the job pending. A claimer takes it over when it is overdue.",
    },
  },
  outOf: (jobs: number | undefined) => `Of ${jobs === undefined ? "the" : number(jobs)} jobs in 5 minutes`,
  lost: "lost",
  twice: "done twice",

  overTime: "Over time",
  start: "start",
  end: "5 min",
  charts: {
    lost: ["Lost", "jobs so far"],
    twice: ["Done twice", "jobs so far"],
    throughput: ["Throughput", "jobs a second"],
    wait: ["Wait", "p99, in the worst second of each ten"],
  } as const,

  table: "The whole run",
  figures: {
    sent: "Jobs sent",
    done: "Done once",
    doneTwice: "Done twice",
    lost: "Lost",
    unfinished: "Not finished",
    throughput: "Jobs a second",
    waitMean: "Wait, mean",
    waitP50: "Wait, p50",
    waitP99: "Wait, p99",
    commands: "Commands per job",
    empty: "Empty replies",
  },
  model: (minutes: number, drainSeconds: number) =>
    `Jobs arrive at random for ${minutes} minutes, and the workers get ${drainSeconds} s more to finish. Work times are exponential, so a few jobs outlast the timeout and are done twice without any crash. A crashed worker is back after 1 s. The network takes 1 ms each way. Reapers, claimers and Redis itself never fail. A wait ends when a job is first taken, so it leaves out the timeout of a job that is rescued.`,
  steps: "The commands that ran",
  stepsOf: (design: string) => `Commands of ${design}`,
  stepsUse: "Paste one into the playground to watch it, or to change it.",

  csvHeadings: ["Design", "Basis"],
  csvConditions: {
    rate: "Arrivals a second",
    workers: "Workers",
    work: "Mean work (ms)",
    uptime: "Mean time between crashes (ms)",
    poll: "Polling interval (ms)",
    timeout: "Timeout (ms)",
    seed: "Seed",
  },
};
