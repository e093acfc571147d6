// What an embed shows while its code downloads, and when that fails.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { distDir } from "../../scripts/lib/paths.js";
import { expect, test } from "./playground.js";
import { afterRequests } from "./waits.js";

/** Gzipped. A `--dev` build is not made small. */
const CEILING = process.env.BUILD_PROFILE === "quick" ? 1_400_000 : 690_000;

const UPGRADED = '<script type="module" src="listscope.js" data-upgrade></script><pre>> RPUSH q a</pre>';
const scope = (content) => `<list-scope><pre>${content}</pre></list-scope>`;

/** Keeps the engine from arriving until the function that it resolves to is called. */
async function delayEngine(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/listscope_bg*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const sizeOf = (name) =>
  gzipSync(readFileSync(join(distDir, name === "listscope.js" ? name : `assets/${name}`))).length;

async function filesDownloaded(page) {
  const asked = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(asked.map((url) => basename(url)))].filter((name) => name !== "favicon.ico");
}

test("an embed in use has downloaded one wasm file, and at most 690 KB", async ({ playground, page }) => {
  await playground.embed(scope("RPUSH q a b c\nXADD s 1-1 f v"));
  await playground.type("LLEN q");
  await expect(playground.replies).toHaveText(["(integer) 3", '"1-1"', "(integer) 3"]);
  await expect(playground.scope.locator(".key-card")).toHaveCount(2);
  await expect(playground.explanation).not.toBeEmpty();
  const files = await filesDownloaded(page);
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(files.reduce((sum, name) => sum + sizeOf(name), 0)).toBeLessThanOrEqual(CEILING);
});

for (const reach of ["hover", "focus"]) {
  test(`an upgraded page downloads at most 15 KB until a button gets the ${reach}`, async ({ playground, page }) => {
    await playground.embed(UPGRADED);
    await expect(playground.button("Run live")).toBeVisible();
    await afterRequests(page);
    expect(await filesDownloaded(page)).toEqual(["listscope.js"]);
    expect(sizeOf("listscope.js")).toBeLessThanOrEqual(15_000);
    await Promise.all([page.waitForRequest("**/*.wasm"), playground.button("Run live")[reach]()]);
    await expect(playground.log).toHaveCount(0);
  });
}

test("a button says that it is loading, and a second press plays nothing twice", async ({ playground, page }) => {
  const release = await delayEngine(page);
  await playground.embed(UPGRADED);
  await playground.button("Run live").dblclick();
  await expect(playground.scope.getByRole("status")).toHaveText("Loading…");
  release();
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  expect(await playground.call("LLEN", "q")).toBe(1);
});

for (const [body, button] of [
  [UPGRADED, "Run live"],
  [scope("RPUSH q a"), "Try again"],
]) {
  test(`a failed download is told, and "${button}" tries again`, async ({ playground, page }) => {
    await page.route("**/assets/*", (route) => route.abort());
    await playground.embed(body);
    await playground.button(button).click();
    await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
    await page.unroute("**/assets/*");
    await playground.button(button).click();
    await expect(playground.replies).toHaveText(["(integer) 1"]);
    await expect(playground.scope.locator('[data-key="q"]')).toBeVisible();
  });
}

test("the printed content shows until the engine is there", async ({ playground, page }) => {
  const release = await delayEngine(page);
  await playground.embed(scope("> RPUSH q a\n(integer) 1"));
  await expect(playground.scope.locator("> pre")).toBeVisible();
  release();
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await expect(playground.scope.locator("> pre")).toBeHidden();
});

test("`ready` rejects if the element goes while the engine is on its way", async ({ playground, page }) => {
  const release = await delayEngine(page);
  await playground.embed(scope("RPUSH q a"));
  await playground.scope.evaluate((element) => {
    window.outcome = element.ready.catch(({ name }) => name);
    element.remove();
  });
  release();
  expect(await page.evaluate(() => window.outcome)).toBe("AbortError");
});

test("a part that cannot be downloaded is told", async ({ playground, page }) => {
  await playground.embed('<list-scope panels="console"><pre>RPUSH q a</pre></list-scope>');
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await page.route("**/diagram-*.js", (route) => route.abort());
  await playground.scope.evaluate((element) => element.setAttribute("panels", "console diagram"));
  await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
});
