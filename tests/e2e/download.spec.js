import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { distDir } from "../../scripts/lib/paths.js";
import { expect, test } from "./playground.js";

/** Gzipped. The goal is 180 KB in all; until it is met, these keep the download from growing. */
const CEILINGS = { ".js": 35_000, ".wasm": process.env.BUILD_PROFILE === "quick" ? 800_000 : 365_000 };

test("what an embed must download before its first reply stays within its ceiling", async ({ playground, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(basename(request.url())));
  // Nothing that comes after the first reply can be asked for while the engine is held up.
  await page.route("**/*.wasm", () => {});
  await playground.embed("<list-scope><pre>> RPUSH q a b c</pre></list-scope>");
  await expect.poll(() => asked.filter((name) => name.endsWith(".js")).length).toBeGreaterThan(1);
  await page.waitForTimeout(500);

  const sizeOf = (name) =>
    gzipSync(readFileSync(join(distDir, name === "listscope.js" ? name : `assets/${name}`)), { level: 9 }).length;
  for (const [type, ceiling] of Object.entries(CEILINGS)) {
    const total = asked.filter((name) => name.endsWith(type)).reduce((sum, name) => sum + sizeOf(name), 0);
    expect(total, type).toBeGreaterThan(0);
    expect(total, type).toBeLessThan(ceiling);
  }
});
