// The queue libraries that tests/queues runs. They share one folder under .tools.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ask } from "../lib/commands.js";
import { rootDir, toolsDir } from "../lib/paths.js";
import { installFromNpm } from "./installers.js";
import { createVirtualEnvironment } from "./python.js";

export const queuesDir = join(toolsDir, "queues");

const REQUIREMENTS = join(rootDir, "tests/queues/requirements.txt");
const NPM_PACKAGES = { bullmq: "6.9.0", ioredis: "5.11.1" };

export async function setUpQueueLibraries() {
  const installed = ask(join(queuesDir, "bin/python"), ["-m", "pip", "freeze"]).split("\n");
  const wanted = readFileSync(REQUIREMENTS, "utf8").trim().split("\n");
  if (!wanted.every((line) => installed.includes(line))) {
    await createVirtualEnvironment("queues", `--requirement=${REQUIREMENTS}`);
  }
  await installFromNpm("queues", NPM_PACKAGES);
}
