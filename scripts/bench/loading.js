// An embed's way to its first reply on a slow machine, beside a bare page that loads ioredis-mock, and from "Run live".

import { chromium } from "@playwright/test";
import { locateChromium } from "../setup/browsers.js";
import { startHost } from "./host.js";
import { compare, duration, median, round, state } from "./report.js";

/** @typedef {import("@playwright/test").Browser} Browser */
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

/** Runs in the page, and tells when it pressed. A real pointer would start the download as it came over the button. */
function pressRunLive() {
  const pressedAt = performance.now();
  document.querySelector("list-scope")?.shadowRoot?.querySelector("button")?.click();
  return pressedAt;
}

/**
 * Times a page's way to its first reply: from navigation, or from the time that `start` tells.
 * @type {(browser: Browser, url: string, start?: (page: Page) => Promise<number>) => Promise<Visit>}
 */
async function visit(browser, url, start) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const network = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await devtools.send("Network.emulateNetworkConditions", network);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(reportFirstReply);
  const report = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(url, { waitUntil: start ? "networkidle" : "commit" });
  const startedAt = (await start?.(page)) ?? 0;
  const { ms, bytes } = JSON.parse((await report).text());
  await page.close();
  return { ms: ms - startedAt, bytes };
}

export async function measure() {
  const [host, browser] = await Promise.all([startHost(), chromium.launch({ executablePath: locateChromium() })]);
  /** @type {Record<"ours" | "mock" | "tutorial", Visit[]>} */
  const visits = { ours: [], mock: [], tutorial: [] };
  for (let count = 0; count < VISITS; count++) {
    visits.ours.push(await visit(browser, `${host.url}/ours.html`));
    visits.mock.push(await visit(browser, `${host.url}/mock.html`));
    visits.tutorial.push(await visit(browser, `${host.url}/tutorial.html`, (page) => page.evaluate(pressRunLive)));
  }
  const against = (/** @type {keyof Visit} */ field) => ({
    ours: median(visits.ours.map((made) => made[field])),
    peer: median(visits.mock.map((made) => made[field])),
    peerName: "ioredis-mock",
  });
  compare("An embed's download up to its first reply", { ...against("bytes"), show: kilobytes });
  compare("Navigation to first reply (10 Mbit/s, 40 ms, CPU 4x slower)", against("ms"));
  state('Pressing "Run live" to first reply, on the same', duration(median(visits.tutorial.map(({ ms }) => ms))));

  const page = await browser.newPage();
  host.sent = 0;
  await page.goto(`${host.url}/ours.html`, { waitUntil: "networkidle" });
  state("The download with the diagram and the explanation", kilobytes(host.sent));
  await browser.close();
  host.close();
}
