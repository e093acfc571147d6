// The stages of `npm test`.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { buildSite } from "../build/site.js";
import { writeMessageTypes } from "../build/types.js";
import { modules, setUpBuild, withWasmTypes } from "../build/wasm.js";
import { fail, run } from "../lib/commands.js";
import { rootDir, toolsDir } from "../lib/paths.js";
import { setUpActionlint } from "../setup/actionlint.js";
import {
  isMacOs,
  locateChromium,
  setUpChromium,
  setUpFirefox,
  setUpHeadlessShell,
  setUpWebKit,
} from "../setup/browsers.js";
import { setUpMdBook } from "../setup/generators.js";
import { setUpQueueLibraries } from "../setup/queues.js";
import { setUpRedis, setUpRedisPy } from "../setup/redis.js";
import { setUpRustLinters, setUpWasmBindgen, setUpWasmPack, setUpWasmTarget, WASM_TARGET } from "../setup/rust.js";

/** @typedef {import("../build/wasm.js").Profile} Profile */

/** @typedef {{ name: string, needs: (() => Promise<void>)[], run: (profile: Profile) => Promise<void> }} Stage */

/**
 * The groups run side by side, and the stages of each in this order. Those of a group share what they build.
 * @type {Record<string, Stage[]>}
 */
export const groups = {
  source: [
    { name: "lint", needs: [setUpActionlint, setUpBuild, setUpRustLinters], run: lint },
    { name: "rust", needs: [setUpRedis], run: testNatively },
    {
      name: "wasm",
      needs: [setUpChromium, setUpFirefox, setUpWasmTarget, setUpWasmPack, setUpWasmBindgen],
      run: testInBrowsers,
    },
  ],
  package: [
    { name: "node", needs: [setUpBuild, setUpRedis, setUpRedisPy], run: testInNode },
    { name: "queues", needs: [setUpBuild, setUpRedis, setUpQueueLibraries], run: testQueueLibraries },
    { name: "webdriver", needs: [setUpBuild, setUpFirefox, setUpWebKit], run: testThroughWebDriver },
    { name: "e2e", needs: [setUpBuild, setUpChromium, setUpHeadlessShell, setUpMdBook], run: testEndToEnd },
  ],
};

async function lint() {
  await run("actionlint", []);
  await run("biome", ["check", "--error-on-warnings"]);
  await run("cargo", ["fmt", "--all", "--check"]);
  await run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
  await run("cargo", ["clippy", "--package", "listscope-fuzz", "--no-default-features", "--", "-D", "warnings"]);
  await run("cargo", ["clippy", "--all-targets", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  for (const { features } of modules) {
    await run("cargo", ["clippy", "--lib", ...features, "--target", WASM_TARGET, "--", "-D", "warnings"]);
  }
  // The types of what crosses the boundary are generated with the wasm.
  await writeMessageTypes();
  await withWasmTypes(() => run("tsc", []));
}

async function testNatively() {
  await runTests("cargo", ["test"]);
}

async function testInBrowsers() {
  const env = { WASM_BINDGEN_TEST_WEBDRIVER_JSON: writeWebDriverCapabilities() };
  for (const browser of ["--chrome", "--firefox"]) {
    await runTests("wasm-pack", ["test", "--headless", browser], env);
  }
}

/** @param {Profile} profile */
async function testInNode(profile) {
  // Node 20 expands no patterns, and given no files it would search the whole repository.
  const dir = join(rootDir, "tests/node");
  const names = existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith(".test.js")) : [];
  if (names.length === 0) fail("No tests match tests/node/*.test.js.");

  await buildSiteOnce(profile);
  // Left to itself, Node keeps one core free, which on a small machine is half of them.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  await runTests("node", [...options, ...names.map((name) => `tests/node/${name}`)]);
}

/** @param {Profile} profile */
async function testQueueLibraries(profile) {
  await buildSiteOnce(profile);
  await runTests("node", ["--test", "--test-reporter=spec", "tests/queues/queues.test.js"]);
}

/** @param {Profile} profile */
async function testThroughWebDriver(profile) {
  await buildSiteOnce(profile);
  // A driver that hangs must fail the stage, not hold it up for ever.
  const test = ["--test", "--test-reporter=spec", "--test-timeout=480000", "tests/webdriver/main-jobs.test.js"];
  if (isMacOs) await runTests("node", test);
  else await runTests("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x900x24", "node", ...test]);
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

/** Points ChromeDriver at the browser that set-up has found. */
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
