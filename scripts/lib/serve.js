import { preview } from "vite";
import { distDir } from "./paths.js";

/**
 * Serves the built site on loopback, as a plain static host would.
 * @param {{ port: number, strictPort?: boolean, base?: string, dir?: string }} options
 */
export async function serve({ port, strictPort = false, base = "/", dir = distDir }) {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base,
    build: { outDir: dir },
    preview: { host: "127.0.0.1", port, strictPort },
  });
  return { url: server.resolvedUrls?.local[0], close: () => server.close() };
}
