// The interface of `listscope/engine`, as docs/engine.md describes it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { startEngine } from "./support/engine.js";
import { toBytes, toText } from "./support/resp.js";

const isPending = (promise) => Promise.race([promise.then(() => false), setImmediate(true)]);

test("call gives each kind of reply as a JavaScript value", async (t) => {
  const { client } = await startEngine(t);
  assert.equal(await client.call("PING"), "PONG");
  assert.equal(await client.call("RPUSH", "q", "a", 1.5, 2n ** 63n, ""), 4);
  assert.deepEqual(await client.call("LMPOP", 1, "q", "LEFT", "COUNT", 9), ["q", ["a", "1.5", `${2n ** 63n}`, ""]]);
  assert.deepEqual([await client.call("LPOP", "q"), await client.call("LPOP", "q", 1)], [null, null]);
  assert.equal(await client.call("INCRBY", "n", Number.MAX_SAFE_INTEGER), Number.MAX_SAFE_INTEGER);
  assert.equal(await client.call("INCRBY", "n", 2), "9007199254740993");
  await client.call("HELLO", 3);
  assert.deepEqual(await client.call("CONFIG", "GET", "list-compress-depth"), ["list-compress-depth", "0"]);
});

test("an error reply rejects, except inside EXEC's array", async (t) => {
  const { client } = await startEngine(t);
  await assert.rejects(client.call("LSET", "q", 0, "a"), { message: "ERR no such key" });
  await Promise.all([client.call("MULTI"), client.call("LSET", "q", 0, "a"), client.call("PING")]);
  assert.deepEqual(await client.call("EXEC"), [new Error("ERR no such key"), "PONG"]);
});

test("text travels as UTF-8, and a lone surrogate does not shift the arguments after it", async (t) => {
  const { client } = await startEngine(t);
  const values = ["é", "中文", "😀", "a\ud83d", "\ude00b", "\ufeffx", "\0", "3:a2#", "é😀".repeat(5000), "end"];
  await client.call("RPUSH", "ключ", ...values);
  const bytes = values.map((value) => new TextEncoder().encode(value));
  assert.deepEqual(await client.callBytes("LRANGE", "ключ", 0, -1), bytes);
  const texts = bytes.map((each) => Buffer.from(each).toString());
  assert.deepEqual(await client.call("LRANGE", "ключ", 0, -1), texts);
  assert.equal(await client.cli("ECHO \ud83d"), String.raw`"\xef\xbf\xbd"`);
});

test("callBytes carries any bytes, also in a late reply", async (t) => {
  const { engine, client } = await startEngine(t);
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const popped = engine.connect().callBytes("BLPOP", bytes, 0);
  await client.call("RPUSH", bytes, bytes, Buffer.from([0xff]), new Uint8Array());
  assert.deepEqual(await popped, [bytes, bytes]);
  assert.equal(await client.callBytes("RESTORE", "copy", 0, await client.callBytes("DUMP", bytes)), "OK");
  assert.deepEqual(await client.call("LRANGE", "copy", 0, -1), ["\ufffd", ""]);
});

test("bad arguments are refused, and the engine goes on", async (t) => {
  const { engine, client } = await startEngine(t);
  for (const bad of [undefined, null, {}, ["a"], true]) await assert.rejects(client.call("RPUSH", "q", bad), TypeError);
  await assert.rejects(client.call(), Error);
  await assert.rejects(client.cli(7), TypeError);
  await assert.rejects(engine.run(), TypeError);
  assert.throws(() => client.write("PING\r\n"), TypeError);
  for (const bad of [-1, Number.NaN, Infinity, "5", undefined]) assert.throws(() => engine.advance(bad), RangeError);
  assert.equal(await client.call("DBSIZE"), 0);
});

test("only advance moves the clock, and a timeout fires on the dot", async (t) => {
  const { engine, client } = await startEngine(t, { now: 1_700_000_000_000 });
  const waiting = engine.connect().call("BLPOP", "q", 1.5);
  for (let step = 0; step < 14_990; step++) engine.advance(0.1);
  assert.deepEqual(await client.call("TIME"), ["1700000001", "499000"]);
  assert.equal(await isPending(waiting), true);
  engine.advance(1);
  assert.deepEqual([await waiting, engine.now], [null, 1_700_000_001_500]);
});

test("the clock starts at the present, and engines share nothing", async (t) => {
  const before = Date.now();
  const [first, second] = [await startEngine(t), await startEngine(t)];
  await first.client.call("RPUSH", "q", "a");
  first.engine.advance(1e9);
  assert.ok(before <= second.engine.now && second.engine.now <= Date.now());
  assert.equal(await second.client.call("DBSIZE"), 0);
});

test("a seed decides the run, however time is cut up", async (t) => {
  const run = async (seed, steps) => {
    const { engine, client } = await startEngine(t, { seed, now: 0 });
    await engine.run("@client p x3\nsleep 10..90ms\nRPUSH q {name}-{n}\n@end");
    for (let step = 0; step < steps; step++) engine.advance(2000 / steps);
    return client.call("LRANGE", "q", 0, -1);
  };
  assert.deepEqual(await run(7, 1), await run(7, 300));
  assert.notDeepEqual(await run(7, 1), await run(8, 1));
});

test("calls, lines and bytes held behind a blocked command each get their own reply", async (t) => {
  const { engine, client } = await startEngine(t);
  const worker = engine.connect("worker");
  const replies = [worker.call("BLPOP", "q", 0), worker.cli("2 LPOP q")];
  worker.write(toBytes("LPOP q\r\n"));
  const failure = assert.rejects(worker.call("LSET", "none", 0, "x"), /no such key/);
  replies.push(worker.cli("BLPOP q 1"));
  assert.equal(await isPending(Promise.race(replies)), true);
  await client.call("RPUSH", "q", "a", "b", "c", "d");
  engine.advance(1000);
  assert.deepEqual(await Promise.all(replies), [["q", "a"], '"b"\n"c"', "(nil)"]);
  assert.equal(toText(worker.read()), "$1\r\nd\r\n");
  await failure;
});

const ENDINGS = {
  close: (worker) => worker.close(),
  "CLIENT KILL": (_, client) => client.call("CLIENT", "KILL", "TYPE", "normal"),
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`${name} leaves every wait queue and drops what was held`, async (t) => {
    const { engine, client } = await startEngine(t);
    const worker = engine.connect();
    const calls = [worker.call("BLPOP", "a", "b", 1), worker.call("RPUSH", "held", "x")];
    end(worker, client);
    await Promise.all([...calls, worker.call("PING")].map((call) => assert.rejects(call, /closed/)));
    assert.equal(worker.closed, true);
    assert.match(await client.call("INFO", "clients"), /blocked_clients:0.*total_blocking_keys:0/s);
    await client.call("RPUSH", "b", "kept");
    engine.advance(2000);
    worker.close();
    assert.deepEqual(await client.call("KEYS", "*"), ["b"]);
  });
}

test("INFO counts the uptime in whole days too", async (t) => {
  const { engine, client } = await startEngine(t);
  engine.advance(3 * 86_400_000 - 1000);
  assert.match(await client.call("INFO", "server"), /^uptime_in_seconds:259199\r\nuptime_in_days:2\r$/m);
});

test("dispose rejects what waits, and refuses further use", async (t) => {
  const { engine, client } = await startEngine(t);
  const waiting = client.call("BLPOP", "q", 0);
  engine.dispose();
  await Promise.all([waiting, client.cli("PING"), engine.run("PING")].map((call) => assert.rejects(call, /disposed/)));
  for (const use of [
    () => engine.connect(),
    () => engine.advance(1),
    () => engine.commandsFor(""),
    () => client.read(),
  ]) {
    assert.throws(use, /disposed/);
  }
  client.close();
  assert.deepEqual([engine.disposed, client.closed], [true, true]);
});

test("run jumps over waits, passes error replies and wakes a program's client", async (t) => {
  const { engine, client } = await startEngine(t, { now: 0 });
  const popped = client.call("BLPOP", "q", 0);
  await engine.run("> LSET q 0 a\n@wait 1h\n> RPUSH q a\n(integer) 99");
  assert.deepEqual([await popped, engine.now], [["q", "a"], 3_600_000]);
});

test("run rejects with the line that it refuses", async (t) => {
  const { engine, client } = await startEngine(t);
  for (const refused of ['> RPUSH q "a', "@nosuch", "@wait soon", "@crash nobody"]) {
    await assert.rejects(engine.run(`> PING\n\n${refused}\n> RPUSH after a`), /line 3\b/i);
  }
  assert.equal(await client.call("DBSIZE"), 0);
});

test("write takes the bytes of any view", async (t) => {
  const { client } = await startEngine(t);
  client.write(new DataView(new TextEncoder().encode("xxPING\r\n").buffer, 2));
  assert.equal(new TextDecoder().decode(client.read()), "+PONG\r\n");
});
