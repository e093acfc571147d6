// Turns the crate into www/wasm/: the engine and Lua, each with its JavaScript glue and its types.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, fail, run } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";
import { setUpWasmBindgen, setUpWasmTarget, WASM_TARGET } from "../setup/rust.js";
import { addCounter } from "./counter.js";
import { withLock } from "./lock.js";

/** @typedef {"release" | "quick"} Profile A profile in Cargo.toml. */
/** @typedef {{ name: string, features: string[], rustc: string[], wasmOpt: string[], targetDir: string, glue: string[], finish?: (wasmFile: string) => Promise<unknown> }} Module */

const WASM_DIR = join(rootDir, "www/wasm");

/** When one of these changes, the bindings are made again. */
const RECIPES = ["wasm.js", "counter.js"].map((name) => new URL(name, import.meta.url));

/** @type {Module} Whole and fast, for Node and the page of `listscope serve`. wasm-opt makes it no faster. */
const engine = {
  name: "listscope",
  features: ["--no-default-features"],
  rustc: [],
  wasmOpt: [],
  targetDir: ".",
  glue: [],
};

/** @type {Module} The same engine for all other pages, whose readers wait for its download. */
const smallEngine = {
  ...engine,
  // Flags, since another profile or feature would change a hash in an export's name, and so the glue that both share.
  // It undoes `#[inline(always)]`, but inlines the tiniest functions, which buys much speed for few bytes.
  rustc: ["-C", "opt-level=z", "-C", "llvm-args=-force-remove-attribute=alwaysinline -inline-threshold=25"],
  wasmOpt: [
    // Only `listscope serve` and its page use the bindings in src/wasm/feed.rs, and snapshots take much code.
    "--remove-exports=*Feed*",
    "-Oz",
    // Copies of one generic function compress well when they stay whole and stand side by side.
    "--one-caller-inline-max-function-size=20",
    "--reorder-functions-by-name",
  ],
  // Cargo would give each module the same file.
  targetDir: "small",
};

/** @type {Module} */
const lua = {
  name: "lua",
  features: ["--features", "lua-module"],
  rustc: [],
  wasmOpt: ["-O3"],
  targetDir: "lua",
  // After a trap, the glue must be able to start a new instance.
  glue: ["--experimental-reset-state-function"],
  finish: addCounter,
};

export const modules = [engine, lua];

export async function setUpBuild() {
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
    // Most of a module's build can use only one core, so they go side by side.
    const [wholeDir, luaDir, smallDir = wholeDir] = await Promise.all([
      build(engine, profile),
      build(lua, profile),
      profile === "release" ? build(smallEngine, profile) : undefined,
    ]);
    const [glue, smallGlue] = [wholeDir, smallDir].map((dir) => readFileSync(join(dir, "listscope.js"), "utf8"));
    if (glue !== smallGlue) fail(`The engines must share listscope.js, but it differs in ${wholeDir} and ${smallDir}.`);

    await withLock("www-wasm", () => {
      for (const dir of [smallDir, luaDir]) cpSync(dir, WASM_DIR, { recursive: true });
      cpSync(join(wholeDir, "listscope_bg.wasm"), join(WASM_DIR, "listscope_served_bg.wasm"));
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
    const bindingsDirs = await Promise.all(modules.map((module) => build(module, "types")));
    await withLock("www-wasm", () => {
      for (const dir of bindingsDirs) {
        const filter = (/** @type {string} */ path) => path === dir || path.endsWith(".d.ts");
        cpSync(dir, WASM_DIR, { recursive: true, filter });
      }
      return use();
    });
  });
}

/**
 * Returns the folder with the module's bindings.
 * @param {Module} module
 * @param {Profile | "types"} profile
 */
async function build(module, profile) {
  return generateBindings(module, await compile(module, profile), profile);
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
  await run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", ...module.features, ...where, "--", ...module.rustc]);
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
  if (profile === "release" && wasmOpt.length > 0)
    await run("wasm-opt", [wasm, "--output", wasm, ...wasmOpt, "--strip-producers"]);
  if (profile !== "types") await finish?.(wasm);
  writeFileSync(stampFile, stamp);
  return bindingsDir;
}

/** @param {(string | URL)[]} files */
function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}
