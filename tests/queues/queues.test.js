// Real queue libraries, unchanged, against `listscope serve`. Each has a worker, and a producer with three actions:
//
//   work        runs five sums, a job that fails once, and one that is delayed by a second, and prints their results
//   enqueue     adds a job in which a worker with WORKER=doomed hangs, and prints its id
//   outcome ID  prints that job's result, or null if it is lost

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startServe } from "../../scripts/lib/served.js";
import { queuesDir } from "../../scripts/setup/queues.js";
import { startEngine } from "../node/support/engine.js";
import { HOST, RealClient, startRedis } from "../node/support/redis.js";
import { encode, toBytes, toText } from "../node/support/resp.js";

const python = join(queuesDir, "bin/python");
const inPython = (module, ...worker) => ({
  producer: [python, "produce.py", module],
  worker: [python, "-m", ...worker],
});

const LIBRARIES = {
  RQ: { ...inPython("rq_jobs", "rq.cli", "worker", "--with-scheduler"), keepsJob: true },
  Celery: { ...inPython("celery_jobs", "celery", "--app=celery_jobs", "worker", "--concurrency=2"), keepsJob: true },
  huey: { ...inPython("huey_jobs", "huey.bin.huey_consumer", "huey_jobs.huey"), keepsJob: false },
  BullMQ: { producer: ["node", "bullmq.cjs"], worker: ["node", "bullmq.cjs", "worker"], keepsJob: true },
};

const NOTHING_FOUND = /^Nothing found/m;
const JOB_LOST = /A connection closed after taking a job/;

/** A server of the test's own, and the library's programs for it. */
async function setUp(t, library) {
  const server = await startServe();
  t.after(() => server.stop());
  return { server, ...programsFor(t, library, server) };
}

function programsFor(t, { producer, worker }, server) {
  const options = (variables) => ({
    cwd: fileURLToPath(new URL("programs", import.meta.url)),
    env: {
      ...process.env,
      REDIS_URL: server.url,
      RQ_REDIS_URL: server.url,
      NODE_PATH: join(queuesDir, "node_modules"),
      PYTHONDONTWRITEBYTECODE: "1",
      ...variables,
    },
  });

  async function produce(...action) {
    const [program, ...args] = [...producer, ...action];
    return JSON.parse((await promisify(execFile)(program, args, { ...options(), signal: t.signal })).stdout);
  }

  function startWorker(role) {
    // In a process group of its own, so that a kill takes its children too.
    const child = spawn(worker[0], worker.slice(1), { ...options({ WORKER: role }), detached: true });
    const closed = once(child, "close");
    const groups = new Set([child.pid]);
    let log = "";
    const hasStartedJob = new Promise((resolve) => {
      for (const output of [child.stdout, child.stderr]) {
        output.on("data", (text) => {
          log += text;
          const [, group] = /job started in group (\d+)\./.exec(log) ?? [];
          if (group) resolve(groups.add(Number(group)));
        });
      }
    });
    const kill = () => {
      if (child.exitCode === null && child.signalCode === null) for (const id of groups) process.kill(-id, "SIGKILL");
      return closed;
    };
    t.after(async () => {
      await kill();
      if (t.signal.aborted || child.exitCode) t.diagnostic(log);
    });
    const stop = () => {
      child.kill("SIGTERM");
      return closed;
    };
    return { hasStartedJob, kill, stop };
  }

  return { produce, startWorker };
}

/** Every key with all that it holds. A stream's IDs are left out, since a log does not show them. */
const ALL_DATA = `
  local read = { list = {"LRANGE", 0, -1}, zset = {"ZRANGE", 0, -1, "WITHSCORES"}, hash = {"HGETALL"},
    set = {"SMEMBERS"}, string = {"GET"}, stream = {"XLEN"} }
  local keys, data = redis.call("KEYS", "*"), {}
  table.sort(keys)
  for _, key in ipairs(keys) do
    local kind = redis.call("TYPE", key).ok
    local value = redis.call(read[kind][1], key, unpack(read[kind], 2))
    if kind == "set" or kind == "hash" then table.sort(value) end
    table.insert(data, { key, value })
  end
  return data`;

/** Records a real server with redis-cli. `stop` gives the log, and the server's data at the log's last line. */
async function monitor(t, port) {
  const cli = spawn("redis-cli", ["-h", HOST, "-p", port, "monitor"]);
  t.after(() => cli.kill());
  let log = "";
  cli.stdout.on("data", (text) => (log += text));
  await once(cli.stdout, "data");
  return async () => {
    const client = new RealClient(port);
    t.after(() => client.close());
    const data = await client.ask(["EVAL", ALL_DATA, "0"]);
    while (!log.includes('"KEYS" "*"')) await once(cli.stdout, "data");
    return { log, data };
  };
}

describe("queue libraries", { concurrency: true, timeout: 150_000 }, () => {
  for (const [name, library] of Object.entries(LIBRARIES)) {
    test(`${name} gets results, retries a job and delays one, with no finding`, async (t) => {
      const { server, produce, startWorker } = await setUp(t, library);
      const worker = startWorker();
      const { delay, ...results } = await produce("work");
      assert.deepEqual(results, { sums: [0, 2, 4, 6, 8], retried: "second try" });
      assert.ok(delay >= 1, `The delayed job ran after ${delay} s.`);
      await worker.stop();
      assert.match((await server.stop()).stdout, NOTHING_FOUND);
    });

    test(`${name}'s MONITOR log from a real Redis plays to that server's data`, async (t) => {
      const port = await startRedis();
      const stop = await monitor(t, port);
      const { produce, startWorker } = programsFor(t, library, { url: `redis://${HOST}:${port}` });
      const doomed = startWorker("doomed");
      await produce("work");
      await produce("enqueue");
      await doomed.hasStartedJob;
      await doomed.kill();
      const { log, data } = await stop();

      const { engine } = await startEngine(t);
      await engine.run(log);
      const client = engine.connect();
      client.write(toBytes(encode(["EVAL", ALL_DATA, "0"])));
      assert.equal(toText(client.read()), data);
    });

    test(`${name} ${library.keepsJob ? "runs again" : "loses"} the job of a killed worker`, async (t) => {
      const { server, produce, startWorker } = await setUp(t, library);
      const doomed = startWorker("doomed");
      const id = await produce("enqueue");
      await doomed.hasStartedJob;
      await doomed.kill();
      startWorker("successor");
      assert.equal(await produce("outcome", id), library.keepsJob ? "done" : null);
      assert.match((await server.stop()).stdout, library.keepsJob ? NOTHING_FOUND : JOB_LOST);
    });
  }
});
