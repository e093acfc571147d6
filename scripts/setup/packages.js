import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../lib/commands.js";
import { rootDir } from "../lib/paths.js";

/** Installs the npm packages, unless those in node_modules already match the lock file. */
export async function setUpPackages() {
  const installed = readLockFile("node_modules/.package-lock.json");
  const upToDate = Object.entries(readLockFile("package-lock.json"))
    .filter(([path, { optional }]) => path.startsWith("node_modules/") && !optional)
    .every(([path, { version }]) => installed[path]?.version === version);
  if (!upToDate) await run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function readLockFile(path) {
  const file = join(rootDir, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}
