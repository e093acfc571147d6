// Large jobs: filling a list, simulating a queue, a long transcript, many keys, large values and many pages to check.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { distDir } from "../lib/paths.js";
import { compare, duration, inTurns, state, time } from "./report.js";
import { createEngine, repeated, resp, send, startReal } from "./servers.js";

const MILLION_JOBS = `@client producer
  sleep 1ms
  RPUSH jobs job-{n}
@end
@client worker x2
  job = BLPOP jobs 0
  work 1.5ms
@end
@wait 1000s`;

/** @param {(engine: import("../../www/engine/index.ts").Engine) => Promise<unknown>} work */
function onFreshEngine(work, runs = 3) {
  const once = async () => {
    const engine = await createEngine();
    await work(engine);
    engine.dispose();
  };
  return time(once, { runs });
}

/** @param {number} pages */
async function check(pages) {
  const folder = mkdtempSync(join(tmpdir(), "listscope-bench-"));
  const block = 'Some words.\n\n```\n> RPUSH q a b\n(integer) 2\n> LRANGE q 0 -1\n1) "a"\n2) "b"\n```\n\n';
  for (let page = 0; page < pages; page++) writeFileSync(join(folder, `${page}.md`), block.repeat(5));
  const cost = await time(() => execFileSync("node", [join(distDir, "cli.js"), "check", folder]), { runs: 1 });
  rmSync(folder, { recursive: true });
  return cost;
}

export async function measure() {
  const real = await startReal();
  const connection = await real.connect();
  const options = { runs: 1, prepare: () => send(connection, resp([["FLUSHALL"]])) };
  const pushes = repeated(2000, () => ["RPUSH", "big", "v1234567"]);
  const jobs = repeated(2000, (index) => (index % 2 ? ["BLPOP", "jobs", 0] : ["RPUSH", "jobs", `job-${index}`]));
  for (const [what, transcript, batch, batches] of /** @type {const} */ ([
    ["`@fill big 10000000 8`", "@fill big 10000000 8", pushes, 5000],
    ["A million simulated jobs", MILLION_JOBS, jobs, 1000],
  ])) {
    const ours = () => onFreshEngine((engine) => engine.run(transcript), 1);
    const peer = () => time(() => send(connection, batch, batches), options);
    compare(what, { ...(await inTurns({ ours, peer }, 5)), peerName: "Redis" });
  }
  connection.close();
  real.stop();

  for (const scale of [1, 10]) {
    const [count, value] = [(10_000 * scale).toLocaleString("en"), "x".repeat(scale * 2 ** 20)];
    const lines = Array.from({ length: 10_000 * scale }, (_, index) => `> RPUSH key:${index} a\n(integer) 1`).join(
      "\n",
    );
    state(`\`run\` of ${count} commands on as many keys`, duration(await onFreshEngine((engine) => engine.run(lines))));
    const pushAndPop = await onFreshEngine(async (engine) => {
      const client = engine.connect();
      await client.call("RPUSH", "q", value);
      await client.call("LPOP", "q");
    });
    state(`\`call\`: push and pop of ${scale} MB`, duration(pushAndPop));
    const readAll = await onFreshEngine(async (engine) => {
      await engine.run(`@fill q ${100_000 * scale} 24`);
      await engine.connect().call("LRANGE", "q", 0, -1);
    });
    state(`\`call\`: fill and LRANGE of ${(100_000 * scale).toLocaleString("en")}`, duration(readAll));
    state(
      `\`listscope check\` of ${(1000 * scale).toLocaleString("en")} pages of 5 blocks`,
      duration(await check(1000 * scale)),
    );
  }
}
