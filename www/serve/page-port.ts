// Serves the page, and keeps every other web page and user of this machine away from the server's data.

import { randomBytes, timingSafeEqual } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { pageWasm, servedWasm } from "../engine/instance.ts";
import { Feed } from "./feed.ts";
import type { Host } from "./host.ts";
import { LOOPBACK, listen, type OpenPort } from "./listen.ts";

/** This module is loaded on demand, so it is built into `assets/`. */
const SITE = new URL(/* @vite-ignore */ "..", import.meta.url);
const PAGE = "/live.html";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

const USE_ADDRESS = "Open the whole address that listscope serve printed. It has a new secret at each start.";

export async function openPagePort(
  host: Host,
  port: number,
  redisUrl: () => string,
): Promise<OpenPort & { url: string }> {
  const secret = randomBytes(16).toString("hex");
  const files = await listFiles();
  const feed = new Feed(host, redisUrl);
  const behindSecret = new Map<string, (request: IncomingMessage, response: ServerResponse) => unknown>([
    ["GET /", (_, response) => sendFile(response, PAGE)],
    ["GET /feed", (_, response) => feed.follow(response)],
    ["POST /input", (request, response) => feed.type(request, response)],
  ]);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (!isFromOwnPage(request)) return refuse(response, 403, USE_ADDRESS);
    const { pathname, searchParams } = new URL(`http://${LOOPBACK}${request.url}`);
    const route = behindSecret.get(`${request.method} ${pathname}`);
    if (route && !isSame(searchParams.get("live") ?? "", secret)) return refuse(response, 403, USE_ADDRESS);
    if (route) return route(request, response);
    if (request.method === "GET" && files.has(pathname)) return sendFile(response, pathname);
    return refuse(response, 404, "There is no such page.");
  }

  const server = createServer((request, response) => answer(request, response).catch(() => response.destroy()));
  const opened = await listen(server, port).catch((error: unknown) => {
    feed.close();
    throw error;
  });
  return {
    port: opened.port,
    url: `http://${LOOPBACK}:${opened.port}/?live=${secret}`,
    close() {
      feed.close();
      return opened.close();
    },
  };
}

/** Another site can point a name of its own at this machine, which shows in Host. A tunnel may change the port. */
function isFromOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function isSame(given: string, secret: string): boolean {
  const bytes = Buffer.from(given);
  return bytes.length === secret.length && timingSafeEqual(bytes, Buffer.from(secret));
}

/** A request's path is only looked up among these. A service worker would outlive the server, so it is left out. */
async function listFiles(): Promise<Set<string>> {
  const assets = (await readdir(new URL("assets", SITE))).map((name) => `assets/${name}`);
  const names = [...(await readdir(SITE)), ...assets].filter((name) => name !== "service-worker.js");
  return new Set(names.filter((name) => extname(name) in CONTENT_TYPES).map((name) => `/${name}`));
}

async function sendFile(response: ServerResponse, path: string): Promise<void> {
  const file = new URL(`.${path}`, SITE);
  // The element asks for its usual engine, and gets the one that can also follow a feed.
  const content = await readFile(file.href === pageWasm.href ? servedWasm : file);
  response.writeHead(200, { "Content-Type": CONTENT_TYPES[extname(path)] }).end(content);
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": CONTENT_TYPES[".txt"] }).end(`${reason}\n`);
}
