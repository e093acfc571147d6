// `listscope serve` under a light, steady load, with a slow reader, pages that stall or close, and passing connections.

import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { startServe } from "../lib/served.js";

const SAMPLES = 30;
const JOBS_PER_SECOND = 200;
const VISITORS_PER_ROUND = 1000;
const FINISH = "redis.call('LREM', KEYS[1], -1, ARGV[1]) return redis.call('PUBLISH', 'done', ARGV[1])";

/**
 * Throws if a job is lost or comes out of turn.
 * @param {number} minutes
 * @returns {AsyncGenerator<{ moment: string, sample: import("./levels.js").Sample }>}
 */
export async function* serving(minutes) {
  const server = await startServe({ nodeOptions: ["--expose-gc", "--import", import.meta.resolve("./gauge.js")] });
  const [producer, worker] = [new Redis(server.url), new Redis(server.url)];
  const feed = new URL(server.pageUrl.replace("/?", "/feed?"));
  const openPage = async () =>
    /** @type {import("node:http").IncomingMessage} */ ((await once(get(feed), "response"))[0]);
  const [stalledPage, livelyPage] = [await openPage(), (await openPage()).resume()];
  let jobs = 0;

  async function runJob() {
    const job = JSON.stringify({ id: ++jobs, text: "x".repeat(200) });
    const taken = worker.blmove("jobs", "working", "RIGHT", "LEFT", 30);
    await producer.multi().set(`job:${jobs}`, job, "EX", 2).lpush("jobs", job).exec();
    if ((await taken) !== job) throw new Error(`Job ${jobs} did not reach the worker.`);
    await worker.eval(FINISH, 1, "working", job);
  }

  /** @param {number} until */
  async function runJobs(until) {
    while (performance.now() < until) await Promise.all([runJob(), sleep(1000 / JOBS_PER_SECOND)]);
  }

  /** A hundred at a time, each with a name of its own. Some say goodbye, and some go while they wait. */
  async function comeAndGo() {
    for (let gone = 0; gone < VISITORS_PER_ROUND; gone += 100) {
      const visits = Array.from({ length: 100 }, async (_, number) => {
        const socket = connect(server.port, "127.0.0.1");
        socket.write(`CLIENT SETNAME visitor-${crypto.randomUUID()}\r\n${number % 2 ? "QUIT" : "BLPOP none 600"}\r\n`);
        await once(socket, "data");
        socket.destroy();
      });
      await Promise.all(visits);
    }
  }

  const start = performance.now();
  for (let round = 1; round <= SAMPLES; round++) {
    const closingPage = (await openPage()).resume();
    // It reads nothing in this round, and then leaves.
    const slowReader = connect(server.port, "127.0.0.1").pause();
    slowReader.write(`MONITOR\r\n${"COMMAND DOCS\r\n".repeat(100)}`);
    await Promise.all([runJobs(start + (round * minutes * 60_000) / SAMPLES), comeAndGo()]);
    closingPage.destroy();
    slowReader.destroy();
    while (!(await producer.info("clients")).includes("connected_clients:2\r")) await sleep(10);

    server.child.send("measure");
    const [sample] = await once(server.child, "message");
    yield { moment: `${jobs} jobs and ${round * VISITORS_PER_ROUND} connections have gone`, sample };
  }
  for (const page of [stalledPage, livelyPage]) page.destroy();
  await Promise.all([producer.quit(), worker.quit()]);
  const { code, stderr } = await server.stop();
  if (code !== 0 || stderr) throw new Error(`The server ended with ${code}:\n${stderr}`);
}
