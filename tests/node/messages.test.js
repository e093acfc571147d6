// Messages for programs, as docs/engine.md describes them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { toBytes, toText } from "./support/resp.js";

test("receive gives messages in order, whether it is called before or after they come", async (t) => {
  const { engine, client } = await startEngine(t);
  const reader = engine.connect();
  assert.deepEqual(await reader.call("SUBSCRIBE", "a", "b"), ["subscribe", "b", 2]);
  const early = reader.receive();
  await engine.run("PUBLISH a 1\nPUBLISH b 2");
  await client.call("PUBLISH", "a", Uint8Array.of(255));
  assert.deepEqual(
    [await early, await reader.receive()],
    [
      ["message", "a", "1"],
      ["message", "b", "2"],
    ],
  );
  assert.deepEqual((await reader.receiveBytes())[2], Uint8Array.of(255));
});

test("receive rejects after the last message of a closed connection, and when the engine goes", async (t) => {
  const { engine, client } = await startEngine(t);
  const [reader, other] = [engine.connect(), engine.connect()];
  await reader.call("SUBSCRIBE", "a");
  await client.call("PUBLISH", "a", "last");
  await client.call("CLIENT", "KILL", "TYPE", "pubsub");
  assert.equal((await reader.receive())[2], "last");
  await assert.rejects(reader.receive(), /closed/);
  const pending = other.receive();
  engine.dispose();
  await assert.rejects(pending, /disposed/);
});

test("a monitor receives lines, and a call without a reply gives null", async (t) => {
  const { engine, client } = await startEngine(t);
  const writer = engine.connect("writer");
  assert.equal(await writer.call("CLIENT", "REPLY", "OFF"), null);
  await client.call("MONITOR");
  assert.equal(await writer.call("RPUSH", "q", "é"), null);
  assert.match(await client.receive(), /^\d+\.\d{6} \[0 writer:\d+\] "RPUSH" "q" "\\xc3\\xa9"$/);
});

test("a connection that writes RESP reads its messages as RESP", async (t) => {
  const { engine, client } = await startEngine(t);
  client.write(toBytes("HELLO 3\r\nSUBSCRIBE a\r\n"));
  client.read();
  await engine.run("PUBLISH a m");
  assert.equal(toText(client.read()), ">3\r\n$7\r\nmessage\r\n$1\r\na\r\n$1\r\nm\r\n");
});
