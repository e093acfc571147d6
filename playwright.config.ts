import { basename, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { distDir } from "./scripts/lib/paths.js";
import { locateTestBrowser } from "./scripts/setup/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "*.spec.js",
  // Playwright empties this folder, so runs on different builds must not share it.
  outputDir: join("test-results", basename(distDir)),
  globalSetup: "./scripts/test/serve-site.js",
  fullyParallel: true,
  // Tests spend much of their time watching animations, so two cores have room for three.
  workers: 3,
  // No test is about speed, so a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    // Set by the global set-up before the workers read this file. Open the page with `page.goto("./")`.
    baseURL: process.env.SITE_URL,
    launchOptions: { executablePath: locateTestBrowser() },
    // A worker would answer requests behind the back of `page.route`.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
