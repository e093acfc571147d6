import { ask, hasVersion } from "../lib/commands.js";
import { installFromConda } from "./installers.js";
import { createVirtualEnvironment } from "./python.js";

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
  await createVirtualEnvironment("python", `redis==${REDIS_PY_VERSION}`);
}
