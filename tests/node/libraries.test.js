// Unmodified clients, through a socket. Each parks a worker, wakes it from a transaction, drains the queue and times out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { serveEngine } from "./support/loopback.js";
import { outputOf, redisCli } from "./support/programs.js";
import { HOST } from "./support/redis.js";

const EXPECTED = { lengths: [2, 3], jobs: ["a", "б", "c"], timedOut: null, keys: 0 };
const PATIENCE = { timeout: 30_000 };

async function untilBlocked(producer) {
  while (!String(await producer.info("clients")).includes("blocked_clients:1"));
}

test("ioredis runs a producer and a blocking worker", PATIENCE, async (t) => {
  const port = await serveEngine(t);
  const [producer, worker] = [0, 1].map(() => new Redis({ host: HOST, port, retryStrategy: null }));
  const work = async () => {
    const job = await worker.blmove("jobs", "working", "LEFT", "RIGHT", 5);
    await worker.lrem("working", 1, job);
    return job;
  };
  const first = work();
  await untilBlocked(producer);
  const results = await producer.multi().rpush("jobs", "a", "б").rpush("jobs", "c").exec();
  const lengths = results.map(([, length]) => length);
  const jobs = [await first, await work(), (await worker.blpop("jobs", 5))[1]];
  const timedOut = await worker.blpop("jobs", 0.02);
  assert.deepEqual({ lengths, jobs, timedOut, keys: await producer.dbsize() }, EXPECTED);
  assert.deepEqual([await producer.quit(), await worker.quit()], ["OK", "OK"]);
});

for (const RESP of [2, 3]) {
  test(`node-redis runs a producer and a blocking worker in RESP${RESP}`, PATIENCE, async (t) => {
    const socket = { host: HOST, port: await serveEngine(t), reconnectStrategy: false };
    const [producer, worker] = await Promise.all([0, 1].map(() => createClient({ RESP, socket }).connect()));
    const work = async () => {
      const job = await worker.blMove("jobs", "working", "LEFT", "RIGHT", 5);
      await worker.lRem("working", 1, job);
      return job;
    };
    const first = work();
    await untilBlocked(producer);
    const lengths = await producer.multi().rPush("jobs", ["a", "б"]).rPush("jobs", "c").exec();
    const jobs = [await first, await work(), (await worker.blPop("jobs", 5)).element];
    const timedOut = await worker.blPop("jobs", 0.02);
    assert.deepEqual({ lengths, jobs, timedOut, keys: await producer.dbSize() }, EXPECTED);
    await Promise.all([producer.close(), worker.close()]);
  });

  test(`redis-py runs a producer and a blocking worker in RESP${RESP}`, PATIENCE, async (t) => {
    const script = fileURLToPath(new URL("support/worker.py", import.meta.url));
    assert.deepEqual(JSON.parse(await outputOf("python", [script, HOST, await serveEngine(t), RESP])), EXPECTED);
  });
}

test("redis-cli works through the socket, and builds its help from COMMAND DOCS", PATIENCE, async (t) => {
  const printed = await redisCli(await serveEngine(t), ["RPUSH q a", "help lpush", "help client list", "LPOP q"]);
  assert.match(printed, /^\(integer\) 1\n.*LPUSH.*group:.*list.*CLIENT LIST.*"a"\n$/s);
});
