// [MINUTES=10] npm run fuzz [-- TARGET…]: each target in turn, for so long. Then `wasm` replays the whole corpus.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSite } from "./build/site.js";
import { readChoice, readMinutes } from "./lib/arguments.js";
import { fail, run } from "./lib/commands.js";
import { rootDir } from "./lib/paths.js";
import { setUpChromium } from "./setup/browsers.js";
import { setUpCargoFuzz, setUpWasmBindgen, setUpWasmTarget, WASM_TARGET } from "./setup/rust.js";

/** Those in tests/fuzz/targets. */
const IN_RUST = "line transcript monitor lesson page resp dump feed lua json msgpack struct".split(" ");
/** @type {Record<string, string>} Each is a test file, and works on the built package. */
const IN_NODE = {
  link: "tests/node/link.test.js",
  blocks: "tests/node/blocks.test.js",
  use: "tests/fuzz/use/use.test.js",
};
// Sanitizers need a nightly toolchain, and the native crate has no unsafe code for them to watch.
const BUILD = ["--fuzz-dir=tests/fuzz/guided", "--sanitizer=none", "-O", "--debug-assertions", "--codegen-units=16"];
const LIMITS = ["-timeout=30", "-rss_limit_mb=2048", "-max_len=4096"];
const PAST_FINDINGS = ["-fork=1", "-ignore_crashes=1", "-ignore_timeouts=1", "-ignore_ooms=1"];

const { profile, chosen } = readChoice("target", [...IN_RUST, ...Object.keys(IN_NODE), "wasm"]);
const seconds = Math.ceil(readMinutes(10) * 60);
const targetDir = join(rootDir, "target");
const corpusOf = (/** @type {string} */ name) => join(targetDir, "corpus", name);

/** @param {string} name */
async function fuzzInRust(name) {
  await setUpCargoFuzz();
  const [corpus, findings] = [corpusOf(name), join(targetDir, "findings", name)];
  rmSync(findings, { recursive: true, force: true });
  for (const dir of [corpus, findings]) mkdirSync(dir, { recursive: true });

  const flags = [...LIMITS, ...PAST_FINDINGS, `-max_total_time=${seconds}`, `-artifact_prefix=${findings}/`];
  const env = { FUZZ_TARGET: name, FUZZ_CORPUS: corpus, CARGO_PROFILE_RELEASE_LTO: "false" };
  await run("cargo", ["fuzz", "run", ...BUILD, "guided", corpus, "--", ...flags], env);

  const failed = readdirSync(findings).filter((file) => !file.startsWith("slow-unit"));
  if (failed.length === 0) return;
  // A run that goes past its findings does not print their messages.
  await run(
    "cargo",
    ["fuzz", "run", ...BUILD, "guided", ...failed.map((file) => join(findings, file)), "--", ...LIMITS],
    env,
  );
  fail(`The inputs in ${findings} failed, but not when they were tried again.`);
}

/** @param {string} file */
async function fuzzInNode(file) {
  const env = { FUZZ_SECONDS: String(seconds), SEED: process.env.SEED ?? String(1 + (Date.now() % 1e9)) };
  await run("node", ["--test", "--test-reporter=spec", file], env);
}

async function replayInWasm() {
  const names = IN_RUST.filter((name) => existsSync(corpusOf(name)));
  if (names.length === 0) fail("There is no corpus yet. Fuzz a target first.");
  const { Replay } = await loadReplay();
  for (const name of names) {
    const target = new Replay(name);
    const files = readdirSync(corpusOf(name)).map((file) => join(corpusOf(name), file));
    const accepted = files.filter((file) => {
      try {
        return target.feed(readFileSync(file));
      } catch (error) {
        return fail(`${file} failed in wasm: ${error}`);
      }
    });
    console.log(`${name}: ${files.length} inputs, of which ${accepted.length} were accepted`);
  }
}

/** The dev profile has overflow checks, which the shipped wasm lacks. */
async function loadReplay() {
  await setUpWasmTarget();
  await setUpWasmBindgen();
  const where = ["--target", WASM_TARGET, "--target-dir", targetDir];
  await run("cargo", ["build", "--package", "listscope-fuzz", "--example", "replay", ...where]);
  const dir = join(targetDir, WASM_TARGET, "debug/examples");
  await run("wasm-bindgen", [join(dir, "replay.wasm"), "--out-dir", dir, "--target", "web", "--no-typescript"]);
  const bindings = await import(pathToFileURL(join(dir, "replay.js")).href);
  bindings.initSync({ module: readFileSync(join(dir, "replay_bg.wasm")) });
  return bindings;
}

if (chosen.includes("use")) await setUpChromium();
if (chosen.some((name) => IN_NODE[name])) await buildSite(profile);
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  if (IN_RUST.includes(name)) await fuzzInRust(name);
  else if (IN_NODE[name]) await fuzzInNode(IN_NODE[name]);
  else await replayInWasm();
}
