// Measures a real Redis for the lab "List or Stream", by the plan that the lab follows, and writes the file it imports.

import { readFileSync, writeFileSync } from "node:fs";
import { cpus, loadavg, type } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "redis";
import { ask } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";
import { setUpRedis } from "../setup/redis.js";
import { time } from "./report.js";
import { HOST } from "./scratch-redis.js";
import { repeated, send, startReal } from "./servers.js";

/** @typedef {"list" | "stream"} Kind */

const labDir = join(rootDir, "www/labs/list-or-stream");
const plan = JSON.parse(readFileSync(join(labDir, "plan.json"), "utf8"));
const RUNS = 5;

await setUpRedis();
const { port, stop, connect: connectRaw } = await startReal();
const pipe = await connectRaw();
const connect = () => createClient({ socket: { host: HOST, port }, RESP: 2 }).connect();
const client = await connect();
/** @type {(line: string, on?: typeof client) => Promise<unknown>} */
const call = (line, on = client) => on.sendCommand(line.split(" "));

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) =>
  Number([...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1]?.toPrecision(3));

/**
 * @template Result
 * @param {(kind: Kind) => Promise<Result>} measure
 */
async function forBoth(measure) {
  await call("FLUSHALL");
  const list = await measure("list");
  await call("FLUSHALL");
  return { list, stream: await measure("stream") };
}

/** @type {(kind: Kind, size: number) => string[]} */
const push = (kind, size) => [...plan.push[kind].split(" "), "x".repeat(size)];

async function memory() {
  const figures = [];
  for (const size of plan.memory.sizes) {
    const count = Math.min(plan.memory.count, plan.memory.mostBytes / size);
    const usage = await forBoth(async (kind) => {
      await send(
        pipe,
        repeated(count, () => push(kind, size)),
      );
      return Number(await call(`MEMORY USAGE ${kind} SAMPLES 0`));
    });
    figures.push({ size, count, ...usage });
  }
  return figures;
}

/** @param {Kind} kind */
async function enqueue(kind) {
  const { count, batch, size } = plan.enqueue;
  const bytes = repeated(batch, () => push(kind, size));
  const rates = [];
  for (let run = 0; run < RUNS; run++) {
    await call("FLUSHALL");
    rates.push((1000 * count) / (await time(() => send(pipe, bytes, count / batch), { runs: 1 })));
  }
  return percentile(rates, 0.5);
}

/** @type {number[]} */
const receipts = [];

/** @param {Kind} kind */
async function wakeUp(kind) {
  const { count, gapMs } = plan.wakeUp;
  const consumer = await connect();
  await call("XGROUP CREATE stream g 0 MKSTREAM");
  const read = kind === "list" ? "BLPOP list 0" : "XREADGROUP GROUP g c COUNT 1 BLOCK 0 STREAMS stream >";
  const delays = [];
  for (let message = 0; message < count; message++) {
    const arrival = call(read, consumer);
    await sleep(gapMs);
    const sentAt = performance.now();
    const id = call(`${plan.push[kind]} message`);
    await arrival;
    delays.push(performance.now() - sentAt);
    const receipt = `XACK stream g ${await id}`;
    if (kind === "list") continue;
    const acknowledgedAt = performance.now();
    await call(receipt, consumer);
    receipts.push(performance.now() - acknowledgedAt);
  }
  await consumer.close();
  return { p50: percentile(delays, 0.5), p99: percentile(delays, 0.99) };
}

/** Each line has a connection of its own, so a client that crashes has gone already. @param {string} name */
function scene(name) {
  /** @param {[string, string]} line */
  const print = ([, command]) =>
    command && ask("redis-cli", ["-h", HOST, "-p", `${port}`, "--no-raw", ...command.split(" ")]);
  return forBoth(async (kind) => plan.scenes[name][kind].map(print));
}

try {
  const results = {
    version: /redis_version:(\S+)/.exec(String(await call("INFO server")))?.[1],
    setup: {
      cores: cpus().length,
      processor: cpus()[0]?.model.trim(),
      system: type(),
      load: Number(loadavg()[0]?.toFixed(1)),
      node: process.versions.node.split(".")[0],
      runs: RUNS,
    },
    memory: await memory(),
    enqueue: await forBoth(enqueue),
    wakeUp: { ...(await forBoth(wakeUp)), receipt: percentile(receipts, 0.5) },
    scenes: { crash: await scene("crash"), readers: await scene("readers") },
  };
  writeFileSync(join(labDir, "real-server.json"), `${JSON.stringify(results, null, 2)}\n`);
  ask("biome", ["format", "--write", join(labDir, "real-server.json")]);
  console.log(results.setup, results.enqueue, results.wakeUp);
} finally {
  pipe.close();
  await client.close();
  stop();
}
