// Scripts in the shipped pair of wasm files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "./support/engine.js";
import { encode, toBytes, toText } from "./support/resp.js";

const scriptsIn = (name) =>
  readFileSync(new URL(`../support/${name}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("--"))
    .map((line) => line.split(/: (.*)/));

/** Compiling is paid for by the byte, so blanks use up nine tenths of the budget in little time. */
const SPEND_MOST = "local blanks = (' '):rep(1e5) while os.clock() < 1.8 do loadstring(blanks) end;";
const STOPPED = /^ERR Script stopped at this playground's limit of .*; nothing was changed$/;

/** A script that fills Lua's heap takes the instance with it. */
const replaceLua = (client) => assert.rejects(client.call("EVAL", "return ('x'):rep(1e9)", 0), { message: STOPPED });

test("Lua is there from the start, so write and read stay synchronous", async (t) => {
  const { client } = await startEngine(t);
  client.write(toBytes(encode(["EVAL", "return {ARGV[1], redis.call('PING')}", 0, "\xff\0"])));
  assert.equal(toText(client.read()), "*2\r\n$2\r\n\xff\0\r\n+PONG\r\n");
});

test("hex numbers are read, and left alone in strings and comments", async (t) => {
  const { client } = await startEngine(t);
  const script = "return {bit.band(0xFF0,0X1f1), 0xe+1, 0xff..'0x1', [[0xa]], 0x1p4, tonumber('0xff', 16)}--0xz";
  assert.deepEqual(await client.call("EVAL", script, 0), [496, 15, "2550x1", "0xa", 16, 255]);
  await assert.rejects(client.call("EVAL", "return 0xfg", 0), /malformed number near '0xfg'/);
});

test("text that is not ASCII is no number, and where Lua breaks down at it, the script is undone", async (t) => {
  const { client } = await startEngine(t);
  for (const call of ["string.format, '%d'", "string.rep, 'a'", "bit.tobit", "select", "struct.pack, 'i'"]) {
    const [, message] = await client.call("EVAL", `return {pcall(${call}, 'é')}`, 0);
    assert.match(message, /number expected, got string/);
  }
  for (const use of ["local n = 'é' + 1", "for i = 'é', 2 do end", "math.floor('é')"]) {
    await assert.rejects(client.call("EVAL", `redis.call('RPUSH', 'q', 1) ${use}`, 0), /nothing was changed/);
  }
  assert.deepEqual(await client.call("EVAL", "return {redis.call('LLEN', 'q'), bit.tobit('0x1.8p1')}", 0), [0, 3]);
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
  for (const [complaint, script] of scriptsIn("runaways.txt")) {
    await t.test(script, async (t) => {
      const { client } = await startEngine(t);
      const run = client.call("EVAL", complaint === "steps" ? SPEND_MOST + script : script, 0);
      await assert.rejects(run, ({ message }) => message.includes(complaint));
      assert.equal(await client.call("EVAL", "return redis.call('DBSIZE')", 0), 0);
    });
  }
});

test("honest work fits the budget", async (t) => {
  for (const [expected, script] of scriptsIn("honest-scripts.txt")) {
    await t.test(script, async (t) => {
      const { client } = await startEngine(t);
      assert.equal(await client.call("EVAL", script, 0), Number(expected));
    });
  }
});

test("a script that is stopped between a pop and its push loses no job", async (t) => {
  const { client } = await startEngine(t);
  await client.call("RPUSH", "q", "a", "b");
  for (const runaway of [`${SPEND_MOST} while true do end`, "local s = 'x' while true do s = s .. s end"]) {
    await assert.rejects(client.call("EVAL", `redis.call('LPOP', 'q') ${runaway}`, 0), { message: STOPPED });
    assert.deepEqual(await client.call("LRANGE", "q", 0, -1), ["a", "b"]);
  }
});

test("a key that only our Lua refuses undoes the script", async (t) => {
  const { client } = await startEngine(t);
  const script = "redis.call('RPUSH', 'q', 1) local t = {} t[2^40] = 1";
  await assert.rejects(client.call("EVAL", script, 0), /table overflow.*nothing was changed/);
  assert.equal(await client.call("LLEN", "q"), 0);
});

test("a script's steps do not depend on the scripts before it", async (t) => {
  const { client } = await startEngine(t);
  // `os.clock` shows every 500th step, so a difference of one step in a round would show too.
  const script = `for i = 1, 2000 do
    local job = cjson.decode(cjson.encode({id = i, text = ('é'):rep(i % 90), sum = loadstring('return 1 + ' .. i)()}))
    redis.call('ECHO', job.text:upper() .. tonumber(' 1.5') .. string.format('%5.2f', i))
  end
  return tostring(os.clock())`;
  await replaceLua(client);
  const first = await client.call("EVAL", script, 0);
  assert.ok(Number(first) > 0);
  for (let round = 1; round <= 5; round++) {
    const litter = `local t = {} for i = 1, ${round}e3 do t[i] = ('x'):rep(i % 777) .. i end return ${round}`;
    await client.call("EVAL", litter, 0, "x".repeat(round * 1001));
    assert.equal(await client.call("EVAL", script, 0), first);
  }
});

test("a script finds nothing of its earlier runs, on any engine, however they ended", async (t) => {
  const [{ client }, { client: stranger }] = [await startEngine(t), await startEngine(t)];
  const script = `local order, set = {}, {}
    for i = 1, 20 do set[{i}] = true set['key' .. i] = true end
    for key in pairs(set) do order[#order + 1] = tostring(key) end
    for i = 1, 2000 do order.last = ('new'):upper() .. i end
    -- The clock shows only every 500th step, but a sum of many readings shows each.
    local readings = 0
    for i = 1, 1000 do readings = readings + os.clock() end
    local seen = {
      order, KEYS, #ARGV, KEYS.mark or 0, getmetatable(ARGV) or 0, tostring(function() end),
      tostring(coroutine.create(function() end)), redis.call('GET', 'missing') == false,
      cjson.new().encode(1 / 3), tostring(collectgarbage('count')), tostring(readings),
    }
    if ARGV[1] == 'look' then return seen end

    KEYS.mark = 1 setmetatable(ARGV, {}) redis.setresp(3) cjson.new().encode_number_precision(2)
    coroutine.wrap(function() coroutine.yield(set) end)()
    for i = 1, ARGV[2] do KEYS[i] = {'litter' .. i} end
    if ARGV[1] == 'collect' then collectgarbage() end
    if ARGV[1] == 'fail' then error(KEYS) end
    if ARGV[1] == 'refuse' then redis.acl_check_cmd() end
    if ARGV[1] == 'stop' then KEYS[1] = KEYS return KEYS end`;
  // A server has cjson's settings only after its first script, and reading them takes a few steps.
  await client.call("EVAL", "return", 0);
  const constants = Array.from({ length: 15_000 }, (_, index) => `'constant ${index}'`);
  const variants = {
    "with a few globals": script,
    "with all of them": `local all = _G ${script}`,
    "with a state too large to keep": `${script} local unused = {${constants}}`,
  };
  for (const [name, source] of Object.entries(variants)) {
    await t.test(name, async () => {
      await replaceLua(client);
      const look = () => client.call("EVAL", source, 1, "key", "look");
      const first = await look();
      assert.deepEqual(first.slice(1, 5), [["key"], 1, 0, 0]);
      const endings = { return: null, collect: null, fail: /unknown error/, refuse: /playground/, stop: STOPPED };
      for (const [ending, message] of Object.entries(endings)) {
        for (const litter of [10, 10_000]) {
          const run = stranger.call("EVAL", source, 0, ending, litter);
          await (message ? assert.rejects(run, { message }) : run);
          assert.deepEqual(await look(), first, `after "${ending}" with ${litter} tables`);
        }
      }
    });
  }
});

test("a library is withheld from a script that has run with it, and the other way round", async (t) => {
  const { engine, client } = await startEngine(t);
  const script = "return redis.call('RPUSH', 'q', cmsgpack.pack(65))";
  assert.equal(await client.call("EVAL", script, 0), 1);
  await engine.run(`@without cmsgpack\n> EVAL "${script}" 0`);
  assert.equal(await client.call("EVAL", script, 0), 2);
});

test("Lua's memory levels off, for one script and for ever new ones", async (t) => {
  const { client } = await startEngine(t);
  const instances = t.mock.method(WebAssembly, "Instance");
  await replaceLua(client);
  const { memory } = instances.mock.calls[0].result.exports;
  const sizeAfter = async (first) => {
    for (let number = first; number < first + 1000; number++) {
      await client.call("EVAL", `return {_G.KEYS, '${number}'}`, 0);
      await client.call("EVAL", "return #ARGV[1]:rep(ARGV[2])", 0, "x".repeat(1000), number % 50 ? 10 : 2000);
    }
    return memory.buffer.byteLength;
  };
  const full = await sizeAfter(1000);
  assert.equal(await sizeAfter(2000), full);
});

test("when Lua breaks down, the script is undone and the next one gets a new instance", async (t) => {
  const { client } = await startEngine(t);
  // Lua's glue copies each command out of its memory as a subarray, and cannot recover if that throws.
  const { subarray } = Uint8Array.prototype;
  const failing = t.mock.method(Uint8Array.prototype, "subarray", function (...range) {
    const part = subarray.apply(this, range);
    if (toText(part).endsWith("\0break down")) throw new WebAssembly.RuntimeError("unreachable");
    return part;
  });
  const script = "redis.call('RPUSH', 'q', 'undone') redis.call('ECHO', 'break down')";
  await assert.rejects(client.call("EVAL", script, 0), /Lua broke down.*nothing was changed/);
  failing.mock.restore();
  assert.deepEqual(await client.call("EVAL", "return redis.call('LRANGE', 'q', 0, -1)", 0), []);
});
