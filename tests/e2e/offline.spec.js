import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { distDir } from "../../scripts/lib/paths.js";
import { test as base, expect } from "./playground.js";

/** A host of the test's own, with a copy of the site, which the page has visited once. */
const test = base.extend({
  host: async ({ page }, use) => {
    const site = mkdtempSync(join(tmpdir(), "listscope-site-"));
    cpSync(distDir, site, { recursive: true });
    const options = { configFile: false, appType: "mpa", base: "/some/path/", build: { outDir: site } };
    const server = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ site, close: () => server.close(), stall: () => server.httpServer.removeAllListeners("request") });
    await server.close();
    rmSync(site, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

async function expectEveryPart(playground) {
  const { page } = playground;
  await playground.type('EVAL "return 6 * 7" 0');
  await expect(playground.replies.last()).toHaveText("(integer) 42");
  await playground.openLesson("Two ends");
  await expect(playground.button("Leave the lesson")).toBeVisible();
  await playground.openLab("Size my list");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Size my list");
}

test("a new release shows at once, and the page reloads without its host", async ({ playground, page, host }) => {
  const index = join(host.site, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<body", '<body data-release="next"'));
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");

  await host.close();
  await page.reload();
  await expectEveryPart(playground);
});

test("the first visit goes on without its host", async ({ playground, host }) => {
  await host.close();
  await expectEveryPart(playground);
});

test("the first visit goes on after a release has removed its files", async ({ playground, host }) => {
  rmSync(join(host.site, "assets"), { recursive: true });
  await expectEveryPart(playground);
});

test("the page loads from a host that accepts and never answers", async ({ playground, page, host }) => {
  host.stall();
  await page.reload();
  await expectEveryPart(playground);
});

test.describe("without an offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("Share needs no network, and a lab says that it does", async ({ playground, page, context }) => {
    await playground.open();
    await context.setOffline(true);
    await playground.goTo("Labs");
    await expect(page.getByRole("alert").filter({ hasText: "page could not be downloaded" })).toBeVisible();
    await playground.goTo("Playground");
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#s=/);
  });
});
