// Making a page's own code blocks live. Real generators' markup is in recipes.spec.js.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commandNames } from "../../scripts/build/command-names.js";
import { rootDir } from "../../scripts/lib/paths.js";
import { isTranscript } from "../../www/wasm/listscope.js";
import { expect, test } from "./playground.js";
import { snippetsUnder } from "./recipes/manual.js";

const SESSION = "<pre id=session>redis> RPUSH q a\n(integer) 1</pre>";
const OTHERS = `<pre>SELECT *\nFROM jobs\nLIMIT 1;</pre><pre>>>> r.rpush("q", "a")\n1</pre><pre>$ set -e\n$ echo hi</pre>`;
const AUTO = { attributes: { play: "auto" } };

const pre = (text) => `<pre>\n${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;
const upgrade = (page, options) =>
  page.evaluateHandle(async (options) => (await import("./listscope.js")).upgrade(options), options);

/** Those of the texts that get a button. */
async function offered(playground, texts, options) {
  await playground.embed(texts.map(pre).join(""));
  await upgrade(playground.page, options);
  return playground.page.locator("pre:has(+ list-scope)").allTextContents();
}

test("a block stays as it was, and gains a button that undoing takes away", async ({ page, playground }) => {
  await playground.embed(`${SESSION}${OTHERS}`);
  const look = () =>
    page.evaluate(() => [
      document.body.textContent,
      document.querySelector("pre").outerHTML,
      document.querySelector("pre").getBoundingClientRect().toJSON(),
    ]);
  const before = await look();
  const undo = await upgrade(page);
  await upgrade(page).then((second) => second.evaluate((stop) => stop()));
  await expect(page.getByRole("button")).toHaveText(["Run live"]);
  expect(await look()).toEqual(before);
  const [block, button] = [await page.locator("#session").boundingBox(), await page.getByRole("button").boundingBox()];
  expect(button.y).toBeGreaterThanOrEqual(block.y + block.height);

  await playground.button("Run live").click();
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  expect(await look()).toEqual(before);
  await page.emulateMedia({ media: "print" });
  await expect(playground.scope).toBeHidden();
  await undo.evaluate((stop) => stop());
  await expect(page.locator("list-scope")).toHaveCount(0);
});

for (const css of ["", "pre { margin: 16px 0; padding: 12px; line-height: 1.5 }"]) {
  test(`a page of nothing but two-line blocks grows by at most a tenth (${css})`, async ({ page, playground }) => {
    await page.route("**/site.css", (route) => route.fulfill({ contentType: "text/css", body: css }));
    await playground.embed(`<link rel="stylesheet" href="site.css">${pre("> RPUSH q a\n(integer) 1").repeat(50)}`);
    const heightNow = () => page.evaluate(() => document.body.offsetHeight);
    const before = await heightNow();
    await upgrade(page);
    await expect(page.getByRole("button")).toHaveCount(50);
    expect(await heightNow()).toBeLessThanOrEqual(before * 1.1);
  });
}

test("a block gets a button where the engine sees a transcript", async ({ playground }) => {
  const lessons = join(rootDir, "www/lessons");
  const files = readdirSync(lessons).filter((name) => name.endsWith(".txt"));
  const texts = [
    ...files.map((name) => readFileSync(join(lessons, name), "utf8")),
    ...commandNames()
      .present.split(",")
      .map((name) => `> ${name}\n(integer) 1`),
    "rpush q a b\nlpop q",
    "> GET a",
    "ZRANGE z [a (b BYLEX",
    "get user:1",
    "SET name Ada",
    "SET search_path = public;",
    'get a\n"1"',
    "127.0.0.1:6379[1](TX)> incr n\nQUEUED",
    "redis 127.0.0.1:6379> llen q",
    "работник> BLPOP q 0",
    "$ redis-cli -p 6380 --raw LLEN q\n3",
    "docker exec -it db redis-cli lpop q",
    "# Three of them\nRPUSH q a b c  # [a, b, c]\n(integer) 3",
    'EVAL "\nlocal n = 1\nlocal m = 2\nreturn n + m\n" 0',
    "RPUSH q <b>bold</b>",
    "@fill q 10",
    "LPOP key [count]",
    "LRANGE key start stop",
    "RPUSH q <your item>",
    "SELECT *\nFROM jobs",
    "psql> SELECT 1;\npsql> INSERT INTO q\npsql> UPDATE q",
    "set -e\necho hi",
    "GET /jobs HTTP/1.1\nHost: localhost",
    "COPY . /app",
    "$ redis-cli --bigkeys",
    '>>> r.rpush("q", "a")\n1',
    "keys = redis.keys()",
    "<pre>RPUSH q a</pre>",
  ];
  expect(await offered(playground, texts)).toEqual(texts.filter(isTranscript));
});

test("a block that needs a command that we lack gets nothing, even if it is selected", async ({ playground }) => {
  const texts = ["> RPUSH q a\n> PFADD seen a", "LLEN q\ngraph.query g [x]", "> CLIENT TRACKING on", "> ECHO PFADD"];
  expect(await offered(playground, texts)).toEqual(["> ECHO PFADD"]);
  expect(await offered(playground, [...texts, "get a"], { selector: "pre" })).toEqual(["> ECHO PFADD", "get a"]);
});

test("so does one with an option or a setting that we lack, or a remark that would be sent", async ({ playground }) => {
  const texts = [
    "> DEBUG SLEEP 1",
    "> CONFIG GET dir",
    "> CONFIG SET appendonly yes",
    "> AUTH ada secret",
    "> HSETEX h EX 9 FIELDS 1 f v",
    `> EVAL "return server.call('PING')" 0`,
    "> GET a (a bit later)",
  ];
  const fine = [
    "> CONFIG GET appendonly",
    "> CONFIG SET list-compress-depth 1",
    "> HSETEX h FIELDS 1 f v",
    'RPUSH q "a (b c)" => 1',
  ];
  expect(await offered(playground, [...texts, ...fine])).toEqual(fine);
  await playground.scope.evaluate((element) => element.ready);
  await playground.runAtOnce(texts.map((text) => text.replace(/^(> )?/, "> ")).join("\n"));
  await expect(playground.log.locator("[data-error]")).toHaveCount(texts.length);
});

test("a block that is marked skip or off gets nothing", async ({ page, playground }) => {
  const around = (mark) => `<div data-listscope="${mark}">${SESSION}</div>`;
  await playground.embed(
    `<h1>Marks</h1><!-- listscope: skip -->\n<div class="wrapper">${SESSION}</div>${around("skip")}${around("off")}<!-- a note -->${SESSION}`,
  );
  await upgrade(page);
  await expect(page.locator("list-scope")).toHaveCount(1);
  await expect(page.locator("body > pre + list-scope")).toHaveCount(1);
});

test("with play=auto an element takes the block's place, until that is undone", async ({ page, playground }) => {
  await playground.embed(`${SESSION}${OTHERS}`);
  const undo = await upgrade(page, AUTO);
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await expect(page.locator("list-scope")).toHaveCount(1);
  await expect(page.locator("#session")).toBeHidden();
  await undo.evaluate((stop) => stop());
  await expect(page.locator("#session")).toBeVisible();
});

test("the script tag takes a selector and attributes", async ({ page, playground }) => {
  const tag = snippetsUnder("Options")[1].text.replace("listscope/", "");
  const marked = (text) => `<pre><code class="language-redis">${text}</code></pre>`;
  await playground.embed(`${tag}${marked("SET a 1")}${marked("GET a")}${SESSION}`);
  await expect(page.locator("list-scope .reply-text")).toHaveText(["OK", '"1"']);
  await expect(page.locator("#session")).toBeVisible();
});

test("highlighters' line breaks are read, and their line numbers and buttons are not", async ({ page, playground }) => {
  const line = (number, text) => `<span><span class="linenos">${number}</span><b>${text}</b><br></span>`;
  await playground.embed(
    `<pre><button>Copy</button>${line(1, "RPUSH q a")}${line(2, "RPUSH q b")}<div>LLEN q</div><div>LPOP q</div></pre>`,
  );
  await upgrade(page);
  await playground.button("Run live").click();
  await expect(playground.replies).toHaveText(["(integer) 1", "(integer) 2", "(integer) 2", '"a"']);
});

test("a block stays its owner's, and is followed when it changes, moves and goes", async ({ page, playground }) => {
  await playground.embed(`<main>${SESSION}<hr></main>`);
  const text = await page.evaluateHandle(() => document.querySelector("pre").firstChild);
  await upgrade(page);
  await playground.button("Run live").click();
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await text.evaluate((node) => node.replaceData(0, node.length, "RPUSH other a b"));
  await playground.button("Run live").click();
  await expect(playground.replies).toHaveText(["(integer) 2"]);
  await text.evaluate((node) => document.querySelector("main").append(node.parentNode));
  await expect(page.locator("hr + pre + list-scope")).toBeVisible();
  await text.evaluate((node) => document.querySelector("main").removeChild(node.parentNode));
  await expect(page.locator("list-scope")).toHaveCount(0);
});

test("with play=auto, the block comes back if the engine cannot be loaded", async ({ page, playground }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await playground.embed(SESSION);
  await upgrade(page, AUTO);
  await expect(page.locator("list-scope")).toHaveCount(0);
  await expect(page.locator("#session")).toBeVisible();
});
