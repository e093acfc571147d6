// A real Redis of the test's own, on a free loopback port.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { encode, endOfReply, toBytes } from "./resp.js";

export const HOST = "127.0.0.1";
const PATIENCE_MS = 10_000;

/** Gives its port. It stops when the file's tests are done. */
export async function startRedis() {
  const port = await freePort();
  const settings = { port, bind: HOST, save: "", "enable-debug-command": "yes", "sanitize-dump-payload": "yes" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn("redis-server", flags, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  after(() => server.kill());
  await new Promise((resolve, reject) => {
    let log = "";
    server.stdout.on("data", (chunk) => {
      log += chunk;
      if (log.includes("Ready to accept")) resolve();
    });
    server.on("error", reject).on("exit", () => reject(new Error(`redis-server stopped:\n${log}`)));
  });
  return port;
}

async function freePort() {
  const listener = createServer().listen(0, HOST);
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export class RealClient {
  #socket;
  #received = "";
  #changes = new EventEmitter();

  constructor(port) {
    this.#socket = connect(port, HOST).setEncoding("latin1").setNoDelay();
    this.#socket.on("data", (text) => {
      this.#received += text;
      this.#changes.emit("change");
    });
    // A server that closes with input unread resets the connection.
    this.#socket.on("error", () => {}).on("close", () => this.#changes.emit("change"));
  }

  write(text) {
    this.#socket.write(toBytes(text));
  }

  /** The next reply as RESP, or "" once the server has closed the connection. */
  async read() {
    while (endOfReply(this.#received) === undefined && !this.#socket.closed) {
      await once(this.#changes, "change", { signal: AbortSignal.timeout(PATIENCE_MS) });
    }
    const reply = this.#received.slice(0, endOfReply(this.#received));
    this.#received = this.#received.slice(reply.length);
    return reply;
  }

  ask(command) {
    this.write(encode(command));
    return this.read();
  }

  close() {
    this.#socket.destroy();
  }
}
