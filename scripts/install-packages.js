// Installs the npm packages, unless those in node_modules already match the lock file. The scripts in package.json
// load this first, with `--import`, so that all other modules can import packages even on a fresh clone.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rootDir } from "./lib/paths.js";

const INSTALL = "npm ci --include=dev --no-audit --no-fund";

const installed = readLockFile("node_modules/.package-lock.json");
const upToDate = Object.entries(readLockFile("package-lock.json"))
  .filter(([path, { optional }]) => path.startsWith("node_modules/") && !optional)
  .every(([path, { version }]) => installed[path]?.version === version);

if (!upToDate) {
  console.log(`$ ${INSTALL}`);
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync(INSTALL, { cwd: rootDir, shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function readLockFile(path) {
  const file = join(rootDir, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}
