// A real Redis of a benchmark's own, on a free loopback port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { ask, locate } from "../lib/commands.js";

export const HOST = "127.0.0.1";

export async function startScratchRedis() {
  const listener = createServer().listen(0, HOST);
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");

  const flags = ["--port", `${port}`, "--bind", HOST, "--save", ""];
  const server = spawn(locate("redis-server") ?? "redis-server", flags, {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  let log = "";
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      log += chunk;
      if (log.includes("Ready to accept")) resolve(undefined);
    });
    server.on("error", reject).on("exit", () => reject(new Error(`redis-server stopped:\n${log}`)));
  });
  return { port, stop: () => server.kill() };
}

/**
 * The milliseconds that one command takes under redis-benchmark.
 * @param {number} port
 * @param {{ connections: number, pipeline: number, count: number, command: string[] }} run
 */
export function benchmark(port, { connections, pipeline, count, command }) {
  const options = ["-p", port, "-c", connections, "-P", pipeline, "-n", count, "--csv", ...command].map(String);
  return 1000 / Number(ask("redis-benchmark", options).split("\n")[1]?.split('","')[1]);
}
