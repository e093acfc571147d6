// Makes Lua's compiled code count its own work, so that any runaway script can be stopped, and at the same point on
// every machine. Each call and each round of a loop takes steps from the counter in src/script/lua/counter.rs, and each
// bulk copy or fill takes them by its length. Nothing else in wasm can take long.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { run } from "../lib/commands.js";

const STEPS_PER_CALL = 2;
const STEPS_PER_ROUND = 1;
const STEPS_PER_COPY = 4;
const BYTES_PER_STEP = 16;
/** 1 GB. The heap has a lower limit of its own, and this leaves room for the gaps in it. */
const MAX_PAGES = 16_384;
/** Those that rustc and wasm-bindgen use. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** @param {string} wasmFile */
export async function addCounter(wasmFile) {
  const textFile = `${wasmFile}.wat`;
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  await run("wasm-dis", [wasmFile, "--output", textFile, ...features]);
  writeFileSync(textFile, withCounter(readFileSync(textFile, "utf8")));
  await run("wasm-as", [textFile, "--output", wasmFile, ...features]);
  rmSync(textFile);
}

/**
 * Binaryen prints each instruction on a line of its own, and a function's locals right after its head.
 * @param {string} text
 */
function withCounter(text) {
  const counterName = find(text, /\(export "STEPS_LEFT" \(global (\S+)\)\)/);
  const counter = find(text.slice(text.indexOf(`(global ${counterName} `)), /\(i32\.const \d+\)/);
  const outOfSteps = find(text, /\(export "out_of_steps" \(func (\S+)\)\)/);

  /** @param {string} steps */
  const take = (steps) => `
    (i32.store ${counter} (i32.sub (i32.load ${counter}) ${steps}))
    (if (i32.lt_s (i32.load ${counter}) (i32.const 0)) (then (call $stop) (unreachable)))`;
  const byLength = `(i32.add (i32.const ${STEPS_PER_COPY}) (i32.div_u (local.get 2) (i32.const ${BYTES_PER_STEP})))`;
  /** @param {string} instruction */
  const counting = (instruction) => `
    (func $counted.${instruction} (param i32 i32 i32) ${take(byLength)}
      (${instruction} (local.get 0) (local.get 1) (local.get 2)))`;
  // The counter is filled again, or the way out would itself be stopped.
  const stop = `(func $stop (i32.store ${counter} (i32.const ${2 ** 31 - 1})) (call ${outOfSteps}))`;

  /** @type {[RegExp, (found: string) => string][]} */
  const edits = [
    [/^ \(func .*(?:\n {2}\(local .*)*/gm, (head) => head + take(`(i32.const ${STEPS_PER_CALL})`)],
    [/^ +\(loop\b.*/gm, (head) => head + take(`(i32.const ${STEPS_PER_ROUND})`)],
    [/(?<=^ +\()memory\.(?:copy|fill)$/gm, (instruction) => `call $counted.${instruction}`],
    [/^ \(memory \S+ \d+/gm, (memory) => `${memory} ${MAX_PAGES}`],
    [/^\)$/gm, (end) => counting("memory.copy") + counting("memory.fill") + stop + end],
  ];
  for (const [pattern] of edits) find(text, new RegExp(pattern, "m"));
  return edits.reduce((edited, [pattern, edit]) => edited.replace(pattern, edit), text);
}

/**
 * Returns the pattern's group, or else all of the match.
 * @param {string} text
 * @param {RegExp} pattern
 */
function find(text, pattern) {
  const match = pattern.exec(text);
  if (!match) throw new Error(`Lua's wasm has nothing like ${pattern}.`);
  return match[1] ?? match[0];
}
