// A real Redis of a benchmark's own, on a free loopback port.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { locate } from "../lib/commands.js";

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
 * Sends a command in batches, each after the replies to the last, and tells how many milliseconds that took. The
 * replies are not parsed, so that the client is not what is measured: a PING marks each batch's end.
 * @param {number} port
 * @param {string[]} command
 * @param {number} batch
 * @param {number} batches
 */
export async function pipeInto(port, command, batch, batches) {
  const encoded = `*${command.length}\r\n${command.map((word) => `$${word.length}\r\n${word}\r\n`).join("")}`;
  const bytes = Buffer.from(`${encoded.repeat(batch)}PING\r\n`);
  const socket = connect(port, HOST).setNoDelay().setEncoding("latin1");
  await once(socket, "connect");
  const start = performance.now();
  socket.write(bytes);
  let [left, tail] = [batches, ""];
  for await (const [text] of on(socket, "data")) {
    tail = (tail + text).slice(-7);
    if (tail !== "+PONG\r\n") continue;
    if (--left === 0) break;
    socket.write(bytes);
  }
  socket.destroy();
  return performance.now() - start;
}
