// The real redis-cli's own features, and redis-benchmark, against the server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { outputOf, redisCli } from "./support/programs.js";
import { HOST, startRedis } from "./support/redis.js";
import { encode } from "./support/resp.js";
import { serveFor } from "./support/server.js";

const PATIENCE = { timeout: 30_000 };
const realPort = await startRedis();

const run = (port, ...options) => outputOf("redis-cli", ["-h", HOST, "-p", port, ...options]);

test("redis-cli's help shows a command's arguments", PATIENCE, async (t) => {
  const topics = ["help blmove", "help xreadgroup", "help zadd", "help xgroup create"];
  const printed = stripVTControlCharacters(await redisCli((await serveFor(t)).port, topics));
  for (const usage of [
    "BLMOVE source destination LEFT|RIGHT LEFT|RIGHT timeout",
    "XREADGROUP GROUP group consumer [COUNT count] [BLOCK milliseconds] [NOACK] STREAMS key [key ...] id [id ...]",
    "score member [score member ...]",
    "XGROUP CREATE key group id|$ [MKSTREAM] [ENTRIESREAD entries-read]",
  ]) {
    assert.ok(printed.includes(usage), `${usage}\n${printed}`);
  }
});

test("redis-cli's hints follow what has been typed", PATIENCE, async (t) => {
  const { port } = await serveFor(t);
  for (const [typed, hint] of [
    ["blmove a b LEFT ", "LEFT|RIGHT timeout"],
    ["lpos q a COUNT 2 ", "[RANK rank] [MAXLEN len]"],
    ["lpos q a RANK ", "rank [COUNT num-matches] [MAXLEN len]"],
    ["mset a 1 ", "[key value ...]"],
  ]) {
    assert.equal((await run(port, "--test_hint", typed)).trim(), hint);
  }
});

test("redis-cli finds the biggest key of each type, by length and by memory", PATIENCE, async (t) => {
  const { port } = await serveFor(t);
  const data = ["RPUSH q a b c", "SET s text", "HSET h f v", "SADD m a b", "ZADD z 1 a", "XADD x * f v", "RPUSH r a"];
  await redisCli(port, data);
  const byLength = await run(port, "--bigkeys");
  for (const found of ['"q" has 3 items', '"s" has 4 bytes', '"h" has 1', '"m" has 2', '"z" has 1', '"x" has 1']) {
    assert.ok(byLength.includes(`found ${found}`), byLength);
  }
  assert.match(await run(port, "--memkeys"), /list found "q" has 40 bytes/);
});

test("redis-cli loads data with --pipe, and lists it with --scan", PATIENCE, async (t) => {
  const { port } = await serveFor(t);
  const keys = Array.from({ length: 5000 }, (_, number) => `job:${number}`);
  const commands = [...keys, "other"].map((key) => encode(["SET", key, 1])).join("");
  assert.match(await outputOf("redis-cli", ["-h", HOST, "-p", port, "--pipe"], commands), /errors: 0, replies: 5001/);
  const listed = await run(port, "--scan", "--pattern", "job:*");
  assert.deepEqual(listed.trim().split("\n").sort(), keys.sort());
});

test("redis-cli's MONITOR prints another client's command", PATIENCE, async (t) => {
  const { port } = await serveFor(t);
  const monitor = spawn("redis-cli", ["-h", HOST, "-p", `${port}`, "MONITOR"]);
  t.after(() => monitor.kill());
  const lines = createInterface(monitor.stdout)[Symbol.asyncIterator]();
  assert.equal((await lines.next()).value, "OK");
  await run(port, "RPUSH", "q", "a");
  assert.match((await lines.next()).value, /^\d+\.\d{6} \[0 127\.0\.0\.1:\d+\] "RPUSH" "q" "a"$/);
});

test("redis-benchmark runs the tests that it runs on a real server", PATIENCE, async (t) => {
  const testsOn = async (port) =>
    (await outputOf("redis-benchmark", ["-h", HOST, "-p", port, "-n", 100, "--csv"])).match(/^"[^"]+"/gm);
  assert.deepEqual(await testsOn((await serveFor(t)).port), await testsOn(realPort));
});
