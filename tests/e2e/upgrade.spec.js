// Making a page's own code blocks live. Real generators' markup is in recipes.spec.js.

import { expect, test } from "./playground.js";
import { snippetsUnder } from "./recipes/manual.js";
import { afterRequests } from "./waits.js";

const SESSION = "<pre id=session>redis> RPUSH q a\n(integer) 1</pre>";
const OTHERS = `<pre>SELECT *\nFROM jobs\nLIMIT 1;</pre><pre>>>> r.rpush("q", "a")\n1</pre><pre>$ set -e\n$ echo hi</pre>`;

const upgrade = (page, options) =>
  page.evaluateHandle(async (options) => (await import("./listscope.js")).upgrade(options), options);

test("transcripts are recognised, other code is left, and undoing brings the block back", async ({
  page,
  playground,
}) => {
  const lookalike = "<pre id=lookalike>psql> SELECT 1\npsql> INSERT INTO q</pre>";
  await playground.embed(`${SESSION}${OTHERS}${lookalike}<div data-listscope="off"><pre>RPUSH q b</pre></div>`);
  const undo = await upgrade(page);
  await upgrade(page).then((second) => second.evaluate((stop) => stop()));
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await expect(page.locator("list-scope")).toHaveCount(1);
  await expect(page.locator("#session")).toBeHidden();
  await expect(page.locator("#lookalike")).toBeVisible();
  await undo.evaluate((stop) => stop());
  await expect(page.locator("list-scope")).toHaveCount(0);
  await expect(page.locator("#session")).toBeVisible();
});

test("a page without a plausible block fetches nothing more", async ({ page, playground }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/assets/") && fetched.push(request.url()));
  await playground.embed(OTHERS);
  await upgrade(page);
  await afterRequests(page);
  expect(fetched).toEqual([]);
});

test("the script tag takes a selector and attributes", async ({ page, playground }) => {
  const tag = snippetsUnder("Upgrading code blocks")[1].text.replace("listscope/", "");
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
  await expect(playground.replies).toHaveText(["(integer) 1", "(integer) 2", "(integer) 2", '"a"']);
});

test("a block stays its owner's, and is followed when it changes, moves and goes", async ({ page, playground }) => {
  await playground.embed(`<main>${SESSION}<hr></main>`);
  const text = await page.evaluateHandle(() => document.querySelector("pre").firstChild);
  await upgrade(page);
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await text.evaluate((node) => node.replaceData(0, node.length, "RPUSH other a b"));
  await expect(playground.replies).toHaveText(["(integer) 2"]);
  await text.evaluate((node) => document.querySelector("main").append(node.parentNode));
  await expect(page.locator("hr + pre + list-scope")).toBeVisible();
  await text.evaluate((node) => document.querySelector("main").removeChild(node.parentNode));
  await expect(page.locator("list-scope")).toHaveCount(0);
});

test("with play=manual the block stays until asked", async ({ page, playground }) => {
  await playground.embed(SESSION);
  await upgrade(page, { attributes: { play: "manual" } });
  await expect(page.locator("#session")).toBeVisible();
  await playground.button(/Run live/).click();
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await expect(page.locator("#session")).toBeHidden();
});

for (const selector of [undefined, "pre"]) {
  test(`if the engine cannot be loaded, the block comes back (selector: ${selector})`, async ({ page, playground }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await playground.embed(SESSION);
    await upgrade(page, { selector });
    await expect(page.locator("list-scope")).toHaveCount(0);
    await expect(page.locator("#session")).toBeVisible();
  });
}
