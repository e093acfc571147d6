import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { distDir } from "../../scripts/lib/paths.js";
import { expect, test } from "./playground.js";

test.use({ serviceWorkers: "allow" });

test("after one visit the page works without its host, and shows a new release at once", async ({
  playground,
  page,
}) => {
  const site = mkdtempSync(join(tmpdir(), "listscope-site-"));
  cpSync(distDir, site, { recursive: true });
  const options = { configFile: false, appType: "mpa", base: "/some/path/", build: { outDir: site } };
  const host = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  await page.goto(host.resolvedUrls.local[0]);
  await page.evaluate(() => navigator.serviceWorker.ready);

  const index = join(site, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace(/<title>.*<\/title>/, "<title>The next release</title>"));
  await page.reload();
  await expect(page).toHaveTitle("The next release");

  await host.close();
  rmSync(site, { recursive: true });
  await page.reload();
  await playground.type('EVAL "return 6 * 7" 0');
  await expect(playground.replies.last()).toHaveText("(integer) 42");
});
