// `listscope serve`, with its record for the page, beside real Redis. Both are under redis-benchmark with 50 connections.

import { startServe } from "../lib/served.js";
import { compare, inTurns } from "./report.js";
import { benchmark, startScratchRedis } from "./scratch-redis.js";

const VALUE = "x".repeat(64);
const TURNS = 7;

export async function measure() {
  const [ours, real] = await Promise.all([startServe(), startScratchRedis()]);
  for (const { manner, pipeline, count } of [
    { manner: "one at a time", pipeline: 1, count: 100_000 },
    { manner: "in pipelines of 16", pipeline: 16, count: 500_000 },
  ]) {
    // The pops take what the pushes left.
    for (const command of [
      ["LPUSH", "q", VALUE],
      ["RPOP", "q"],
    ]) {
      const run = { connections: 50, pipeline, count, command };
      const sides = { ours: () => benchmark(ours.port, run), peer: () => benchmark(real.port, run) };
      const costs = await inTurns(sides, TURNS);
      compare(`${command[0]} of 64 B, ${manner}`, { ...costs, peerName: "Redis" });
    }
  }
  await ours.stop();
  real.stop();
}
