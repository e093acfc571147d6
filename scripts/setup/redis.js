import { join } from "node:path";
import { ask, hasVersion, run } from "../lib/commands.js";
import { toolsDir } from "../lib/paths.js";
import { installFromConda, installFromSystem } from "./installers.js";

/** The reference that the engine is compared with. Other versions reply and store differently. */
const REDIS_VERSION = "8.8.0";
const REDIS_PY_VERSION = "8.2.1";

export async function setUpRedis() {
  const installed = ["redis-server", "redis-cli"].every((program) => hasVersion(program, REDIS_VERSION));
  if (!installed) await installFromConda("redis", [`redis-server=${REDIS_VERSION}`]);
}

/** Gives the tests a `python` that can import redis-py. */
export async function setUpRedisPy() {
  if (ask("python", ["-c", "import redis; print(redis.__version__)"]) === REDIS_PY_VERSION) return;
  if (!ask("python3", ["-m", "ensurepip", "--version"])) {
    await installFromSystem("Python 3 with venv", { "apt-get": "python3-venv", dnf: "python3", brew: "python" });
  }
  await run("python3", ["-m", "venv", join(toolsDir, "python")]);
  await run("python", ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", `redis==${REDIS_PY_VERSION}`]);
}
