// What an embed shows while its code downloads, and when that fails.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { distDir } from "../../scripts/lib/paths.js";
import { expect, test } from "./playground.js";

/** Gzipped. A `--dev` build is not made small. */
const CEILING = process.env.BUILD_PROFILE === "quick" ? 1_000_000 : 550_000;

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

test("an embed in use has downloaded one wasm file, and at most 550 KB", async ({ playground, page }) => {
  await playground.embed(scope("RPUSH q a b c\nXADD s 1-1 f v"));
  await playground.type("LLEN q");
  await expect(playground.replies).toHaveText(["(integer) 3", '"1-1"', "(integer) 3"]);
  await expect(playground.scope.locator(".key-card")).toHaveCount(2);
  await expect(playground.explanation).not.toBeEmpty();
  const asked = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

  const files = asked.map((url) => basename(url)).filter((name) => name !== "favicon.ico");
  const sizeOf = (name) =>
    gzipSync(readFileSync(join(distDir, name === "listscope.js" ? name : `assets/${name}`))).length;
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(files.reduce((sum, name) => sum + sizeOf(name), 0)).toBeLessThanOrEqual(CEILING);
});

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
