// The commonest commands: pipelined beside real Redis, one at a time beside ioredis-mock, and on a huge list.

import { createRequire } from "node:module";
import { compare, each, inTurns } from "./report.js";
import { benchmark } from "./scratch-redis.js";
import { createEngine, repeated, send, startOurs, startReal } from "./servers.js";

const VALUE = "x".repeat(64);
const BATCH = 2000;
const BATCHES = 100;

async function pipelined() {
  const [ours, real] = await Promise.all([startOurs(), startReal()]);
  const connection = await ours.connect();
  for (const command of [
    ["LPUSH", "q", VALUE],
    ["RPOP", "q"],
    ["XADD", "s", "*", "f", VALUE],
  ]) {
    const batch = repeated(BATCH, () => command);
    const costs = await inTurns({
      ours: each(BATCH * BATCHES, () => send(connection, batch, BATCHES)),
      peer: () => benchmark(real.port, { connections: 1, pipeline: BATCH, count: BATCH * BATCHES, command }),
    });
    compare(`${command[0]} of 64 B, in RESP batches of 2,000`, { ...costs, peerName: "Redis" });
  }
  ours.stop();
  real.stop();
}

async function awaited() {
  /** @type {new () => Record<"lpush" | "rpop" | "del", (...words: string[]) => Promise<unknown>>} */
  const Mock = createRequire(import.meta.url)("ioredis-mock");
  const [client, mock] = [(await createEngine()).connect(), new Mock()];
  let length = 0;
  for (const { size, pairs } of [
    { size: 10, pairs: 50_000 },
    { size: 20_000, pairs: 500 },
  ]) {
    const more = Array(size - length).fill(VALUE);
    await Promise.all([client.call("LPUSH", "q", ...more), mock.lpush("q", ...more)]);
    length = size;
    // Two loops, since one that called both sides would be compiled for neither.
    const costs = await inTurns({
      ours: each(2 * pairs, async () => {
        for (let pair = 0; pair < pairs; pair++) {
          await client.call("LPUSH", "q", VALUE);
          await client.call("RPOP", "q");
        }
      }),
      peer: each(2 * pairs, async () => {
        for (let pair = 0; pair < pairs; pair++) {
          await mock.lpush("q", VALUE);
          await mock.rpop("q");
        }
      }),
    });
    compare(`One awaited call, on ${size.toLocaleString("en")} elements`, { ...costs, peerName: "ioredis-mock" });
  }
}

async function onHugeList() {
  const engine = await createEngine();
  await engine.run("@fill small 10 8\n@fill huge 10000000 8");
  const client = engine.connect();
  const connection = { write: client.write.bind(client), drain: () => void client.read(), close() {} };
  const on = (/** @type {string} */ key) => {
    const batch = repeated(BATCH, (index) => (index % 2 ? ["RPOP", key] : ["LPUSH", key, "12345abc"]));
    return each(BATCH * BATCHES, () => send(connection, batch, BATCHES));
  };
  const costs = await inTurns({ ours: on("huge"), peer: on("small") });
  compare("Push and pop at 10,000,000 elements", { ...costs, peerName: "at 10" });
  engine.dispose();
}

export async function measure() {
  await pipelined();
  await awaited();
  await onHugeList();
}
