import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rootDir } from "../lib/paths.js";

const RETRY_MS = 100;
const locksDir = join(rootDir, "target");

/**
 * Does some work while no other process in this checkout holds the lock of that name.
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
export async function withLock(name, work) {
  const file = join(locksDir, `${name}.lock`);
  mkdirSync(locksDir, { recursive: true });
  while (!tryToLock(file)) await sleep(RETRY_MS);
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}

/** @param {string} file */
function tryToLock(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    if (holderHasEnded(file)) rmSync(file, { force: true });
    return false;
  }
}

/**
 * A build that fails or is interrupted leaves its lock behind.
 * @param {string} file
 */
function holderHasEnded(file) {
  try {
    process.kill(Number(readFileSync(file, "utf8")), 0); // Signal 0 only asks whether the process exists.
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

/** @param {unknown} error */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
