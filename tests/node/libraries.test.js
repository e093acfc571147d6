// Unmodified clients, through a socket. Each parks a worker, wakes it from a transaction, drains the queue and times out.
// Each also subscribes, in a database other than 0.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { createClient } from "redis";
import { outputOf } from "./support/programs.js";
import { HOST } from "./support/redis.js";
import { serveFor } from "./support/server.js";

const EXPECTED = { lengths: [2, 3], jobs: ["a", "б", "c"], timedOut: null, keys: 0 };
const PATIENCE = { timeout: 30_000 };

async function untilBlocked(producer) {
  while (!String(await producer.info("clients")).includes("blocked_clients:1"));
}

test("ioredis runs a producer and a blocking worker", PATIENCE, async (t) => {
  const { port } = await serveFor(t);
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
    const socket = { host: HOST, port: (await serveFor(t)).port, reconnectStrategy: false };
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
    assert.deepEqual(JSON.parse(await outputOf("python", [script, HOST, (await serveFor(t)).port, RESP])), EXPECTED);
  });
}

const HEARD = [
  ["news", "é"],
  ["n*", "news", "é"],
];

test("ioredis subscribes, monitors and uses another database", PATIENCE, async (t) => {
  const options = {
    host: HOST,
    port: (await serveFor(t)).port,
    db: 3,
    password: "any",
    username: "default",
    retryStrategy: null,
  };
  const [publisher, subscriber] = [0, 1].map(() => new Redis(options));
  assert.deepEqual([await subscriber.subscribe("news", "sport"), await subscriber.psubscribe("n*")], [2, 3]);
  const monitor = await publisher.monitor();
  const [heard, seen] = [
    Promise.all([once(subscriber, "message"), once(subscriber, "pmessage")]),
    once(monitor, "monitor"),
  ];
  assert.equal(await publisher.publish("news", "é"), 2);
  assert.deepEqual(await heard, HEARD);
  const [, command, , database] = await seen;
  assert.deepEqual([command, database], [["publish", "news", "\\xc3\\xa9"], "3"]);
  monitor.disconnect();
  assert.deepEqual([await subscriber.unsubscribe("news", "sport"), await subscriber.punsubscribe()], [1, 0]);
  await subscriber.rpush("jobs", "a");
  assert.match(await publisher.info("keyspace"), /db3:keys=1,/);
  await Promise.all([publisher.quit(), subscriber.quit()]);
});

for (const RESP of [2, 3]) {
  test(`node-redis subscribes from another database in RESP${RESP}`, PATIENCE, async (t) => {
    const socket = { host: HOST, port: (await serveFor(t)).port, reconnectStrategy: false };
    const [publisher, subscriber] = await Promise.all(
      [0, 3].map((database) => createClient({ RESP, socket, database }).connect()),
    );
    const heard = [];
    await subscriber.subscribe(["news", "sport"], (message, channel) => heard.push([channel, message]));
    await subscriber.pSubscribe("n*", (message, channel) => heard.push(["n*", channel, message]));
    assert.equal(await publisher.publish("news", "é"), 2);
    await subscriber.ping();
    assert.deepEqual(heard, HEARD);
    await subscriber.unsubscribe();
    await subscriber.pUnsubscribe();
    await subscriber.rPush("jobs", "a");
    assert.deepEqual([await publisher.dbSize(), await subscriber.dbSize()], [0, 1]);
    await Promise.all([publisher.close(), subscriber.close()]);
  });

  test(`redis-py subscribes and monitors in RESP${RESP}`, PATIENCE, async (t) => {
    const script = fileURLToPath(new URL("support/subscriber.py", import.meta.url));
    const seen = JSON.parse(await outputOf("python", [script, HOST, (await serveFor(t)).port, RESP]));
    assert.deepEqual(seen, { heard: HEARD, monitored: [3, "PUBLISH news m"] });
  });
}
