// DUMP and RESTORE between our engine and a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, payload, string, ziplist } from "./support/payloads.js";
import { startRedis } from "./support/redis.js";
import { bulkOf } from "./support/resp.js";
import { startTwins } from "./support/twins.js";

const port = await startRedis();
const OK = "+OK\r\n";

const INTEGERS = [0n, 12n, 13n, -1n, 128n, -32769n, 8388608n, 2n ** 31n, -(2n ** 63n)];
const SMALL = [...INTEGERS, "", "007", "12", "\xff\x00", "a".repeat(63), "b".repeat(64), "c".repeat(300), "z"];
const JOBS = Array.from({ length: 300 }, (_, n) => `job-${n}-`.repeat(n % 60));
const MIXED = [...SMALL, ...JOBS, "plain".repeat(14_000), ...SMALL];

async function restoreOnBoth(twin, bytes) {
  const reply = await twin.agree(["RESTORE", "copy", 0, bytes, "REPLACE"]);
  await twin.agreeOnStorage("copy");
  return reply;
}

for (const fill of [-5, -4, -3, -2, -1, 0, 1, 5, 128]) {
  test(`lists travel both ways with fill ${fill}`, async (t) => {
    const { twin } = await startTwins(t, port);
    for (const settings of ["0 rdbcompression no", "0 rdbcompression yes", "1 rdbcompression no", "2"]) {
      for (const values of [SMALL, MIXED]) {
        await twin.agreeOnAll([`CONFIG SET list-max-listpack-size ${fill} list-compress-depth ${settings}`, "DEL q"]);
        await twin.agree(["RPUSH", "q", ...values]);
        // The two dumps are the same bytes, so each side restores the other's.
        const dumped = bulkOf(await twin.agree("DUMP q"));
        assert.equal(await restoreOnBoth(twin, dumped), OK);
        await twin.agree("CONFIG SET list-max-listpack-size 3 list-compress-depth 1");
        assert.equal(await restoreOnBoth(twin, dumped), OK);
        await twin.agree("LRANGE copy 0 -1");
      }
    }
  });
}

test("strings travel both ways", async (t) => {
  const { twin } = await startTwins(t, port);
  for (const value of [...SMALL, "x".repeat(20), "x".repeat(21), "x".repeat(44), "x".repeat(45), JOBS.join("")]) {
    await twin.agreeOnAll(["FLUSHALL", ["SET", "s", value]]);
    assert.equal(await restoreOnBoth(twin, bulkOf(await twin.agree("DUMP s"))), OK);
  }
});

const OLD_FORMS = {
  "a list of strings": (values) => payload(1, counted(values.map(String).map(string))),
  "a quicklist of one ziplist": (values) => payload(14, counted([string(ziplist(values))])),
  "a quicklist of ziplists": (values) => payload(14, counted([values, [], ["end"]].map(ziplist).map(string))),
};

for (const [name, dump] of Object.entries(OLD_FORMS)) {
  test(`${name}, from before Redis 7, restores as on a real server`, async (t) => {
    const { twin } = await startTwins(t, port);
    for (const settings of ["-2 list-compress-depth 0", "4 list-compress-depth 1", "128"]) {
      await twin.agree(`CONFIG SET list-max-listpack-size ${settings}`);
      for (const values of [["a"], SMALL, JOBS, MIXED]) assert.equal(await restoreOnBoth(twin, dump(values)), OK);
    }
  });
}

test("one bare ziplist restores with a real server's elements", async (t) => {
  const { twin } = await startTwins(t, port);
  assert.equal(await twin.agree(["RESTORE", "q", 0, payload(10, string(ziplist(MIXED)))]), OK);
  await twin.agree("LRANGE q 0 -1");
});

test("odd and damaged payloads get a real server's answer", async (t) => {
  const { twin } = await startTwins(t, port);
  const [one, none] = ["\x0a\0\0\0\x01\0\x81a\x02\xff", "\x07\0\0\0\0\0\xff"];
  const nodes = (...list) => payload(18, counted(list.map(([kind, bytes]) => kind + string(bytes))), 14);
  const packed = (...listpacks) => nodes(...listpacks.map((listpack) => ["\x02", listpack]));
  const payloads = [
    ...["", "short", payload(0, string("a"), 15), `${payload(0, string("a")).slice(0, -1)}\x01`],
    ...[payload(99, ""), payload(8, ""), payload(0, `${string("a")}extra`), payload(1, "\0")],
    ...[packed(), packed(none), packed(none, one), packed(one, one), nodes(["\x03", one])],
    ...[nodes(["\x01", ""]), nodes(["\x01", "small"]), nodes(["\x01", "12"], ["\x02", one])],
    ...[one.replace("\x0a", "\x0b"), one.replace("\x01", "\x02"), one.replace("\xff", "\0")].map((bad) => packed(bad)),
    payload(10, string(ziplist([]))),
    payload(14, counted([string(ziplist(["a"]).slice(0, -1))])),
  ];
  for (const bytes of payloads) await restoreOnBoth(twin, bytes);
});

test("RESTORE's options get a real server's answer", async (t) => {
  const { twin } = await startTwins(t, port);
  const tries = [
    "0",
    "0",
    "-1",
    "-1 REPLACE",
    "x REPLACE",
    "1 REPLACE ABSTTL",
    "0 NOSUCH",
    "0 IDLETIME",
    "0 IDLETIME -1",
  ];
  tries.push("0 FREQ 256", "0 FREQ x", "0 FREQ 1 IDLETIME 1", "0 FREQ 255", "9223372036854775807 REPLACE ABSTTL");
  for (const [ttl, ...options] of tries.map((line) => line.split(" "))) {
    await twin.agreeOnAll([["RESTORE", "k", ttl, payload(0, string("a")), ...options], "PEXPIRETIME k"]);
  }
});
