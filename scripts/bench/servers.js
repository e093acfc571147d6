// Our engine and a real Redis behind the same interface: send RESP, and wait until all of it has been answered.

import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { distDir } from "../lib/paths.js";
import { HOST, startScratchRedis } from "./scratch-redis.js";

/** @typedef {(string | number)[]} Command */
/** @typedef {{ write(bytes: Buffer): void, drain(): Promise<void> | void, close(): void }} Connection */

/** @type {typeof import("../../www/engine/index.ts")} */
export const { createEngine } = await import(pathToFileURL(join(distDir, "engine.js")).href);

/** @param {Command[]} commands */
export function resp(commands) {
  const bulk = (/** @type {string | number} */ word) => `$${String(word).length}\r\n${word}\r\n`;
  return Buffer.from(commands.map((command) => `*${command.length}\r\n${command.map(bulk).join("")}`).join(""));
}

/**
 * @param {number} count
 * @param {(index: number) => Command} command
 */
export function repeated(count, command) {
  return resp(Array.from({ length: count }, (_, index) => command(index)));
}

/** @param {Uint8Array} replies */
function refuseErrors(replies) {
  if (replies[0] === "-".charCodeAt(0)) throw new Error(Buffer.from(replies.subarray(0, 200)).toString());
}

export async function startOurs() {
  const engine = await createEngine();
  return {
    /** @returns {Promise<Connection>} */
    async connect() {
      const client = engine.connect();
      return {
        write: (bytes) => client.write(bytes),
        drain: () => refuseErrors(client.read()),
        close: () => client.close(),
      };
    },
    stop: () => engine.dispose(),
  };
}

export async function startReal() {
  const { port, stop } = await startScratchRedis();
  return {
    port,
    /** @returns {Promise<Connection>} */
    async connect() {
      const socket = connect({ port, host: HOST, noDelay: true });
      await once(socket, "connect");
      // Replies are not parsed, so that the client's speed does not count against the server.
      const drain = () =>
        new Promise((resolve) => {
          let tail = "";
          socket.on("data", (chunk) => {
            tail = (tail + chunk.subarray(-7).toString()).slice(-7);
            if (tail === "+PONG\r\n") resolve(void socket.removeAllListeners("data"));
          });
          socket.write("PING\r\n");
        });
      return { write: (bytes) => void socket.write(bytes), drain, close: () => void socket.destroy() };
    },
    stop: () => void stop(),
  };
}

/**
 * @param {Connection} connection
 * @param {Buffer} bytes
 */
export async function send(connection, bytes, times = 1) {
  for (let round = 0; round < times; round++) {
    connection.write(bytes);
    await connection.drain();
  }
}
