// An embed's way to its first reply on a slow machine, beside a bare page that loads ioredis-mock.

import { chromium } from "@playwright/test";
import { locateChromium } from "../setup/browsers.js";
import { startHost } from "./host.js";
import { compare, median, round, state } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ ms: number, bytes: number }} Visit */

const VISITS = 9;
const kilobytes = (/** @type {number} */ bytes) => `${round(bytes / 1000)} KB`;

/** Runs in the page. Playwright's own waiting would load a large script there, and slow it down. */
function reportFirstReply() {
  const root = document.querySelector("list-scope")?.shadowRoot ?? document.body;
  const isShown = [...(root?.childNodes ?? [])].some((node) => node.textContent?.includes("(integer) 3"));
  if (!isShown) return void requestAnimationFrame(reportFirstReply);
  const sizes = performance.getEntriesByType("resource").map((entry) => Reflect.get(entry, "encodedBodySize"));
  console.info(JSON.stringify({ ms: performance.now(), bytes: sizes.reduce((sum, size) => sum + size, 0) }));
}

/** @type {(page: Page, url: string) => Promise<Visit>} */
async function visit(page, url) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const network = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await devtools.send("Network.emulateNetworkConditions", network);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(reportFirstReply);
  const report = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(url, { waitUntil: "commit" });
  const result = JSON.parse((await report).text());
  await page.close();
  return result;
}

export async function measure() {
  const [host, browser] = await Promise.all([startHost(), chromium.launch({ executablePath: locateChromium() })]);
  /** @type {Record<"ours" | "mock", Visit[]>} */
  const visits = { ours: [], mock: [] };
  for (let count = 0; count < VISITS; count++) {
    for (const [name, made] of Object.entries(visits))
      made.push(await visit(await browser.newPage(), `${host.url}/${name}.html`));
  }
  const against = (/** @type {keyof Visit} */ field) => ({
    ours: median(visits.ours.map((made) => made[field])),
    peer: median(visits.mock.map((made) => made[field])),
    peerName: "ioredis-mock",
    target: 1,
  });
  compare("An embed's download up to its first reply", { ...against("bytes"), show: kilobytes });
  compare("Navigation to first reply (10 Mbit/s, 40 ms, CPU 4x slower)", against("ms"));

  const page = await browser.newPage();
  host.sent = 0;
  await page.goto(`${host.url}/ours.html`, { waitUntil: "networkidle" });
  state("The download with the diagram and the explanation", kilobytes(host.sent));
  await browser.close();
  host.close();
}
