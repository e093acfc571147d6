import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { distDir } from "../../../scripts/lib/paths.js";

export const { startServer } = await import(pathToFileURL(join(distDir, "server.js")).href);

/** A server that lasts as long as the test. */
export async function serveFor(test, options) {
  const server = await startServer(options);
  test.after(() => server.close());
  return server;
}
