// A program that uses its server as queue libraries do: a hash for each job, transactions, blocking pops and a script.

import { Redis } from "ioredis";

const KEYS = 10_000;
const QUEUES = ["images", "mail"];
const WORKERS_PER_QUEUE = 3;
const JOBS_PER_SECOND = 250;
const COMMANDS_PER_JOB = 8;

const FINISH = `redis.call("LREM", KEYS[1], -1, ARGV[1])
redis.call("HSET", KEYS[2], "state", "done")
return redis.call("INCR", KEYS[3])`;

/** @param {string} url */
export async function startQueueProgram(url) {
  /** @type {Redis[]} */
  const clients = [];
  const connect = (/** @type {string} */ connectionName) => {
    const client = new Redis(url, { connectionName, retryStrategy: () => null });
    clients.push(client);
    return client;
  };
  const web = connect("web");
  await web.pipeline(Array.from({ length: KEYS }, (_, id) => ["hset", `job:${id}`, "state", "done"])).exec();
  const finish = String(await web.script("LOAD", FINISH));
  let isRunning = true;

  /** @type {(worker: Redis, queue: string) => Promise<void>} */
  async function work(worker, queue) {
    for (;;) {
      const job = String(await worker.blmove(queue, `${queue}:active`, "RIGHT", "LEFT", 0));
      const key = `job:${JSON.parse(job).id % KEYS}`;
      await Promise.all([worker.hgetall(key), worker.hincrby(key, "tries", 1)]);
      await worker.evalsha(finish, 3, `${queue}:active`, key, `${queue}:done`, job);
    }
  }
  const workers = QUEUES.flatMap((queue) => Array.from({ length: WORKERS_PER_QUEUE }, () => queue));
  for (const queue of workers) work(connect(`${queue}-worker`), queue).catch(unlessStopped);

  const began = performance.now();
  let id = 0;
  const producing = setInterval(() => {
    for (; id < ((performance.now() - began) / 1000) * JOBS_PER_SECOND; id++) {
      const queue = QUEUES[id % QUEUES.length] ?? "";
      const job = JSON.stringify({ class: "Deliver", id, args: [`user-${id % 977}`, "large"], enqueuedAt: Date.now() });
      const transaction = web.multi().hset(`job:${id % KEYS}`, { data: job, state: "queued" });
      transaction.lpush(queue, job).exec().catch(unlessStopped);
    }
  }, 4);

  /** @param {unknown} error */
  function unlessStopped(error) {
    if (isRunning) throw error;
  }

  return {
    async commandsDone() {
      const counts = await web.mget(QUEUES.map((queue) => `${queue}:done`));
      return COMMANDS_PER_JOB * counts.reduce((sum, count) => sum + Number(count), 0);
    },
    stop() {
      isRunning = false;
      clearInterval(producing);
      for (const client of clients) client.disconnect();
    },
  };
}
