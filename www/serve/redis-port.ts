// Carries bytes between sockets and the engine's connections.

import { createServer, type Socket } from "node:net";
import type { Host } from "./host.ts";
import { listen, type OpenPort } from "./listen.ts";

export function openRedisPort(host: Host, port: number): Promise<OpenPort> {
  const { wasm } = host;
  /** By the id of their connection in the engine. */
  const sockets = new Map<number, Socket>();

  function accept(socket: Socket): void {
    const id = wasm.accept(
      `${socket.remoteAddress}:${socket.remotePort}`,
      `${socket.localAddress}:${socket.localPort}`,
    );
    sockets.set(id, socket);
    // A socket is read even while its replies pile up: many clients write a whole pipeline before they read.
    socket.on("data", (bytes) => host.give(() => wasm.write(id, bytes)));
    socket.on("drain", () => host.give(() => send(id)));
    socket.on("end", () => host.give(() => end(id)));
    socket.on("close", () => host.give(() => end(id)));
  }

  function send(id: number): void {
    const socket = sockets.get(id);
    // A slow reader's replies stay in the engine, which limits them.
    if (!socket || socket.writableNeedDrain) return;
    const bytes = wasm.read(id);
    if (bytes.length > 0) socket.write(bytes);
    if (wasm.isClosed(id)) end(id);
  }

  function end(id: number): void {
    const socket = sockets.get(id);
    if (!socket) return;
    if (socket.writable) {
      for (let bytes = wasm.read(id); bytes.length > 0; bytes = wasm.read(id)) socket.write(bytes);
      socket.end(() => socket.destroy());
    }
    sockets.delete(id);
    wasm.close(id);
  }

  host.flush = () => {
    for (let id = wasm.nextReadable(); id !== undefined; id = wasm.nextReadable()) send(id);
  };
  // With half-open sockets, a client that has finished writing still gets its replies.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => {
    // "close" follows every error.
    socket.on("error", () => {});
    host.give(() => accept(socket));
  });
  return listen(server, port);
}
