// Scripts in the shipped pair of wasm files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { encode, toBytes, toText } from "./support/resp.js";

const runaways = readFileSync(new URL("../support/runaways.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("--"))
  .map((line) => line.split(/: (.*)/));

test("Lua is there from the start, so write and read stay synchronous", async (t) => {
  const { client } = await startEngine(t);
  client.write(toBytes(encode(["EVAL", "return {ARGV[1], redis.call('PING')}", 0, "\xff\0"])));
  assert.equal(toText(client.read()), "*2\r\n$2\r\n\xff\0\r\n+PONG\r\n");
});

test("hex numbers are read, and left alone in strings and comments", async (t) => {
  const { client } = await startEngine(t);
  const script = "return {bit.band(0xFF0,0X1f1), 0xe+1, 0xff..'0x1', [[0xa]]}--0xz";
  assert.deepEqual(await client.call("EVAL", script, 0), [496, 15, "2550x1", "0xa"]);
  await assert.rejects(client.call("EVAL", "return 0xfg", 0), /malformed number near '0xfg'/);
});

test("a waiter wakes when the script has ended", async (t) => {
  const { engine, client } = await startEngine(t);
  const popped = engine.connect().call("BRPOP", "q", 0);
  const script = "redis.call('RPUSH', KEYS[1], 'a') return redis.call('RPUSH', KEYS[1], 'b')";
  assert.equal(await client.call("EVAL", script, 1, "q"), 2);
  assert.deepEqual(await popped, ["q", "b"]);
});

test("simulated clients run scripts as time passes", async (t) => {
  const { engine, client } = await startEngine(t);
  await engine.run(`@client producer\n  sleep 100ms\n  EVAL "return redis.call('RPUSH', 'q', ARGV[1])" 0 {n}\n@end`);
  engine.advance(350);
  assert.deepEqual(await client.call("LRANGE", "q", 0, -1), ["1", "2", "3"]);
});

test("every runaway ends in its error, and leaves the server usable", async (t) => {
  for (const [complaint, script] of runaways) {
    await t.test(script, async (t) => {
      const { client } = await startEngine(t);
      await assert.rejects(client.call("EVAL", script, 0), ({ message }) => message.includes(complaint));
      assert.equal(await client.call("EVAL", "return redis.call('RPUSH', 'after', 1)", 0), 1);
    });
  }
});

test("when Lua breaks down, the script fails and the next one gets a new instance", async (t) => {
  const { client } = await startEngine(t);
  // Lua's glue copies each command out of its memory as a subarray, and cannot recover if that throws.
  const { subarray } = Uint8Array.prototype;
  const failing = t.mock.method(Uint8Array.prototype, "subarray", function (...range) {
    const part = subarray.apply(this, range);
    if (toText(part).endsWith("\r\nbreak down\r\n")) throw new WebAssembly.RuntimeError("unreachable");
    return part;
  });
  const script = "redis.call('RPUSH', 'q', 'kept') redis.call('ECHO', 'break down')";
  await assert.rejects(client.call("EVAL", script, 0), /Lua broke down/);
  failing.mock.restore();
  assert.deepEqual(await client.call("EVAL", "return redis.call('LRANGE', 'q', 0, -1)", 0), ["kept"]);
});
