// node bullmq.cjs ACTION [ARGUMENT]. It is CommonJS, because only `require` looks in NODE_PATH.

const { setTimeout: sleep } = require("node:timers/promises");
const { Queue, QueueEvents, Worker } = require("bullmq");

const { hostname, port } = new URL(process.env.REDIS_URL);
const connection = { host: hostname, port: Number(port) };

const jobs = {
  add: ({ data: [a, b] }) => a + b,
  flaky({ attemptsMade }) {
    if (attemptsMade === 0) throw new Error("the first try fails");
    return "second try";
  },
  now: () => Date.now() / 1000,
  async long() {
    if (process.env.WORKER !== "doomed") return "done";
    console.log(`job started in group ${process.pid}.`);
    await sleep(600_000);
  },
};

function startWorker() {
  // By default, a dead worker's job waits for up to a minute.
  const haste = process.env.WORKER ? { lockDuration: 3000, stalledInterval: 500 } : {};
  const worker = new Worker("jobs", async (job) => jobs[job.name](job), { connection, ...haste });
  process.on("SIGTERM", () => worker.close());
}

async function produce(action, argument) {
  const queue = new Queue("jobs", { connection });
  // From the stream's start, since a job can end before the first read of its events has begun.
  const events = new QueueEvents("jobs", { connection, lastEventId: "0" });
  const resultOf = async (job) => (await job).waitUntilFinished(events, 60_000);
  const actions = {
    async work() {
      const start = Date.now() / 1000;
      const delayed = resultOf(queue.add("now", {}, { delay: 1000 }));
      const sums = Promise.all([0, 1, 2, 3, 4].map((number) => resultOf(queue.add("add", [number, number]))));
      const retried = resultOf(queue.add("flaky", {}, { attempts: 2 }));
      return { sums: await sums, retried: await retried, delay: (await delayed) - start };
    },
    enqueue: async () => (await queue.add("long", {})).id,
    outcome: (id) => resultOf(queue.getJob(id)),
  };
  await events.waitUntilReady();
  console.log(JSON.stringify(await actions[action](argument)));
  await Promise.all([queue.close(), events.close()]);
}

const [action, argument] = process.argv.slice(2);
if (action === "worker") startWorker();
else produce(action, argument);
