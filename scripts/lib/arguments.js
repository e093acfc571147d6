import { parseArgs } from "node:util";
import { fail } from "./commands.js";

/**
 * Reads the command line. Every script takes `--dev`, which trades the wasm's size and speed for a quick build.
 * @param {{ allowPositionals?: boolean }} [options]
 * @returns {{ profile: import("../build/wasm.js").Profile, positionals: string[] }}
 */
export function readArguments({ allowPositionals = false } = {}) {
  try {
    const { values, positionals } = parseArgs({ options: { dev: { type: "boolean" } }, allowPositionals });
    return { profile: values.dev ? "quick" : "release", positionals };
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
}
