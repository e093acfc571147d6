// `client.cli` beside the real redis-cli on a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { redisCli } from "./support/programs.js";
import { startRedis } from "./support/redis.js";

const port = await startRedis();
const SEPARATOR = "end-of-output";

const SESSIONS = {
  "plain replies": `
    PING
    PING "a b"
    GET missing
    LRANGE missing 0 -1
    LPOP missing 1
    DECRBY n 9223372036854775807
    TYPE n
    RPUSH q ""
    LRANGE q 0 -1`,
  "nested arrays": `
    RPUSH q 1 2 3 4 5 6 7 8 9 10 11 12
    LRANGE q 0 -1
    LPOS q 3 COUNT 0
    SORT q GET none GET # LIMIT 0 2
    MULTI
    7 LLEN q
    LRANGE q 5 1
    LMPOP 1 q LEFT COUNT 10
    LSET q 99 x
    BLPOP none 0
    PING
    EXEC
    101 RPUSH long x
    LRANGE long 0 -1
    MULTI
    EXEC`,
  errors: String.raw`
    NOSUCH
    nosuch a "b c" "d\r\ne"
    nosuch ${"x".repeat(200)} y
    "a\x00b" "c\x00d"
    привет мир
    LPUSH
    LPOP q 1 2
    CLIENT
    CLIENT nosuch
    OBJECT ENCODING
    SET s 1
    LLEN s
    # not a comment`,
  escapes: String.raw`
    ECHO "\n\r\t\a\b\\\""
    ECHO "\x00\x1f\x7f\x80\xFF\x41"
    ECHO "\xZZ\x4\q\0"
    ECHO 'a\nb\'c"'
    ECHO a\nb
    ECHO é中😀
    ECHO a"b c"
    ECHO a'b c'
    ECHO${"\t"}tab${"\t"}
    ECHO ${"\u00a0"}
    ECHO ${"\f"}a`,
  "quoting faults": String.raw`
    ECHO "open
    ECHO 'open
    ECHO "a"b
    ECHO 'a''b'
    ECHO "a\"
    ECHO it's

    PING`,
  "repeat counts": `
    3 RPUSH q a
    1 PING
    0 PING
    -1 PING
    2 NOSUCH
    3
    2 2 PING
    "2" PING
    2x PING
    1.5 PING`,
  RESP3: `
    CONFIG GET list-compress-depth
    MULTI
    CONFIG GET list-compress-depth
    EXEC
    HELLO 3
    CONFIG GET list-compress-depth
    CONFIG GET nothing
    GET missing
    BLPOP missing -1
    RPUSH q a b
    MULTI
    CONFIG GET list-compress-depth
    LMPOP 1 q LEFT COUNT 2
    BLPOP q 0
    EXEC
    HELLO 2
    HELLO 4
    RESET`,
};

/** The id and the modules are each server's own. */
const withoutIdentity = (printed) => printed.replace(/("id"\D+(\d+\) \D+)?)\d+/, "$1").replace(/"modules".*/s, "");

for (const [name, text] of Object.entries(SESSIONS)) {
  test(`cli prints as redis-cli does: ${name}`, async (t) => {
    const { client } = await startEngine(t);
    const lines = text.split("\n").map((line) => line.replace(/^ +/, ""));
    await redisCli(port, ["FLUSHALL"]);
    // MULTI would queue a separator, so most output is cut by our line count. What is left over must be nothing.
    const real = (await redisCli(port, lines.flatMap(markEndOfHello))).split("\n");
    for (const line of lines) {
      const ours = await client.cli(line);
      const expected = isHello(line) ? takeToSeparator(real) : real.splice(0, ours ? ours.split("\n").length : 0);
      assert.equal(`${line}\n${withoutIdentity(ours)}`, `${line}\n${withoutIdentity(expected.join("\n"))}`);
    }
    assert.deepEqual(real, [""]);
  });
}

function isHello(line) {
  return line.startsWith("HELLO");
}

function markEndOfHello(line) {
  return isHello(line) ? [line, `ECHO ${SEPARATOR}`] : [line];
}

function takeToSeparator(lines) {
  return lines.splice(0, lines.indexOf(`"${SEPARATOR}"`) + 1).slice(0, -1);
}
