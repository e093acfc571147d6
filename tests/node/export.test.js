// Exported commands, through a real redis-cli into a real server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { HOST, RealClient, startRedis } from "./support/redis.js";
import { encode } from "./support/resp.js";

const port = await startRedis();

test("every byte, quote and line break arrives as data", async (t) => {
  const bytes = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
  const texts = ["", "a\nFLUSHALL\r\n", `" 'b' \\"`, "\\x41", "# c", "$(id) `id`", "=1+1", "<b>", "茶\u00a0\u2028🎉"];
  const values = [...bytes, ...texts.map((text) => Buffer.from(text).toString("latin1"))];
  const typed = (value) => `"${Buffer.from(value, "latin1").toString("hex").replace(/../g, "\\x$&")}"`;
  const { engine } = await startEngine(t);
  const input = engine.commandsFor(values.map((value) => `> RPUSH ${typed(value)} ${typed(value)}`).join("\n"));
  execFileSync("redis-cli", ["-h", HOST, "-p", String(port)], { input });

  const real = new RealClient(port);
  t.after(() => real.close());
  assert.equal(await real.ask(["DBSIZE"]), `:${values.length}\r\n`);
  for (const value of values) assert.equal(await real.ask(["LRANGE", value, 0, -1]), encode([value]));
});
