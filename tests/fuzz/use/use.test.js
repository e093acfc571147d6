// Uses each kind of page at random, amid a program's commands. No page may throw, hang, log an error or show nonsense.
// A seed fixes the choices but not the timing, so this stays out of `npm test`. Give each finding a test there.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { Redis } from "ioredis";
import { serve } from "../../../scripts/lib/serve.js";
import { startServe } from "../../../scripts/lib/served.js";
import { locateTestBrowser } from "../../../scripts/setup/browsers.js";
import { Playground } from "../../e2e/playground.js";
import { below, pick, rounds } from "../../node/support/fuzz.js";
import { randomPaste, randomTraffic } from "./commands.js";
import { findNonsense, guardAttributes, handle, startTraffic } from "./in-page.js";

const STEPS = 250;
const HANG_MILLIS = 60_000;
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 800, height: 900 },
  { width: 1366, height: 657 },
  { width: 1920, height: 1080 },
];
const KEYS = ["Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "Home", "End", "PageUp", "PageDown"];
const TEXTS = ["", "3", "-1", "999999", "job", "1-1", "f3"];
const EMBEDS = `
  <list-scope server="one" panels="all" loading="eager"><pre>RPUSH q a b c</pre></list-scope>
  <list-scope server="one" fit><pre>LPOP q</pre></list-scope>
  <list-scope lesson="quicklist"></list-scope>`;

const site = await serve({ port: 0 });
const browser = await chromium.launch({ executablePath: locateTestBrowser() });
after(() => Promise.all([browser.close(), site.close()]));

/** Each opens a page, and gives the ways to send traffic to it and to clean up. */
const PAGES = {
  async hosted(page) {
    await page.goto("./");
    return { send: (traffic) => page.evaluate(startTraffic, traffic) };
  },
  async embeds(page) {
    await new Playground(page).embed(EMBEDS);
    return { send: (traffic) => page.evaluate(startTraffic, traffic) };
  },
  async served(page) {
    const server = await startServe();
    const program = new Redis(server.url, { connectionName: "web" });
    let [timer, sent] = [undefined, 0];
    await page.goto(server.pageUrl);
    return {
      send({ commands, rate }) {
        const sendOne = () => program.call(...commands[sent++ % commands.length]).catch(() => {});
        clearInterval(timer);
        timer = setInterval(() => Array.from({ length: rate }, sendOne), 100);
      },
      close() {
        clearInterval(timer);
        program.disconnect();
        return server.stop();
      },
    };
  },
};

/** Takes one step, and tells what it was. */
async function step(page, send) {
  const use = async (deed, selector, text = "") =>
    `${deed} ${text} ${await page.evaluate(handle, { deed, selector, text, luck: below(1e6) / 1e6 })}`;
  const roll = below(100);
  if (roll < 30) return use("click", "button, summary, [role^=menuitem]");
  if (roll < 55) return use("click", "[data-shape], .canvas button, .part-name");
  if (roll < 64) return use("key", ".key-picture, .strip-bars, [role=tab], [role=menu]", pick(KEYS));
  if (roll < 72) return use("fill", "input:is([type=range], [type=text], [type=search], [type=number])", pick(TEXTS));
  if (roll < 74) return use("click", 'a[href^="#"]');
  if (roll < 76) return page.setViewportSize(pick(WINDOWS)).then(() => "resize");
  if (roll < 79) return page.evaluate(() => /#(lab|lessons)/.test(location.hash) && history.back()).then(() => "back");
  if (roll < 86) return Promise.resolve(send(randomTraffic())).then(() => "traffic");
  const paste = randomPaste();
  await page.evaluate((paste) => void document.querySelector("list-scope").run(paste), paste);
  return `paste ${paste.slice(0, 80)}`;
}

async function visit(name, faults) {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: pick(WINDOWS),
    locale: pick(["en", "en", "ru", "zh-CN"]),
    reducedMotion: below(7) ? "no-preference" : "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-write"],
  });
  const steps = [];
  const report = (fault) => {
    const kind = fault.split("\n", 3).join().replace(/\d+/g, "");
    if (!faults.has(kind)) faults.set(kind, `${fault}\non the ${name} page, after:\n${steps.slice(-5).join("\n")}`);
  };
  page.on("pageerror", (error) => report(error.stack || error.message));
  // A panic in the engine is caught, and only logged.
  page.on("console", (message) => message.type() === "error" && report(message.text()));
  await page.addInitScript(guardAttributes);
  const { send, close } = await PAGES[name](page);
  const watchdog = setTimeout(() => {
    report(`A step hangs at ${page.url()}`);
    void page.close();
  }, HANG_MILLIS);
  while (steps.length < STEPS) {
    watchdog.refresh();
    try {
      await page.evaluate(() => customElements.whenDefined("list-scope").then(() => {}));
      steps.push(await step(page, send));
      await page.waitForTimeout(pick([0, 10, 30, 120]));
      const nonsense = await page.evaluate(findNonsense);
      if (nonsense) report(nonsense);
    } catch (error) {
      if (/has been closed/.test(error.message)) break;
      // A change of language loads the page again.
      if (!error.message.includes("context was destroyed")) throw error;
      await page.waitForLoadState();
    }
  }
  clearTimeout(watchdog);
  await page.close();
  await close?.();
}

test(`pages survive random use (seed ${process.env.SEED ?? 1})`, async (context) => {
  const [names, faults] = [Object.keys(PAGES), new Map()];
  let visits = 0;
  for (const round of rounds(names.length)) {
    await visit(names[round % names.length], faults);
    visits++;
  }
  context.diagnostic(`${visits} visits of ${STEPS} steps`);
  assert.ok(faults.size === 0, [...faults.values()].join("\n\n"));
});
