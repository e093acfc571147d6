import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";
import { ask, download, linkTo, listOf } from "./sessions.js";

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const form = (page, name) => page.getByRole("textbox", { name, exact: true });

const WORK = `> CONFIG SET list-max-listpack-size 2
@client maker
  sleep 1..90ms
  RPUSH made "</pre><img src=x> {n} 茶"
@end
@wait 400
@pause maker
w> BLPOP mail 0`;

test("a link replays to the same state, settings and luck included", async ({ playground, page, browser }) => {
  await playground.openEmpty();
  await playground.run(WORK);
  const made = await ask(page, "LRANGE", "made", 0, -1);
  await page.getByRole("button", { name: "Share" }).click();
  const link = await form(page, "Link").inputValue();
  expect(page.url()).toBe(link);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

  const reader = await browser.newPage();
  await reader.goto(link);
  await listOf(reader, "made").toEqual(made);
  expect(await ask(reader, "OBJECT", "ENCODING", "made")).toBe("quicklist");
  expect(await ask(reader, "INFO", "clients")).toContain("blocked_clients:1");
  await reader.close();
});

test("the snippet makes the session live in another page, with its markup as text", async ({ playground, page }) => {
  await playground.openEmpty();
  await playground.run(`${WORK}\n> RPUSH t "{{ 1 + 1 }}"`);
  const made = await ask(page, "LRANGE", "made", 0, -1);
  await page.getByRole("button", { name: "Share" }).click();
  const snippet = await form(page, "Snippet").inputValue();
  expect(snippet).not.toContain("{{");
  expect(await form(page, "Iframe").inputValue()).toContain(`src="${page.url()}"`);

  await playground.embed(snippet);
  await listOf(page, "made").toEqual(made);
  await listOf(page, "t").toEqual(["{{ 1 + 1 }}"]);
  await expect(page.locator("img")).toHaveCount(0);
});

const good = linkTo(`@session 1 seed 0 clock 5\n> RPUSH q ${"abcdefghij".repeat(9)}\n`);
for (const [fault, link, message] of [
  ["cut", good.slice(0, -9), "cut short"],
  ["damaged", `${good.slice(0, -20)}AAAA${good.slice(-16)}`, "damaged"],
  ["too new", linkTo("> PING", 2), "newer listscope"],
  ["too large", linkTo("#".repeat(17 * 2 ** 20)), "too large"],
]) {
  test(`a link that is ${fault} says so, and the page still works`, async ({ page }) => {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await ask(page, "EXISTS", "q")).toBe(0);
  });
}

test("a session is saved, opened again, and exported for redis-cli", async ({ playground, page }) => {
  await playground.openEmpty();
  await playground.run('w> BLPOP q 0\n> RPUSH q "a b" c');
  await page.getByRole("button", { name: "Share" }).click();
  expect(readFileSync(await download(page, "Export for redis-cli"), "utf8")).toBe('RPUSH q "a b" c\nBLPOP q 0\n');
  const saved = await download(page, "Save transcript");

  await playground.run("## Something else\n> RPUSH q other");
  await page.getByLabel("Open transcript").setInputFiles(saved);
  await listOf(page, "q").toEqual(["c"]);
});

test("a file that is no transcript is refused by its cause, and the session stays", async ({ playground, page }) => {
  await playground.openEmpty();
  await playground.type("RPUSH mine a");
  await playground.type("DUMP mine");
  await expect(playground.replies).toHaveCount(2);
  const dump = await playground.replies.last().textContent();
  await page.getByRole("button", { name: "Share" }).click();
  const open = (buffer) =>
    page.getByLabel("Open transcript").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  for (const [content, message] of [
    [Buffer.from(`${"RPUSH q a\n".repeat(20)}RPUSH q café\n`, "latin1"), "not UTF-8"],
    ["", "empty"],
    [Buffer.from("@session 2 seed 0 clock 5\n"), "not a transcript"],
    [Buffer.from("RPUSH q a\n", "utf16le"), "not UTF-8"],
    [" \n\n", "empty"],
    [dump, "DUMP"],
    ["Dear reader,\nit's a letter.\n", "not a transcript"],
    ["@session 999 seed 0\n> PING\n", "newer listscope"],
    ['{ "name": "listscope" }', "not a transcript"],
    ["@session 1 seed x\n", "damaged"],
    ["PING\n".repeat(2_000_001), "over the limit"],
  ]) {
    await open(Buffer.from(content));
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(message);
  }
  await listOf(page, "mine").toEqual(["a"]);

  await open(Buffer.from("\ufeffSET drink café\r\nGET drink\r\n"));
  await expect.poll(() => ask(page, "GET", "drink")).toBe("café");
});

// Never edit these fixtures: people hold links and files like them.
test.describe("version 1 opens whole", () => {
  async function expectVersion1(page) {
    await listOf(page, "done").toEqual(JSON.parse(readFileSync(fixture("version-1.json"), "utf8")).done);
    await listOf(page, "text").toEqual(["茶", "a # b"]);
  }

  test("as a link", async ({ page }) => {
    await page.goto(`./${readFileSync(fixture("version-1.link"), "utf8").trim()}`);
    await expectVersion1(page);
  });

  test("as a file", async ({ playground, page }) => {
    await playground.open();
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByLabel("Open transcript").setInputFiles(fixture("version-1.txt").pathname);
    await expectVersion1(page);
  });

  test("from the browser's storage", async ({ page }) => {
    const saved = {
      version: 1,
      savedAt: 1,
      transcript: readFileSync(fixture("version-1.txt"), "utf8"),
      hash: "",
      isOwn: true,
    };
    await page.addInitScript((text) => localStorage.setItem("listscope.session.a", text), JSON.stringify(saved));
    await page.goto("./");
    await expectVersion1(page);
  });
});
