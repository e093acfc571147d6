// The page in Chromium: its first reply beside ioredis-mock's, ten million elements on screen, and long inputs.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { distDir, rootDir } from "../lib/paths.js";
import { locateChromium } from "../setup/browsers.js";
import { compare, duration, median, round, state, time } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/element/list-scope.ts").ListScope} ListScope */

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const PAGES = {
  "/ours.html": '<script type="module" src="listscope.js"></script><list-scope><pre>> RPUSH q a b c</pre></list-scope>',
  // Its browser build asks for Node's "fs" as it loads, and never uses it here.
  "/mock.html": `<script>require = () => ({})</script><script type="module">import Redis from "./mock.js";
    document.body.append("(integer) " + (await new Redis().rpush("q", "a", "b", "c")))</script><body>`,
};
const BUSY = `@client producer x25\nsleep 20..200ms\nRPUSH big {name}-{n}\n@end
@client worker x25\njob = BLPOP big 0\nwork 20..200ms\n@end`;

/** @param {string} path */
function contentOf(path) {
  if (path in PAGES) return `<!doctype html>${PAGES[/** @type {keyof typeof PAGES} */ (path)]}`;
  return readFileSync(
    path === "/mock.js" ? join(rootDir, "node_modules/ioredis-mock/browser.js") : join(distDir, path),
  );
}

/** Serves gzipped, as a static host would, and counts the bytes. */
async function startHost() {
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

/** @type {(page: Page, transcript: string) => Promise<void>} */
const play = (page, transcript) =>
  page.locator("list-scope").evaluate((/** @type {ListScope} */ scope, text) => scope.run(text), transcript);

/** @type {(page: Page, host: Awaited<ReturnType<typeof startHost>>, name: string) => Promise<{ ms: number, bytes: number }>} */
async function firstReply(page, host, name) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const network = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await devtools.send("Network.emulateNetworkConditions", network);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  host.sent = 0;
  await page.goto(`${host.url}/${name}.html`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => {
    const root = document.querySelector("list-scope")?.shadowRoot ?? document.body;
    return [...(root?.childNodes ?? [])].some((node) => node.textContent?.includes("(integer) 3")) && performance.now();
  });
  const result = { ms: Number(await shown.jsonValue()), bytes: host.sent };
  await page.close();
  return result;
}

/** @param {Page} page */
async function watchTenMillion(page) {
  const fill = await time(() => play(page, "## Big\n@fill big 10000000 8"), { runs: 1 });
  state("`@fill big 10000000 8` on the page", duration(fill));
  const { wasm, usage } = await page.locator("list-scope").evaluate(async (/** @type {ListScope} */ scope) => ({
    wasm: Reflect.get(globalThis, "wasmMemory").buffer.byteLength,
    usage: Number(await scope.engine?.connect().call("MEMORY", "USAGE", "big")),
  }));
  const show = (/** @type {number} */ bytes) => `${round(bytes / 2 ** 20)} MB`;
  compare("Its wasm memory, history included", {
    ours: wasm,
    peer: usage,
    peerName: "MEMORY USAGE",
    target: 1 / 1.5,
    show,
  });

  await play(page, BUSY);
  const { gaps, longest } = await page.evaluate(async () => {
    let longest = 0;
    new PerformanceObserver((tasks) => {
      longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    /** @type {number[]} */
    const times = [];
    while (times.length < 600) times.push(await new Promise(requestAnimationFrame));
    return { gaps: times.slice(1).map((time, index) => time - (times[index] ?? 0)), longest };
  });
  const onPace = gaps.filter((gap) => gap < 25).length / gaps.length;
  state("Frames on pace with it and 50 busy clients", `${round(onPace * 100)}%`, ["95%", onPace >= 0.95]);
  state("The longest task meanwhile", longest > 0 ? duration(longest) : "under 50 ms", ["100 ms", longest <= 100]);
  state("`LRANGE big 0 -1` in the console", duration(await time(() => play(page, "LRANGE big 0 -1"), { runs: 1 })));
}

/** @param {Page} page */
async function longInputs(page) {
  for (const scale of [1, 10]) {
    const lines = Array.from({ length: 10_000 * scale }, (_, index) => `> RPUSH key:${index % 10_000} a`);
    // A saved session is not paced, so this is the cost of the work alone.
    const opening = await time(() => play(page, `@session 1 seed 0 clock 0\n${lines.join("\n")}`), { runs: 1 });
    state(`Opening a session of ${lines.length.toLocaleString("en")} lines on 10,000 keys`, duration(opening));

    await play(
      page,
      `@session 1 seed 0 clock 0\n@client p x5\nsleep 50..350ms\nRPUSH q {n}\nLPOP q\n@end\n@wait ${scale}h`,
    );
    const stepBack = async () => {
      await page
        .getByRole("button", { name: "Step back" })
        .evaluate((/** @type {HTMLElement} */ button) => button.click());
      await play(page, "");
    };
    state(`A step back after ${scale} h of 50 commands a second`, duration(await time(stepBack, { runs: 3 })));
  }
}

export async function measure() {
  const [host, browser] = await Promise.all([startHost(), chromium.launch({ executablePath: locateChromium() })]);
  const [ours, mock] = [
    /** @type {{ ms: number, bytes: number }[]} */ ([]),
    /** @type {{ ms: number, bytes: number }[]} */ ([]),
  ];
  for (let visit = 0; visit < 5; visit++) {
    ours.push(await firstReply(await browser.newPage(), host, "ours"));
    mock.push(await firstReply(await browser.newPage(), host, "mock"));
  }
  const against = (/** @type {"ms" | "bytes"} */ field) => ({
    ours: median(ours.map((visit) => visit[field])),
    peer: median(mock.map((visit) => visit[field])),
    peerName: "ioredis-mock",
    target: 2,
  });
  compare("An embed's download up to its first reply", {
    ...against("bytes"),
    show: (bytes) => `${round(bytes / 1000)} KB`,
  });
  compare("Navigation to first reply (10 Mbit/s, 40 ms, CPU 4x slower)", against("ms"));

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    Reflect.set(WebAssembly, "instantiate", async (/** @type {[BufferSource]} */ ...source) => {
      const result = await instantiate(...source);
      Reflect.set(globalThis, "wasmMemory", result.instance.exports.memory);
      return result;
    });
  });
  await page.goto(`${host.url}/index.html`);
  await watchTenMillion(page);
  await longInputs(page);
  await browser.close();
  host.close();
}
