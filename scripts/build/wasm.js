// Turns the crate into www/wasm/: the engine and Lua, each with its JavaScript glue and its types.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, run } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";
import { setUpPackages } from "../setup/packages.js";
import { setUpWasmBindgen, setUpWasmTarget, WASM_TARGET } from "../setup/rust.js";
import { addCounter } from "./counter.js";
import { withLock } from "./lock.js";

/** @typedef {"release" | "quick"} Profile A profile in Cargo.toml. */
/** @typedef {{ name: string, features: string[], optLevel: string, rustc: string[], wasmOpt: string[], targetDir: string, glue: string[], finish: (wasmFile: string) => Promise<unknown> }} Module */

/** When one of these changes, the bindings are made again. */
const RECIPES = ["wasm.js", "counter.js"].map((name) => new URL(name, import.meta.url));

/** @type {Module[]} Cargo would give both the same file, so Lua is built in a folder of its own. */
export const modules = [
  // Every embed waits for the engine, so it trades some speed for a fifth of its size.
  {
    name: "listscope",
    features: ["--no-default-features"],
    optLevel: "s",
    // Even at "s", LLVM inlines all of std's `#[inline]` functions up to a cost of 325. Less is no slower.
    rustc: ["-C", "llvm-args=-inlinehint-threshold=130"],
    // Copies of one generic function compress well when they stay whole and stand side by side.
    wasmOpt: ["--one-caller-inline-max-function-size=200", "--reorder-functions-by-name"],
    targetDir: ".",
    glue: [],
    finish: leaveOutFeed,
  },
  // After a trap, the glue must be able to start a new instance.
  {
    name: "lua",
    features: ["--features", "lua-module"],
    optLevel: "3",
    rustc: [],
    wasmOpt: [],
    targetDir: "lua",
    glue: ["--experimental-reset-state-function"],
    finish: addCounter,
  },
];

export async function setUpBuild() {
  await setUpPackages();
  await setUpWasmTarget();
  await setUpWasmBindgen();
}

/**
 * Builds www/wasm/, and keeps other builds from replacing it until `use` is done.
 * @param {Profile} profile
 * @param {() => Promise<unknown>} use
 */
export async function withWasm(profile, use) {
  await setUpBuild();

  // Two locks, so that a quick build never waits for a release to compile.
  await withLock(profile, async () => {
    const bindingsDirs = await buildModules(profile);
    await withLock("www-wasm", () => {
      for (const dir of bindingsDirs) cpSync(dir, join(rootDir, "www/wasm"), { recursive: true });
      return use();
    });
  });
}

/**
 * As `withWasm`, but writes only the types, which need no optimised build.
 * @param {() => Promise<unknown>} use
 */
export async function withWasmTypes(use) {
  await withLock("types", async () => {
    const bindingsDirs = await buildModules("types");
    await withLock("www-wasm", () => {
      for (const dir of bindingsDirs) {
        const filter = (/** @type {string} */ path) => path === dir || path.endsWith(".d.ts");
        cpSync(dir, join(rootDir, "www/wasm"), { recursive: true, filter });
      }
      return use();
    });
  });
}

/**
 * Returns the folders with the bindings. Most of a module's build can use only one core, so they go side by side.
 * @param {Profile | "types"} profile
 */
function buildModules(profile) {
  return Promise.all(modules.map(async (module) => generateBindings(module, await compile(module, profile), profile)));
}

/**
 * @param {Module} module
 * @param {Profile | "types"} profile
 */
async function compile(module, profile) {
  const metadata = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const targetDir = join(metadata.target_directory, module.targetDir);
  const where = ["--target", WASM_TARGET, "--profile", profile, "--target-dir", targetDir];
  // Cargo skips link-time optimisation when it builds the rlib too, so ask for the cdylib alone.
  await run(
    "cargo",
    ["rustc", "--lib", "--crate-type", "cdylib", ...module.features, ...where, "--", ...module.rustc],
    {
      CARGO_PROFILE_RELEASE_OPT_LEVEL: module.optLevel,
    },
  );
  return join(targetDir, WASM_TARGET, profile, "listscope.wasm");
}

/**
 * Returns the folder with the bindings, which are made again only when the wasm or this recipe has changed.
 * @param {Module} module
 * @param {string} compiled
 * @param {Profile | "types"} profile
 */
async function generateBindings({ name, glue, wasmOpt, finish }, compiled, profile) {
  const bindingsDir = `${compiled}-bindings`;
  const stampFile = `${bindingsDir}.sha256`;
  const stamp = digestOf([compiled, ...RECIPES]);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return bindingsDir;

  for (const stale of [stampFile, bindingsDir]) rmSync(stale, { force: true, recursive: true });
  await run("wasm-bindgen", [compiled, "--out-dir", bindingsDir, "--out-name", name, "--target", "web", ...glue]);
  const wasm = join(bindingsDir, `${name}_bg.wasm`);
  if (profile === "release") await run("wasm-opt", [wasm, "--output", wasm, "-O3", ...wasmOpt, "--strip-producers"]);
  if (profile !== "types") await finish(wasm);
  writeFileSync(stampFile, stamp);
  return bindingsDir;
}

/**
 * Only `listscope serve` and its page use the bindings in src/wasm/feed.rs, and snapshots take much code. They get the
 * whole file, and every other page gets one without all that only those bindings reach.
 * @param {string} wasm
 */
async function leaveOutFeed(wasm) {
  cpSync(wasm, wasm.replace(/_bg\.wasm$/, "_served_bg.wasm"));
  const passes = ["--remove-exports=*Feed*", "--remove-unused-module-elements", "--strip-target-features"];
  await run("wasm-opt", [wasm, "--output", wasm, ...passes]);
}

/** @param {(string | URL)[]} files */
function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}
