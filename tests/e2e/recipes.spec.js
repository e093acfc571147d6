// The recipes of docs/embedding.md, each built from the packed tarball with its real generator.

import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, createServer } from "vite";
import { distDir, toolsDir } from "../../scripts/lib/paths.js";
import { serve } from "../../scripts/lib/serve.js";
import { expect, test } from "./playground.js";
import { followRecipe, shell } from "./recipes/manual.js";
import { BASE, htmlWithMain, sites } from "./recipes/sites.js";

test.describe.configure({ timeout: 600_000 });
test.use({ actionTimeout: 30_000 });

/** A generator from npm has to find its own packages above the site. */
const folderFor = (name, home = "sites") => join(toolsDir, home, `${basename(distDir)}-${name.replaceAll(" ", "-")}`);

async function readGuide(playground, url, { navigatesInPlace = false } = {}) {
  const { page } = playground;
  const complaints = [];
  page.on("console", (message) => {
    if (message.type() === "error" && !message.location().url.includes("favicon")) complaints.push(message.text());
  });
  const runLive = () => page.getByRole("button", { name: "Run live" }).click();
  await page.goto(url);
  await runLive();
  await expect(playground.replies).toHaveText(["(integer) 3", '"a"']);
  await expect(playground.lines("refused")).toHaveCount(0);
  await expect(playground.scope.locator('[data-key="jobs"]')).toBeVisible();
  await expect(page.locator("list-scope")).toHaveCount(1);
  await expect(page.locator("pre", { hasText: "RPUSH" }).first()).toBeVisible();
  await expect(page.locator("pre", { hasText: "SELECT" })).toBeVisible();

  // Between them, the generators search on s, f and /, turn pages on n, p, . and the arrows, and help on ?.
  await playground.input.pressSequentially("ECHO sf/np.,?");
  await playground.input.press("ArrowRight");
  await playground.input.press("Enter");
  await expect(playground.replies.last()).toHaveText('"sf/np.,?"');
  expect(page.url()).toBe(url);

  await page.evaluate(() => Object.assign(window, { isFirstDocument: true }));
  await page.locator("body > a, p > a", { hasText: "Stacks" }).click();
  await expect(page.locator("pre", { hasText: "LPUSH undo" })).toBeVisible();
  await runLive();
  await expect(playground.replies).toHaveText(["(integer) 2", "(integer) 0"]);
  await expect(page.locator("list-scope")).toHaveCount(1);
  expect(await page.evaluate(() => "isFirstDocument" in window)).toBe(navigatesInPlace);

  await page.goBack();
  await expect(page.locator("pre", { hasText: "RPUSH" })).toBeVisible();
  await runLive();
  await expect(playground.replies.first()).toHaveText("(integer) 3");
  await expect(page.locator("list-scope")).toHaveCount(1);
  expect(complaints).toEqual([]);
}

for (const site of sites.filter(({ isQuick }) => isQuick || process.env.ALL_RECIPES)) {
  test(`the recipe for ${site.name}`, async ({ page, playground }) => {
    const dir = folderFor(site.name, site.home);
    await followRecipe(site.name, dir, site.files);
    const output = join(dir, site.output);
    mkdirSync(output, { recursive: true });
    const { url, close } = await serve({ port: 0, base: BASE, dir: output });
    try {
      if (site.build) await shell(`SITE_ADDRESS=${url} ${site.build}`, dir);
      await readGuide(playground, url, site);
      await expect(playground.scope).toHaveCSS("color-scheme", "light");
      await site.darken(page);
      await expect(playground.scope).toHaveCSS("color-scheme", "dark");
    } finally {
      await close();
    }
  });
}

test("the recipe for Vite, in development and built", async ({ playground }) => {
  const root = folderFor("Vite");
  await followRecipe("Vite", root, htmlWithMain);
  const config = { root, base: BASE, configFile: false, logLevel: "error" };

  const development = await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
  await development.listen();
  await readGuide(playground, development.resolvedUrls.local[0]).finally(async () => {
    await playground.page.goto("about:blank");
    await development.close();
  });

  const input = Object.keys(htmlWithMain).map((name) => join(root, name));
  await build({ ...config, build: { rolldownOptions: { input } } });
  const built = await serve({ port: 0, base: BASE, dir: join(root, "dist") });
  await readGuide(playground, built.url).finally(built.close);
});
