// The stages of `npm test`, in the order in which they run.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { buildSite } from "../build/site.js";
import { modules, withWasm } from "../build/wasm.js";
import { fail, run } from "../lib/commands.js";
import { rootDir, toolsDir } from "../lib/paths.js";
import { setUpActionlint } from "../setup/actionlint.js";
import { locateChromium, setUpChromium, setUpFirefox } from "../setup/browsers.js";
import { setUpMdBook } from "../setup/generators.js";
import { setUpPackages } from "../setup/packages.js";
import { setUpRedis, setUpRedisPy } from "../setup/redis.js";
import { setUpRustLinters, setUpWasmBindgen, setUpWasmPack, setUpWasmTarget, WASM_TARGET } from "../setup/rust.js";

/** @typedef {import("../build/wasm.js").Profile} Profile */

/** @type {{ name: string, needs: (() => Promise<void>)[], run: (profile: Profile) => Promise<void> }[]} */
export const stages = [
  { name: "lint", needs: [setUpActionlint, setUpPackages, setUpRustLinters, setUpWasmTarget], run: lint },
  { name: "rust", needs: [setUpRedis], run: testNatively },
  {
    name: "wasm",
    needs: [setUpChromium, setUpFirefox, setUpWasmTarget, setUpWasmPack, setUpWasmBindgen],
    run: testInBrowsers,
  },
  { name: "node", needs: [setUpRedis, setUpRedisPy], run: testInNode },
  { name: "e2e", needs: [setUpChromium, setUpMdBook], run: testEndToEnd },
];

/** @param {Profile} profile */
async function lint(profile) {
  await run("actionlint", []);
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
  await run("cargo", ["clippy", "--package", "listscope-fuzz", "--no-default-features", "--", "-D", "warnings"]);
  await run("cargo", ["clippy", "--all-targets", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  for (const { features } of modules) {
    await run("cargo", ["clippy", "--lib", ...features, "--target", WASM_TARGET, "--", "-D", "warnings"]);
  }
  await run("biome", ["check", "--error-on-warnings"]);
  // The types of what crosses the boundary are generated with the wasm.
  await withWasm(profile, () => run("tsc", []));
}

async function testNatively() {
  await runTests("cargo", ["test"]);
}

async function testInBrowsers() {
  const env = { WASM_BINDGEN_TEST_WEBDRIVER_JSON: writeWebDriverCapabilities(), WASM_BINDGEN_TEST_TIMEOUT: "120" };
  for (const browser of ["--chrome", "--firefox"]) {
    await runTests("wasm-pack", ["test", "--headless", browser, "--mode", "no-install", "--test", "browser"], env);
  }
}

/** @param {Profile} profile */
async function testInNode(profile) {
  // Node 20 expands no patterns, and given no files it would search the whole repository.
  const dir = join(rootDir, "tests/node");
  const names = existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith(".test.js")) : [];
  if (names.length === 0) fail("No tests match tests/node/*.test.js.");

  await buildSiteOnce(profile);
  await runTests("node", ["--test", "--test-reporter=spec", ...names.map((name) => `tests/node/${name}`)]);
}

/** @param {Profile} profile */
async function testEndToEnd(profile) {
  await buildSiteOnce(profile);
  await runTests("playwright", ["test"], { BUILD_PROFILE: profile });
}

/** @type {Promise<void> | undefined} */
let siteBuild;

/** @param {Profile} profile */
function buildSiteOnce(profile) {
  siteBuild ??= buildSite(profile);
  return siteBuild;
}

/** Points ChromeDriver at the same browser that Playwright drives. */
function writeWebDriverCapabilities() {
  const file = join(toolsDir, "webdriver.json");
  mkdirSync(toolsDir, { recursive: true });
  const chromeOptions = { binary: locateChromium(), args: ["disable-background-networking"] };
  writeFileSync(file, JSON.stringify({ "goog:chromeOptions": chromeOptions }));
  return file;
}

/**
 * Test runners succeed when they find nothing to run, so this also wants a count above zero in their summary.
 * @type {(...command: Parameters<typeof run>) => Promise<void>}
 */
async function runTests(program, args, env) {
  const printed = stripVTControlCharacters(await run(program, args, env));
  if (!/\b[1-9]\d* passed|ℹ pass [1-9]/.test(printed)) fail(`${program} ran no tests.`);
}
