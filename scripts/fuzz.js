// [MINUTES=10] npm run fuzz [-- [line] [transcript] [page] [resp] [dump] [feed] [json] [link]]: each parser in turn, for so long.

import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readChoice, readMinutes } from "./lib/arguments.js";
import { fail, run } from "./lib/commands.js";
import { rootDir } from "./lib/paths.js";
import { setUpPackages } from "./setup/packages.js";
import { setUpCargoFuzz } from "./setup/rust.js";

const TARGETS = ["line", "transcript", "page", "resp", "dump", "feed", "json", "msgpack", "struct", "link"];
// Sanitizers need a nightly toolchain, and the native crate has no unsafe code for them to watch.
const BUILD = ["--fuzz-dir=tests/fuzz/guided", "--sanitizer=none", "-O", "--debug-assertions", "--codegen-units=16"];
const LIMITS = ["-timeout=30", "-rss_limit_mb=2048", "-max_len=4096"];
const PAST_FINDINGS = ["-fork=1", "-ignore_crashes=1", "-ignore_timeouts=1", "-ignore_ooms=1"];

const { chosen } = readChoice("target", TARGETS);
const seconds = Math.ceil(readMinutes(10) * 60);

/** @param {string} name */
async function fuzzRust(name) {
  await setUpCargoFuzz();
  const [corpus, findings] = [join(rootDir, "target/corpus", name), join(rootDir, "target/findings", name)];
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

async function fuzzLinks() {
  await setUpPackages();
  const env = { FUZZ_SECONDS: String(seconds), SEED: process.env.SEED ?? String(1 + (Date.now() % 1e9)) };
  await run("node", ["--test", "--test-reporter=spec", "tests/node/link.test.js"], env);
}

for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  await (name === "link" ? fuzzLinks() : fuzzRust(name));
}
