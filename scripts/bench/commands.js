// The commonest commands: pipelined beside real Redis, one at a time beside ioredis-mock, and on a huge list.

import { createRequire } from "node:module";
import { ask } from "../lib/commands.js";
import { compare, median, time } from "./report.js";
import { createEngine, repeated, send, startOurs, startReal } from "./servers.js";

const VALUE = "x".repeat(64);
const BATCH = 2000;
const BATCHES = 250;

async function pipelined() {
  const [ours, real] = await Promise.all([startOurs(), startReal()]);
  const connection = await ours.connect();
  for (const command of [
    ["LPUSH", "q", VALUE],
    ["RPOP", "q"],
    ["XADD", "s", "*", "f", VALUE],
  ]) {
    const batch = repeated(BATCH, () => command);
    const options = ["-p", real.port, "-c", 1, "-P", BATCH, "-n", BATCH * BATCHES, "--csv", ...command].map(String);
    const rates = [1, 2, 3, 4, 5].map(() => Number(ask("redis-benchmark", options).split("\n")[1]?.split('","')[1]));
    const cost = (await time(() => send(connection, batch, BATCHES))) / (BATCH * BATCHES);
    compare(`${command[0]} of 64 B, in RESP batches of 2,000`, {
      ours: cost,
      peer: 1000 / median(rates),
      peerName: "Redis",
      target: 2,
    });
  }
  ours.stop();
  real.stop();
}

async function awaited() {
  /** @type {new () => Record<"lpush" | "rpop" | "del", (...words: string[]) => Promise<unknown>>} */
  const Mock = createRequire(import.meta.url)("ioredis-mock");
  const [client, mock] = [(await createEngine()).connect(), new Mock()];
  const sides = [
    { push: () => client.call("LPUSH", "q", VALUE), pop: () => client.call("RPOP", "q") },
    { push: () => mock.lpush("q", VALUE), pop: () => mock.rpop("q") },
  ];
  let length = 0;
  for (const { size, pairs, target } of [
    { size: 10, pairs: 50_000, target: 2 },
    { size: 20_000, pairs: 2000, target: 100 },
  ]) {
    const more = Array(size - length).fill(VALUE);
    await Promise.all([client.call("LPUSH", "q", ...more), mock.lpush("q", ...more)]);
    length = size;
    const costs = [];
    for (const { push, pop } of sides) {
      const work = async () => {
        for (let pair = 0; pair < pairs; pair++) {
          await push();
          await pop();
        }
      };
      costs.push((await time(work)) / (2 * pairs));
    }
    const [ours = 0, peer = 0] = costs;
    compare(`One awaited call, on ${size.toLocaleString("en")} elements`, {
      ours,
      peer,
      peerName: "ioredis-mock",
      target,
    });
  }
}

async function onHugeList() {
  const engine = await createEngine();
  await engine.run("@fill small 10 8\n@fill huge 10000000 8");
  const client = engine.connect();
  const costs = [];
  for (const key of ["huge", "small"]) {
    const batch = repeated(BATCH, (index) => (index % 2 ? ["RPOP", key] : ["LPUSH", key, "12345abc"]));
    const connection = { write: () => client.write(batch), drain: () => void client.read(), close() {} };
    costs.push((await time(() => send(connection, batch, BATCHES))) / (BATCH * BATCHES));
  }
  const [ours = 0, peer = 0] = costs;
  compare("Push and pop at 10,000,000 elements", { ours, peer, peerName: "at 10", target: 1 / 1.2 });
  engine.dispose();
}

export async function measure() {
  await pipelined();
  await awaited();
  await onHugeList();
}
