// Serves the built site, an embed, a tutorial and a page with ioredis-mock gzipped, as a static host would, and counts the bytes.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { distDir, rootDir } from "../lib/paths.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const PAGES = {
  "/ours.html": '<script type="module" src="listscope.js"></script><list-scope><pre>> RPUSH q a b c</pre></list-scope>',
  "/tutorial.html": '<script type="module" src="listscope.js" data-upgrade></script><pre>> RPUSH q a b c</pre>',
  // Its browser build asks for Node's "fs" as it loads, and never uses it here.
  "/mock.html": `<script>require = () => ({})</script><script type="module">import Redis from "./mock.js";
    document.body.append("(integer) " + (await new Redis().rpush("q", "a", "b", "c")))</script><body>`,
};

/** @param {string} path */
function contentOf(path) {
  if (path in PAGES) return `<!doctype html>${PAGES[/** @type {keyof typeof PAGES} */ (path)]}`;
  return readFileSync(
    path === "/mock.js" ? join(rootDir, "node_modules/ioredis-mock/browser.js") : join(distDir, path),
  );
}

export async function startHost() {
  const zipped = new Map();
  const host = { sent: 0, url: "", close: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const path = request.url ?? "";
    const type = TYPES[/** @type {keyof typeof TYPES} */ (extname(path))];
    if (!type || path === "/service-worker.js") return void response.writeHead(404).end();
    if (!zipped.has(path)) zipped.set(path, gzipSync(contentOf(path), { level: 9 }));
    host.sent += zipped.get(path).length;
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(zipped.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return host;
}
