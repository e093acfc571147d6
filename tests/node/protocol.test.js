// `write` and `read` beside a real server's socket.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { startRedis } from "./support/redis.js";
import { encode, toBytes, toText } from "./support/resp.js";
import { startTwins } from "./support/twins.js";

const port = await startRedis();

const PIPELINE = [
  encode(["RPUSH", "q", "a\r\nb", "", "\xff\x00", "*1"]),
  "LLEN q\r\n",
  "\r\n*0\r\n*-1\r\n \n  RPUSH  q \"x y\\x41\" 'z'\n",
  encode("LRANGE q 0 -1"),
  encode("NOSUCH"),
  encode("LPOP none 1"),
  encode("DEL q"),
];

test("a pipeline gets a real server's replies, wherever it is split", async (t) => {
  const { twin } = await startTwins(t, port);
  const text = PIPELINE.join("");
  twin.write(text);
  const expected = await twin.agreeOnReplies(PIPELINE.length, "whole");
  const splits = [[...text], ...[...text].map((_, at) => [text.slice(0, at), text.slice(at)])];
  for (const pieces of splits) {
    const replies = pieces.map((piece) => {
      twin.ours.write(toBytes(piece));
      return toText(twin.ours.read());
    });
    assert.equal(replies.join(""), expected);
  }
});

const MALFORMED = {
  "a count that is no number": "*x\r\n",
  "a count with a plus": "*+1\r\n",
  "a huge count": "*3000000000\r\n",
  "no count": "*\r\n",
  "an item that is no bulk": "*1\r\n:1\r\n",
  "an empty line for an item": "*1\r\n\r\n",
  "a negative length": "*1\r\n$-1\r\n",
  "a padded length": "*1\r\n$04\r\nPING\r\n",
  "a huge length": "*1\r\n$2000000000\r\n",
  "an open quote": 'ECHO "a\r\n',
  "text after a quote": 'ECHO "a"b\r\n',
  "an endless inline command": "x".repeat(66_000),
  "an endless count": `*${"1".repeat(66_000)}`,
};

for (const [name, text] of Object.entries(MALFORMED)) {
  test(`${name} gets a real server's error, and closes the connection`, async (t) => {
    const { twin } = await startTwins(t, port);
    twin.write(`PING\r\n${text}`);
    assert.match(await twin.agreeOnReplies(2, name), /Protocol error/);
    assert.deepEqual([await twin.real.read(), twin.ours.closed], ["", true]);
  });
}

test("a protocol error behind a blocked command waits its turn", async (t) => {
  const { twin, open } = await startTwins(t, port);
  const worker = open();
  worker.write("PING\r\nBLPOP q 0\r\nPING\r\n*x\r\n");
  await worker.agreeOnReplies(1, "before the push");
  await twin.agree("RPUSH q a");
  // A real server keeps the error to itself, and closes on the next input.
  await worker.agreeOnReplies(2, "after the push", (replies) => replies.replace(/-ERR Protocol error.*\r\n$/, ""));
  assert.equal(worker.ours.closed, true);
});

test("nothing runs after QUIT", async (t) => {
  const { twin, open } = await startTwins(t, port);
  const guest = open();
  guest.write("QUIT\r\nRPUSH q a\r\n");
  await guest.agreeOnReplies(2, "QUIT");
  await twin.agree("EXISTS q");
});

test("commands behind a blocked one run after all waiters have been served", async (t) => {
  const { twin, open } = await startTwins(t, port);
  const [first, second] = [open(), open()];
  for (const worker of [first, second]) {
    worker.write("PING\r\nBLPOP q 0\r\nLRANGE q 0 -1\r\n");
    await worker.agreeOnReplies(1, "blocked");
  }
  await twin.agree("RPUSH q a b c");
  await first.agreeOnReplies(2, "first");
  await second.agreeOnReplies(2, "second");
});

test("write copies its bytes, and read's bytes stay as they were", async (t) => {
  const { client } = await startEngine(t);
  const bytes = toBytes("..ECHO a");
  client.write(bytes.subarray(2));
  bytes.fill(0);
  assert.deepEqual(client.read(), new Uint8Array());
  client.write(toBytes("\r\n"));
  const reply = client.read();
  await client.call("RPUSH", "q", "x".repeat(8 << 20));
  assert.equal(toText(reply), "$1\r\na\r\n");
});
