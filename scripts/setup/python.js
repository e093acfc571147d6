import { join } from "node:path";
import { ask, run } from "../lib/commands.js";
import { toolsDir } from "../lib/paths.js";
import { installFromSystem } from "./installers.js";

/**
 * Installs a package from PyPI into a folder of its own under .tools.
 * @param {string} folder
 * @param {string} requirement
 */
export async function createVirtualEnvironment(folder, requirement) {
  if (!ask("python3", ["-m", "ensurepip", "--version"])) {
    await installFromSystem("Python 3 with venv", { "apt-get": "python3-venv", dnf: "python3", brew: "python" });
  }
  const dir = join(toolsDir, folder);
  await run("python3", ["-m", "venv", dir]);
  await run(join(dir, "bin/python"), ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", requirement]);
}
