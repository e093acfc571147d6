// Lua is downloaded on first use, and callers need not know.

import { expect, test } from "./playground.js";

const LUA = "**/lua_bg*.wasm";
const PUSH = `EVAL "return redis.call('RPUSH', 'q', 'script')" 0`;

/** Opens an empty page with `engine` and `client` as globals. */
async function openEngine(playground) {
  await playground.embed("");
  await playground.page.evaluate(async () => {
    const { createEngine } = await import("./engine.js");
    globalThis.engine = await createEngine({ now: 0 });
    globalThis.client = globalThis.engine.connect();
  });
}

/** Keeps Lua's download pending. Resolves with a promise of its route. */
async function delayLua(page) {
  let onRequest;
  const route = new Promise((resolve) => {
    onRequest = resolve;
  });
  await page.route(LUA, (pending) => onRequest(pending));
  return { route };
}

test("Lua is fetched only for a script, and only once", async ({ page, playground }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("lua_bg") && fetched.push(request.url()));
  await playground.openEmpty();
  await playground.run("RPUSH q EVAL\nSCRIPT EXISTS abc");
  expect(fetched).toHaveLength(0);

  await playground.run(PUSH);
  await playground.run(PUSH);
  await expect(playground.replies.last()).toHaveText("(integer) 3");
  expect(fetched).toHaveLength(1);
});

test("a program's inputs and the clock wait in order", async ({ page, playground }) => {
  await openEngine(playground);
  const { route } = await delayLua(page);
  const whileHeld = await page.evaluate((push) => {
    const { engine, client } = globalThis;
    const send = (text) => client.write(new TextEncoder().encode(text));
    const timedOut = engine.connect().call("BLPOP", "none", 1);
    send(`RPUSH q before\r\n${push.slice(0, 2)}`);
    send(`${push.slice(2)}\r\n`);
    const late = engine.connect();
    const pushed = late.call("RPUSH", "q", "after");
    engine.advance(1000);
    globalThis.results = Promise.all([timedOut, pushed, late.cli("LRANGE q 0 -1")]);
    return { now: engine.now, read: new TextDecoder().decode(client.read()), closed: late.closed };
  }, PUSH);
  expect(whileHeld).toEqual({ now: 0, read: ":1\r\n", closed: false });

  await (await route).continue();
  expect(await page.evaluate(() => globalThis.results)).toEqual([null, 3, '1) "before"\n2) "script"\n3) "after"']);
  expect(await page.evaluate(() => globalThis.engine.now)).toBe(1000);
});

test("what is typed meanwhile waits its turn", async ({ page, playground }) => {
  await playground.openEmpty();
  const { route } = await delayLua(page);
  await playground.type(PUSH);
  await playground.type("RPUSH q typed");
  const notice = playground.scope.getByRole("status").filter({ hasText: "Waiting for Lua" });
  await expect(notice.getByRole("listitem")).toHaveText([PUSH, "RPUSH q typed"]);
  await (await route).continue();
  await expect(playground.replies).toHaveText(["(integer) 1", "(integer) 2"]);
  await expect(notice).toHaveCount(0);
});

test("a download that never ends can be stopped, and the other lines run", async ({ page, playground }) => {
  await playground.openEmpty();
  await delayLua(page);
  await playground.type(PUSH);
  await playground.type("RPUSH q typed");
  await playground.button("Stop").click();
  await expect(playground.replies).toHaveText([/Lua could not be downloaded/, "(integer) 1"]);
});

test("a simulated client's script is there before its timer fires", async ({ page, playground }) => {
  await openEngine(playground);
  const length = await page.evaluate(async (push) => {
    await globalThis.engine.run(`@client producer\n  sleep 100ms\n  ${push}\n@end`);
    globalThis.engine.advance(250);
    return globalThis.client.call("LLEN", "q");
  }, PUSH);
  expect(length).toBe(2);
});

test("a failed download is an error, and the next try works", async ({ page, playground }) => {
  await playground.openEmpty();
  await page.route(LUA, (route) => route.abort(), { times: 1 });
  await playground.run(PUSH);
  await expect(playground.replies.last()).toContainText("Lua could not be downloaded");
  await playground.run(PUSH);
  await expect(playground.replies.last()).toHaveText("(integer) 1");
  const saved = await playground.scope.evaluate(({ engine }) => engine.transcript());
  expect(saved.match(/EVAL/g)).toHaveLength(1);
});

test("without Lua, a saved session with a script is not opened in part", async ({ page, playground }) => {
  await playground.openEmpty();
  await page.route(LUA, (route) => route.abort());
  await playground.run(`@session 1\n> RPUSH q a\n> ${PUSH}`);
  await expect(playground.lines("refused")).toContainText("was not opened");
  expect(await playground.call("EXISTS", "q")).toBe(0);
});

test("without Lua, RESP replies keep their order behind a wait", async ({ page, playground }) => {
  await openEngine(playground);
  await page.route(LUA, (route) => route.abort());
  const replies = await page.evaluate(async (push) => {
    const { engine, client } = globalThis;
    client.write(new TextEncoder().encode(`BLPOP q 0\r\n${push}\r\nPING\r\n`));
    await engine.connect().call("RPUSH", "q", "a");
    return new TextDecoder().decode(client.read());
  }, PUSH);
  expect(replies).toMatch(/^\*2\r\n.*\$1\r\na\r\n-ERR Lua could not be downloaded[^\n]*\n\+PONG\r\n$/s);
});

test("disposing of the engine rejects the calls that wait for Lua", async ({ page, playground }) => {
  await openEngine(playground);
  await delayLua(page);
  const message = await page.evaluate((push) => {
    const printed = globalThis.client.cli(push);
    globalThis.engine.dispose();
    return printed.catch((error) => error.message);
  }, PUSH);
  expect(message).toContain("disposed");
});

test("on a shared server, a line that had to wait stays in its own log", async ({ page, playground }) => {
  const { route } = await delayLua(page);
  await playground.embed('<list-scope server="one"></list-scope>'.repeat(2));
  const other = page.locator("list-scope").last();
  await playground.type(PUSH);
  await other.getByRole("textbox").fill("LRANGE q 0 -1");
  await other.getByRole("textbox").press("Enter");
  await (await route).continue();
  await expect(other.locator(".reply-text")).toHaveText(['1) "script"']);
  await expect(playground.replies).toHaveText(["(integer) 1"]);
});

test("a call that has to wait keeps its bytes as they were", async ({ page, playground }) => {
  await openEngine(playground);
  const replies = await page.evaluate(() => {
    const bytes = Uint8Array.of(98);
    const calls = [globalThis.client.call("EVAL", "return ARGV[1]", 0, bytes), globalThis.client.call("ECHO", bytes)];
    bytes[0] = 0;
    return Promise.all(calls);
  });
  expect(replies).toEqual(["b", "b"]);
});
