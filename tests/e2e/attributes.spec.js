// What an author can ask of an embed.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";
import { snippetsUnder } from "./recipes/manual.js";
import { afterRequests } from "./waits.js";

test.use({ viewport: { width: 656, height: 720 } });

const LONG_TEXT = "<p>Text</p>".repeat(100);
const block = (attributes, text = "> RPUSH q a b c") => `<list-scope ${attributes}><pre>${text}</pre></list-scope>`;
const repliesOf = (page, place) => page.locator("list-scope").nth(place).locator(".reply-text");

test("in a column it is compact, and loads the rarer panels when asked", async ({ page, playground }) => {
  await playground.embed(`<main><h1>Guide</h1>${block("")}</main>`);
  await expect(playground.scope.locator('[data-key="q"]')).toBeVisible();
  await expect(playground.explanation).toContainText("RPUSH");
  await expect(playground.slider).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await playground.button("More").click();
  await expect(playground.slider).toBeVisible();
  await expect(playground.menu("Add a simulated client")).toBeAttached();
});

test("src replaces the content, also when it changes; a wrong one leaves the content readable", async ({
  page,
  playground,
}) => {
  await page.route("**/one.txt", (route) => route.fulfill({ body: "> ECHO one" }));
  await page.route("**/two.txt", (route) => route.fulfill({ body: "> ECHO two" }));
  await playground.embed(block('src="one.txt"'));
  await expect(playground.replies).toHaveText(['"one"']);
  await playground.scope.evaluate((element) => element.setAttribute("src", "two.txt"));
  await expect(playground.replies).toHaveText(['"two"']);
  await playground.scope.evaluate((element) => element.setAttribute("src", "missing.txt"));
  await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByText("RPUSH q a b c")).toBeVisible();
});

test("set-up and node size act unseen, and again on Replay", async ({ playground }) => {
  await playground.embed(snippetsUnder("The element")[0].text);
  await expect(playground.replies).toHaveText(["(integer) 13"]);
  await expect(playground.log).not.toContainText(/@fill|CONFIG/);
  await expect(playground.settings).toContainText("4 entries");
  await playground.type("DEL jobs");
  await playground.button("Replay").click();
  await expect(playground.replies).toHaveText(["(integer) 13"]);
  expect(await playground.call("OBJECT", "ENCODING", "jobs")).toBe("quicklist");
});

test("a mistake in the set-up shows", async ({ playground }) => {
  await playground.embed('<list-scope node-size="big"><pre slot="setup" hidden>RPUSH q a</pre>LLEN q</list-scope>');
  await expect(playground.replies).toHaveText([/ERR/, "(integer) 1"]);
});

test("play=manual downloads nothing more until its button is pressed", async ({ page, playground }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/assets/") && fetched.push(request.url()));
  await playground.embed(block('play="manual"'));
  await expect(page.getByText("RPUSH q a b c")).toBeVisible();
  await afterRequests(page);
  expect(fetched).toEqual([]);
  await playground.button(/Run live/).click();
  await expect(playground.replies).toHaveText(["(integer) 3"]);
  await expect(playground.input).toBeInViewport();
  await expect(playground.log).toBeFocused();
  expect((await playground.scope.boundingBox()).height).toBe(560);
});

test("fit makes it as high as its content", async ({ playground }) => {
  await playground.embed(block("fit"));
  await expect(playground.scope.locator('[data-key="q"]')).toBeVisible();
  const heightNow = async () => (await playground.scope.boundingBox()).height;
  expect(await heightNow()).toBeLessThan(500);
  await playground.runAtOnce("PING\n".repeat(20));
  await expect.poll(heightNow).toBeGreaterThan(40 * 20);
  expect(await playground.log.evaluate((log) => log.scrollHeight - log.clientHeight)).toBe(0);
});

test("in print, the whole log shows, and so does the content of one that has not started", async ({
  page,
  playground,
}) => {
  const lines = "> PING\n".repeat(60);
  await playground.embed(`${block("", "")}${LONG_TEXT}${block("", lines)}`);
  await playground.runAtOnce(lines);
  await page.emulateMedia({ media: "print" });
  await expect(playground.input).toBeHidden();
  await expect(playground.replies.last()).toHaveCSS("color", "rgb(26, 32, 48)");
  const far = page.locator("list-scope").last();
  for (const [scope, part] of [
    [playground.scope, playground.lines("command").first()],
    [playground.scope, playground.replies.last()],
    [far, far.locator("pre")],
  ]) {
    const [outer, inner] = [await scope.boundingBox(), await part.boundingBox()];
    expect(inner.y).toBeGreaterThanOrEqual(outer.y);
    expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
  }
});

test("panels chooses what is shown, and readonly takes no commands", async ({ playground }) => {
  await playground.embed(block('panels="console" readonly'));
  await expect(playground.replies).toHaveText(["(integer) 3"]);
  await expect(playground.scope.getByRole("textbox").or(playground.scope.getByRole("button"))).toHaveCount(0);
  await expect(playground.scope.locator(".stage")).toHaveCount(0);
  await playground.scope.evaluate((element) => element.setAttribute("panels", "toolbar diagram"));
  await expect(playground.scope.locator('[data-key="q"]')).toBeVisible();
  await expect(playground.log).toHaveCount(0);
  await expect(playground.button("Replay")).toBeVisible();
  await expect(playground.scope.locator(".toolbar").getByRole("button", { name: /Settings|Reset/ })).toHaveCount(0);
});

test("the theme follows the page's text, unless it is set", async ({ page, playground }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.embed(block(""));
  await expect(playground.scope).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => document.body.style.setProperty("color", "oklch(0.9 0.02 250)"));
  await expect(playground.scope).toHaveCSS("background-color", "rgb(15, 19, 26)");
  await playground.scope.evaluate((element) => element.setAttribute("theme", "light"));
  await expect(playground.scope).toHaveCSS("background-color", "rgb(244, 246, 249)");
});

test("custom properties and parts reach inside", async ({ page, playground }) => {
  const [{ text }] = snippetsUnder("Styling");
  await page.route("**/site.css", (route) => route.fulfill({ contentType: "text/css", body: text }));
  await playground.embed(`<link rel="stylesheet" href="site.css">${block("")}`);
  await expect(playground.button("Replay")).toHaveCSS("color", "rgb(102, 51, 153)");
  await expect(playground.log).toHaveCSS("font-size", "15px");
  expect((await playground.scope.boundingBox()).height).toBe(480);
});

test("commands and replies are announced", async ({ page, playground }) => {
  await playground.embed("<list-scope></list-scope>");
  const heard = await page.evaluateHandle(() => {
    const details = [];
    for (const type of ["listscope-command", "listscope-reply"]) addEventListener(type, (e) => details.push(e.detail));
    return details;
  });
  await playground.run("w> BLPOP q 0\n> RPUSH q a");
  await expect
    .poll(() => heard.jsonValue())
    .toEqual([
      { client: "w", text: "BLPOP q 0" },
      { client: "you", text: "RPUSH q a" },
      { client: "you", text: "(integer) 1", error: false, late: false },
      { client: "w", text: '1) "q"\n2) "a"', error: false, late: true },
    ]);
});

test("a shared server plays in document order, though the last block starts first", async ({ page, playground }) => {
  const texts = ["> RPUSH q a\nw> BLPOP mail 0", "> RPUSH q b\n> RPUSH q c", "> LRANGE q 0 -1\n> RPUSH mail m"];
  await playground.embed(LONG_TEXT + texts.map((text) => block('server="s"', text)).join(LONG_TEXT));
  const last = page.locator("list-scope").last();
  await last.scrollIntoViewIfNeeded();
  const lastReplies = ['1) "a"\n2) "b"\n3) "c"', "(integer) 1", '1) "mail"\n2) "m"'];
  await expect(repliesOf(page, 2)).toHaveText(lastReplies);
  await expect(repliesOf(page, 1)).toHaveText(["(integer) 2", "(integer) 3"]);
  await expect(repliesOf(page, 0)).toHaveText(["(integer) 1", '1) "mail"\n2) "m"']);

  await last.getByRole("button", { name: "Replay" }).click();
  await expect(repliesOf(page, 1)).toHaveCount(4);
  await expect(repliesOf(page, 2)).toHaveText(lastReplies);

  await last.evaluate((element) => element.run("RPUSH fresh x"));
  await last.evaluate((element) => element.remove());
  await playground.scope.scrollIntoViewIfNeeded();
  await expect(playground.scope.locator('[data-key="fresh"]')).toBeVisible();
  expect(await playground.call("LLEN", "q")).toBe(3);
});
