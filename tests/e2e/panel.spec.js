// The panel that "Run live" opens under a block.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const PUSH = "> RPUSH jobs mail resize\n(integer) 2\n> SET owner Ada\nOK";
const POP = '> LPOP jobs\n"mail"\n> LLEN jobs\n(integer) 1';

const pre = (text) => `<pre>${text}</pre>`;
const open = (playground, body, attributes = "") =>
  playground.embed(
    `<script type="module" src="listscope.js" data-upgrade ${attributes}></script><main><h1>Guide</h1>${body}</main>`,
  );

/** Presses a block's button, and waits until its last line has been sent. */
async function run(page, place) {
  const scope = page.locator("list-scope").nth(place);
  await scope.getByRole("button", { name: "Run live", exact: true }).click();
  await expect(scope.locator('[data-kind="command"]').first()).toBeVisible();
  await scope.evaluate((element) => element.run(""));
  return {
    scope,
    opening: scope.locator(".opening"),
    replies: scope.locator(".reply-text"),
    notes: scope.locator('[data-kind="hint"]'),
    keys: scope.locator(".key-name"),
    press: (name) => scope.getByRole("button", { name, exact: true }).click(),
    async type(command) {
      await scope.getByRole("textbox", { name: "Command" }).fill(command);
      await page.keyboard.press("Enter");
    },
  };
}

test("it starts from what makes the printed replies true, and says so", async ({ page, playground }) => {
  await open(playground, [PUSH, POP, "> RPUSH jobs new\n(integer) 1"].map(pre).join(""));
  const continued = await run(page, 1);
  await expect(continued.opening).toHaveText("Continues from the block above");
  await expect(continued.replies).toHaveText(['"mail"', "(integer) 1"]);
  for (const reply of await continued.replies.all()) await expect(reply).toBeInViewport();
  const fresh = await run(page, 2);
  await expect(fresh.opening).toHaveText("Starts on an empty server");
  await expect(fresh.replies).toHaveText(["(integer) 1"]);
  await expect(page.locator('[data-kind="hint"]')).toHaveCount(0);
  await expect(playground.button("Run live")).toBeVisible();
});

test("it draws its block's keys, and those that the reader uses", async ({ page, playground }) => {
  await open(playground, pre(PUSH) + pre(POP));
  const { scope, keys, type } = await run(page, 1);
  await expect(keys).toHaveText(["jobs"]);
  await type("GET owner");
  await expect(keys).toHaveText(["jobs", "owner"]);
  await expect.poll(() => scope.locator(".stage").evaluate((stage) => stage.scrollHeight - stage.clientHeight)).toBe(0);
});

test("a reply that differs gets a note, also on Replay, and the reader's own replies get none", async ({
  page,
  playground,
}) => {
  await open(playground, pre('> PING\nPONG\n> RPUSH q a b\n(integer) 3\n> GET visits\n"41"'));
  const { scope, notes, replies, press, type } = await run(page, 0);
  const expected = [/^The page shows \(integer\) 3\. \w/, /^The page shows "41"\. \w/];
  await expect(notes).toHaveText(expected);
  await expect(scope.locator('[data-kind="reply"]:has(+ [data-kind="hint"])')).toHaveText(["(integer) 2", "(nil)"]);
  await press("Replay");
  await expect(replies).toHaveCount(1);
  await expect(notes).toHaveText(expected);
  await expect(scope.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await type("GET visits");
  await expect(replies).toHaveCount(4);
  await expect(notes).toHaveCount(2);
  await press("Replay");
  await expect(scope.getByRole("button", { name: "Undo" })).toBeVisible();
});

test("errors, waits and missing commands in the blocks above stay out of its way", async ({ page, playground }) => {
  const above = `${PUSH}\n> LPOP owner\n(error) WRONGTYPE Operation against a key holding the wrong kind of value`;
  await open(playground, [above, "> PFADD seen a\n(integer) 1", "> BLPOP mail 0", POP].map(pre).join(""));
  await expect((await run(page, 2)).replies).toHaveText(['"mail"', "(integer) 1"]);
});

test("a wait that a later block ends is explained, and that block ends it", async ({ page, playground }) => {
  await open(playground, pre('> BLPOP q 0\n1) "q"\n2) "a"') + pre("> RPUSH q a\n(integer) 1\n> LLEN q\n(integer) 0"));
  const waiting = await run(page, 0);
  await expect(waiting.notes).toContainText("another client ends this wait");
  await expect(waiting.scope.getByRole("tab", { name: "you" })).toBeVisible();
  await expect((await run(page, 1)).replies).toHaveText(["(integer) 1", '1) "q"\n2) "a"', "(integer) 0"]);
});

test("a client that waits above is there only for a block that concerns it", async ({ page, playground }) => {
  const blocks = ["SUBSCRIBE news", "BLPOP q 0", "SADD tags a", "PUBLISH news hi", "LLEN q", "PUBSUB NUMSUB news"];
  await open(playground, blocks.map(pre).join(""));
  const apart = await run(page, 2);
  await expect(apart.keys).toHaveText(["tags"]);
  await expect(apart.scope.getByRole("tab")).toHaveCount(0);
  const published = await run(page, 3);
  await expect(published.replies.first()).toHaveText("(integer) 1");
  await expect(published.keys).toHaveText(["news"]);
  await expect((await run(page, 4)).scope.getByRole("tab")).toHaveText(["you", "terminal-2"]);
  await expect((await run(page, 5)).replies).toHaveText(['1) "news"\n2) (integer) 1']);
});

test("an error for want of data gets a calm note, and the reader's own stays red", async ({ page, playground }) => {
  await open(playground, pre("> XGROUP CREATE log readers 0\n> XINFO GROUPS log\n(empty array)"));
  const { scope, notes, type } = await run(page, 0);
  await expect(notes).toHaveText([/^This example counts on data/, /data in log that the page does not show/]);
  await type("XINFO GROUPS log");
  await expect(scope.locator("[data-error]")).toHaveText(["(error) ERR no such key"]);
});

test("Lua is downloaded only for a block that a script may matter to", async ({ page, playground }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("lua_bg") && fetched.push(request.url()));
  const script = `> EVAL "return redis.call('INCR', KEYS[1])" 1 n\n(integer) 1`;
  await open(playground, [script, PUSH, '> GET n\n"1"'].map(pre).join(""));
  await expect((await run(page, 1)).replies).toHaveText(["(integer) 2", "OK"]);
  expect(fetched).toHaveLength(0);
  await expect((await run(page, 2)).replies).toHaveText(['"1"']);
});

test("a printed stream ID works in later commands, and so does what a script left", async ({ page, playground }) => {
  const add = `> XADD log * n 1\n"1700000000000-0"\n> EVAL "return redis.call('INCR', KEYS[1])" 1 n\n(integer) 1`;
  await open(playground, pre(add) + pre('> XDEL log 1700000000000-0\n(integer) 1\n> GET n\n"1"'));
  await expect((await run(page, 1)).replies).toHaveText(["(integer) 1", '"1"']);
  await expect((await run(page, 0)).scope.locator('[data-kind="comment"]')).toContainText("IDs are filled in");
});

test("marks, and the script tag's attributes, decide the start", async ({ page, playground }) => {
  const fresh = `<!-- listscope: fresh -->${pre("> LLEN jobs")}`;
  const setUp = `<div data-listscope="setup RPUSH q a b c">${pre("> OBJECT ENCODING q")}</div>`;
  await open(playground, pre(PUSH) + fresh + setUp, 'data-node-size="2"');
  await expect((await run(page, 1)).replies).toHaveText(["(integer) 0"]);
  const { opening, replies } = await run(page, 2);
  await expect(opening).toHaveText("Starts from data that the author set up");
  await expect(replies).toHaveText(['"quicklist"']);
});

test("with a shared server, each goes on from those above, also after it was closed", async ({ page, playground }) => {
  await open(playground, pre("> RPUSH q a") + pre("> RPUSH q b\n(integer) 1"), 'data-server="page"');
  const { replies, press } = await run(page, 1);
  await expect(replies).toHaveText(["(integer) 2"]);
  await press("Close");
  await expect((await run(page, 1)).replies).toHaveText(["(integer) 2"]);
});

test("Step plays one command at a time, from the same start", async ({ page, playground }) => {
  await open(playground, pre(PUSH) + pre(POP));
  const { replies, press } = await run(page, 1);
  await press("Step");
  await press("Next");
  await expect(replies).toHaveText(['"mail"']);
  await press("Step");
  await expect(replies).toHaveText(['"mail"', "(integer) 1"]);
});

test("the keyboard opens it, closes it and opens it again", async ({ page, playground }) => {
  await open(playground, pre(PUSH));
  await playground.button("Run live").press("Enter");
  await expect(playground.log).toBeFocused();
  await expect(playground.replies).toHaveText(["(integer) 2", "OK"]);
  await expect(page.getByRole("group", { name: "Live Redis. Starts on an empty server" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const engine = await playground.scope.evaluateHandle(({ engine }) => engine);
  await playground.button("Close").press("Enter");
  await expect(playground.button("Run live")).toBeFocused();
  expect(await engine.evaluate(({ disposed }) => disposed)).toBe(true);
  await page.keyboard.press("Space");
  await expect(playground.replies).toHaveText(["(integer) 2", "OK"]);
});

test("on a phone, the diagram comes first and the first command is in sight", async ({ page, playground }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const pushes = Array.from("abcd", (key) => `> RPUSH ${key} 1\n(integer) 1`).join("\n");
  await open(playground, `${"<p>Text</p>".repeat(12)}${pre(pushes)}`);
  const { scope, keys, opening } = await run(page, 0);
  await expect(keys).toHaveCount(4);
  const first = playground.lines("command").first();
  await expect(first).toBeInViewport({ ratio: 1 });
  await expect(opening).toBeInViewport();
  expect((await scope.locator(".stage").boundingBox()).y).toBeLessThan((await first.boundingBox()).y);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("the input stays in sight as replies and new keys push it down", async ({ page, playground }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(playground, pre(PUSH));
  const { scope, keys, type } = await run(page, 0);
  await type("RPUSH other a b c");
  await expect(keys).toHaveCount(3);
  await expect(scope.getByRole("textbox", { name: "Command" })).toBeInViewport({ ratio: 1 });
});
