// What neither a transcript nor a random session can reach, beside a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { startRedis } from "./support/redis.js";
import { startTwins } from "./support/twins.js";

const port = await startRedis();

/** Each is a session, with a comma or a line break between commands. */
const SESSIONS = {
  CLIENT: `CLIENT UNBLOCK x, CLIENT UNBLOCK x y, CLIENT unBlock 1 a b, CLIENT KILL x, CLIENT KILL ID 0, CLIENT KILL a b
    CLIENT KILL TYPE x, CLIENT KILL USER x, CLIENT KILL SKIPME x, CLIENT KILL MAXAGE 0, CLIENT LIST x, CLIENT LIST ID x
    CLIENT LIST ID 0, CLIENT LIST TYPE x, CLIENT SETINFO a b, CLIENT SETNAME \x7f, CLIENT GETNAME`,
  HELLO: "HELLO 1, HELLO x, HELLO 3 AUTH a, HELLO 2 AUTH a b, HELLO 2 SETNAME \x7f, HELLO 3 x, LPOP none",
  CONFIG: `CONFIG SET a b, CONFIG SET a b c, CONFIG SET list-compress-depth -1, CONFIG SET list-max-ziplist-size x
    CONFIG SET list-max-listpack-size 2147483648, CONFIG SET list-compress-depth 1 LIST-compress-depth 1
    CONFIG SET list-compress-depth 1 rdbcompression 1, CONFIG GET list-c* list-c*, CONFIG SET maxmemory -1
    CONFIG SET appendonly no maxmemory-policy noeviction sanitize-dump-payload yes`,
  SCAN: "SCAN x, SCAN -1, SCAN 18446744073709551616, SCAN 0 COUNT 0, SCAN 0 TYPE x, SCAN 0 MATCH, SCAN 0 NOVALUES",
  expiry: `RPUSH q a, EXPIRE q 9223372036854775807, PEXPIRE q 9223372036854775807, EXPIRE q 1 NX XX, EXPIRE q 1 GT LT
    EXPIRE q x AB, PEXPIREAT q 9223372036854775807, EXPIRETIME q, SET s 1 EX 0, SET s 1 EX 9223372036854775807`,
  "zero bytes": "RPUSH q a b, LPOS q a RANK\0x 1, LINSERT q BEFORE\0x a b, LMOVE q q LEFT\0 LEFT, BLPOP q 1\0, PING\0",
  "refusals in MULTI": `MULTI, WATCH q, MULTI, EXEC, MULTI, WATCH, EXEC, MULTI, EXEC x, EXEC, MULTI, CLIENT x, EXEC
    MULTI, RESET, EXEC`,
  maxmemory: `RPUSH q a, MULTI, CONFIG SET maxmemory 1, RPUSH q b, EXEC, RPUSH q c, LSET q 0 c, LMOVE q r LEFT LEFT
    COPY q r, SORT q ALPHA, SORT_RO q ALPHA, LPOP q, MULTI, RPUSH q c, EXEC`,
};

for (const [name, text] of Object.entries(SESSIONS)) {
  test(`a real server's answers: ${name}`, async (t) => {
    const { twin } = await startTwins(t, port);
    await twin.agreeOnAll([...text.split(/, |\n */), "INFO errorstats"]);
  });
}

test("a transaction that would add data is refused whole once memory has run out", async (t) => {
  const { twin, open } = await startTwins(t, port);
  await twin.agreeOnAll(["RPUSH q a b", "MULTI", "LPOP q", "RPUSH q c"]);
  await open().agree("CONFIG SET maxmemory 1");
  await twin.agreeOnAll(["EXEC", "LLEN q"]);
});

test("a listpack counts past 65,535 entries and back", async (t) => {
  const { twin } = await startTwins(t, port);
  await twin.agree(["RPUSH", "q", ...Array(70_000).fill("")]);
  for (const command of ["LINDEX q -1", "LTRIM q 0 65535", "LPOP q", "LPOP q", "RPUSH q a"]) {
    await twin.agreeOnAll([command, "LLEN q"]);
    await twin.agreeOnStorage("q");
  }
});

const sortedMatches = (pattern) => (reply) => String(reply.match(pattern)?.sort());
const counts = sortedMatches(/(cmd|error)stat_[^,\r]+|(rejected|failed)_calls=[1-9]\d*|\w*block\w*:\d+/g);
const states = sortedMatches(/\b(flags|multi|watch|cmd|resp)=\S+/g);

for (const ending of ["TIMEOUT", "ERROR"]) {
  test(`CLIENT UNBLOCK ${ending} answers, and counts, as on a real server`, async (t) => {
    const { twin, open } = await startTwins(t, port);
    const worker = open();
    const ids = [worker.askOurs("CLIENT ID"), await worker.real.ask("CLIENT ID")].map((id) => id.slice(1, -2));
    worker.write("PING\r\nBLMOVE a b LEFT LEFT 0\r\nPING\r\n");
    await worker.agreeOnReplies(1, "blocked");
    await twin.agree("INFO clients commandstats", counts);
    for (const _ of ["blocked", "no longer"]) {
      const [ours, real] = ids.map((id) => `CLIENT UNBLOCK ${id} ${ending}`);
      assert.equal(twin.askOurs(ours), await twin.real.ask(real));
    }
    await worker.agreeOnReplies(2, "unblocked");
    await twin.agree("INFO clients commandstats errorstats", counts);
  });
}

test("CLIENT LIST shows who is blocked, queueing, watching or was refused", async (t) => {
  const { twin, open } = await startTwins(t, port);
  const [blocked, watching, refused] = [open(), open(), open()];
  blocked.write("PING\r\nBLPOP a 0\r\n");
  await blocked.agreeOnReplies(1, "blocked");
  await watching.agreeOnAll(["WATCH b c", "MULTI", "LLEN b"]);
  await refused.agreeOnAll(["RPUSH b 1", "LPUSH"]);
  await twin.agree("CLIENT LIST", states);
});

test("KEYS matches as on a real server", async (t) => {
  const { twin } = await startTwins(t, port);
  const keys = ["", "a", "b", "ab", "aab", "-", "]", "[", "^", "*", "\\", "a\\", "\xe9", "a".repeat(40)];
  await twin.agreeOnAll(keys.map((key) => ["SET", key, 1]));
  const patterns = String.raw` * ** ? *? a*b [b-a] [a-] [-a] []] [^] [^a [\]] \* \ a\ [a-${"\xff"}] ${"a*".repeat(9)}b`;
  for (const pattern of patterns.split(" ")) await twin.agree(["KEYS", pattern], sortedMatches(/.*\r\n/g));
});

test("SCAN returns every key that exists throughout, while others come and go", async (t) => {
  const { client } = await startEngine(t);
  const unseen = new Set(Array.from({ length: 100 }, (_, n) => `stays-${n}`));
  for (const [n, key] of [...unseen].entries()) await client.call("MSET", `goes-${n}`, 1, key, 1);
  let [cursor, round] = ["0", 0];
  do {
    const [next, keys] = await client.call("SCAN", cursor, "COUNT", 7);
    for (const key of keys) unseen.delete(key);
    await client.call("DEL", `goes-${round}`, `goes-${99 - round}`, `goes-${50 + round}`);
    await client.call("MSET", `comes-${round}`, 1, `stays-${round++}`, 2);
    cursor = next;
  } while (cursor !== "0");
  assert.deepEqual([...unseen], []);
});

test("what Redis has and we lack is not called unknown", async (t) => {
  const { client } = await startEngine(t);
  for (const line of ["PFADD h a 1", "OBJECT FREQ k", "CONFIG GET appendfsync", "CONFIG SET appendonly yes"]) {
    assert.match(await client.cli(line), /is real Redis, but not in this playground/);
  }
});
