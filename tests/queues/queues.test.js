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

/** A server of the test's own, and the library's programs for it. */
async function setUp(t, { producer, worker }) {
  const server = await startServe();
  t.after(() => server.stop());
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

  return { server, produce, startWorker };
}

describe("queue libraries", { concurrency: true, timeout: 150_000 }, () => {
  for (const [name, library] of Object.entries(LIBRARIES)) {
    test(`${name} gets results, retries a job, and delays one`, async (t) => {
      const { server, produce, startWorker } = await setUp(t, library);
      const worker = startWorker();
      const { delay, ...results } = await produce("work");
      assert.deepEqual(results, { sums: [0, 2, 4, 6, 8], retried: "second try" });
      assert.ok(delay >= 1, `The delayed job ran after ${delay} s.`);
      await worker.stop();
      assert.equal((await server.stop()).code, 0);
    });

    test(`${name} ${library.keepsJob ? "runs again" : "loses"} the job of a killed worker`, async (t) => {
      const { server, produce, startWorker } = await setUp(t, library);
      const doomed = startWorker("doomed");
      const id = await produce("enqueue");
      await doomed.hasStartedJob;
      await doomed.kill();
      startWorker("successor");
      assert.equal(await produce("outcome", id), library.keepsJob ? "done" : null);
      assert.equal((await server.stop()).code, 0);
    });
  }
});
