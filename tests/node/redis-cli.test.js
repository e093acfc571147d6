// The real redis-cli's own features, which rest on COMMAND, against the engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { outputOf, redisCli } from "./support/programs.js";
import { HOST } from "./support/redis.js";
import { serveFor } from "./support/server.js";

const PATIENCE = { timeout: 30_000 };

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
