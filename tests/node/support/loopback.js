// Puts an engine behind a loopback socket, in real time, so that ordinary Redis clients can reach it.

import { once } from "node:events";
import { createServer } from "node:net";
import { createEngine } from "./engine.js";
import { HOST } from "./redis.js";

const TICK_MS = 5;

/** Gives the port. It closes with the test. */
export async function serveEngine(test) {
  const engine = await createEngine();
  const clients = new Map();
  // One client's command may answer or close any other.
  const flush = () => {
    for (const [socket, client] of clients) {
      const bytes = client.read();
      if (bytes.length > 0) socket.write(bytes);
      if (client.closed) socket.end();
    }
  };
  const server = createServer({ noDelay: true }, (socket) => {
    const client = engine.connect();
    clients.set(socket, client);
    socket.on("data", (bytes) => {
      client.write(bytes);
      flush();
    });
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      clients.delete(socket);
      client.close();
    });
  });
  const clock = setInterval(() => {
    engine.advance(Math.max(0, Date.now() - engine.now));
    flush();
  }, TICK_MS);
  test.after(() => {
    clearInterval(clock);
    for (const socket of clients.keys()) socket.destroy();
    server.close();
    engine.dispose();
  });
  await once(server.listen(0, HOST), "listening");
  return server.address().port;
}
