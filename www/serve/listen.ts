import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";

/** The server has no passwords, so only this machine may reach it. */
export const LOOPBACK = "127.0.0.1";

export interface OpenPort {
  port: number;
  /** Ends its connections too. */
  close(): Promise<void>;
}

/** Port 0 picks a free one. Rejects with Node's own error, whose `code` may be `EADDRINUSE`. */
export async function listen(server: Server, port: number): Promise<OpenPort> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await once(server.listen({ port, host: LOOPBACK, backlog: 4096 }), "listening");
  // What is left is a failure to accept one connection, as when file descriptors run out. The others go on.
  server.on("error", (error) => process.emitWarning(error));
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
