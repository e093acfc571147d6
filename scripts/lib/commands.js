// Runs other programs from the repository's root, with the project's own tools first on PATH.
// Node alone cannot start what npm installs on Windows, which are batch files, so this uses cross-spawn.

import { once } from "node:events";
import { delimiter, join } from "node:path";
import spawn from "cross-spawn";
import which from "which";
import { rootDir, toolsDir } from "./paths.js";

const searchPath = [
  join(rootDir, "node_modules/.bin"),
  ...["bin", "actionlint/bin", "wasm-pack/bin", "firefox/bin", "redis/bin", "python/bin", "mdbook/bin"].map((dir) =>
    join(toolsDir, dir),
  ),
  process.env.PATH,
].join(delimiter);

/** @param {Record<string, string>} env */
function spawnOptions(env = {}) {
  return { cwd: rootDir, env: { ...process.env, PATH: searchPath, ...env } };
}

/**
 * Ends the script with advice for its user, which a stack trace would only bury.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * The program's full path, if it is installed.
 * @param {string} program
 */
export function locate(program) {
  return which.sync(program, { path: searchPath, nothrow: true }) ?? undefined;
}

/**
 * Asks a program something quietly. The answer is empty if the program is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawn.sync(program, args, { ...spawnOptions(), encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/**
 * @param {string} program
 * @param {string} version
 */
export function hasVersion(program, version) {
  return ask(program, ["--version"]).split(/[\s=]/).includes(version);
}

/**
 * Runs a program in view and returns what it printed. Its failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function run(program, args, env) {
  const commandLine = [program, ...args].join(" ");
  console.log(`$ ${commandLine}`);

  const child = spawn(program, args, { ...spawnOptions(env), stdio: ["ignore", "pipe", "inherit"] });
  let printed = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    process.stdout.write(text);
    printed += text;
  });

  const [status] = await once(child, "close").catch((error) => fail(`Could not run ${program}: ${error.message}`));
  if (status !== 0) fail(`Failed: ${commandLine}`);
  return printed;
}
