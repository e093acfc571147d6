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

/**
 * Reads a command line that names some of a script's parts. One that names none means them all.
 * @param {string} noun
 * @param {string[]} known
 */
export function readChoice(noun, known) {
  const { profile, positionals } = readArguments({ allowPositionals: true });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) fail(`There is no ${noun} "${unknown}". The ${noun}s are: ${known.join(", ")}.`);
  return { profile, chosen: positionals.length > 0 ? positionals : known };
}

/**
 * How long a trial lasts: the variable MINUTES, if it is set.
 * @param {number} usual
 */
export function readMinutes(usual) {
  const minutes = Number(process.env.MINUTES ?? usual);
  return minutes > 0 && Number.isFinite(minutes) ? minutes : fail("MINUTES must be a number above 0.");
}
