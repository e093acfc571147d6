// The sources of tools. Each installs, or ends the script with the command that its user must run.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, locate, run } from "../lib/commands.js";
import { toolsDir } from "../lib/paths.js";

/**
 * Builds a crate's programs into .tools/bin.
 * @param {string} crate
 * @param {string} version
 */
export async function installFromCargo(crate, version) {
  // These tools run for seconds, so full optimisation would cost more time than it ever saved.
  const env = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "1" };
  await run("cargo", ["install", "--locked", "--force", "--root", toolsDir, crate, "--version", version], env);
}

/**
 * Installs conda-forge packages into a folder of their own under .tools.
 * @param {string} folder
 * @param {string[]} packages
 */
export async function installFromConda(folder, packages) {
  if (!locate("micromamba")) {
    const command =
      process.platform === "darwin" ? "brew install micromamba" : "bash <(curl -L https://micro.mamba.pm/install.sh)";
    askUserToRun(command, `Installing ${packages.join(" and ")} needs micromamba on PATH.`);
  }
  const channel = ["--override-channels", "--channel", "conda-forge"];
  await run("micromamba", ["create", "--yes", "--quiet", "--prefix", join(toolsDir, folder), ...channel, ...packages]);
}

/**
 * Installs npm packages into a folder of their own under .tools.
 * @param {string} folder
 * @param {Record<string, string>} packages
 */
export async function installFromNpm(folder, packages) {
  const dir = join(toolsDir, folder);
  const isInstalled = Object.entries(packages).every(([name, version]) => {
    const manifest = join(dir, "node_modules", name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version.startsWith(version);
  });
  if (isInstalled) return;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), JSON.stringify({ private: true, dependencies: packages }));
  await run("npm", ["install", "--prefix", dir, "--no-audit", "--no-fund"]);
}

/**
 * Installs system packages when running as root. It never asks for a password.
 * @param {string} what
 * @param {{ "apt-get": string, dnf: string, brew?: string }} packages
 */
export async function installFromSystem(what, packages) {
  const reason = `The tests need ${what}.`;
  if (process.platform === "darwin" && packages.brew) askUserToRun(`brew install ${packages.brew}`, reason);

  const commands = {
    "apt-get": `apt-get update && apt-get install -y ${packages["apt-get"]}`,
    dnf: `dnf install -y ${packages.dnf}`,
  };
  const [, command] = Object.entries(commands).find(([manager]) => locate(manager)) ?? [];
  if (!command) fail(`${reason} Install that with your system's package manager, then try again.`);
  if (process.getuid?.() !== 0) askUserToRun(`sudo sh -c '${command}'`, reason);
  await run("sh", ["-c", command], { DEBIAN_FRONTEND: "noninteractive" });
}

/**
 * @param {string} command
 * @param {string} reason
 * @returns {never}
 */
function askUserToRun(command, reason) {
  fail(`${reason} Run this, then try again:\n\n  ${command}\n`);
}
