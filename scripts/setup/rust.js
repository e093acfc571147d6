import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ask, fail, hasVersion, locate, run } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";
import { installFromCargo, installFromConda } from "./installers.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.14.0";
const BUNDLE_LICENSES_VERSION = "5.0.0";
const CARGO_FUZZ_VERSION = "0.13.2";

export async function setUpWasmTarget() {
  const standardLibrary = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(standardLibrary)) await run("rustup", ["target", "add", WASM_TARGET]);
}

export async function setUpRustLinters() {
  const installed = ask("cargo", ["fmt", "--version"]) && ask("cargo", ["clippy", "--version"]);
  if (!installed) await run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** The program only reads wasm that was built with the very same version of the crate. */
export async function setUpWasmBindgen() {
  const lockFile = readFileSync(join(rootDir, "Cargo.lock"), "utf8");
  const version = lockFile.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  if (!version) fail("Cargo.lock does not list wasm-bindgen.");
  if (!hasVersion("wasm-bindgen", version)) await installFromCargo("wasm-bindgen-cli", version);
}

export async function setUpWasmPack() {
  if (hasVersion("wasm-pack", WASM_PACK_VERSION)) return;
  // conda-forge's binary arrives in seconds; compiling takes over a minute.
  if (locate("micromamba")) await installFromConda("wasm-pack", [`wasm-pack=${WASM_PACK_VERSION}`]);
  else await installFromCargo("wasm-pack", WASM_PACK_VERSION);
}

export async function setUpCargoFuzz() {
  if (!hasVersion("cargo-fuzz", CARGO_FUZZ_VERSION)) await installFromCargo("cargo-fuzz", CARGO_FUZZ_VERSION);
}

export async function setUpBundleLicenses() {
  const name = "cargo-bundle-licenses";
  if (!hasVersion(name, `cargo:${BUNDLE_LICENSES_VERSION}`)) await installFromCargo(name, BUNDLE_LICENSES_VERSION);
}
