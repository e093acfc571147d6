// The pages in Chromium: ten million elements on screen, long inputs, and a busy served program.

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { memoryGauge } from "../lib/memory.js";
import { startServe } from "../lib/served.js";
import { locateChromium } from "../setup/browsers.js";
import { watchFrames } from "./frames.js";
import { startHost } from "./host.js";
import { startQueueProgram } from "./queue-program.js";
import { compare, duration, round, state, time } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/element/list-scope.ts").ListScope} ListScope */

const BUSY = `@client producer x25\nsleep 20..200ms\nRPUSH big {name}-{n}\n@end
@client worker x25\njob = BLPOP big 0\nwork 20..200ms\n@end`;

/** @type {(page: Page, transcript: string) => Promise<void>} */
const play = (page, transcript) =>
  page.locator("list-scope").evaluate((/** @type {ListScope} */ scope, text) => scope.run(text), transcript);

/** @type {(page: Page, gauge: () => Promise<{ wasm: number }>) => Promise<void>} */
async function watchTenMillion(page, gauge) {
  const fill = await time(() => play(page, "## Big\n@fill big 10000000 8"), { runs: 1 });
  state("`@fill big 10000000 8` on the page", duration(fill));
  const { wasm } = await gauge();
  const usage = await page
    .locator("list-scope")
    .evaluate(async (/** @type {ListScope} */ scope) =>
      Number(await scope.engine?.connect().call("MEMORY", "USAGE", "big")),
    );
  const show = (/** @type {number} */ bytes) => `${round(bytes / 2 ** 20)} MB`;
  compare("Its wasm memory, history included", {
    ours: wasm,
    peer: usage,
    peerName: "MEMORY USAGE",
    show,
  });

  await play(page, BUSY);
  await watchFrames(page, "with it and 50 busy clients");
  state("`LRANGE big 0 -1` in the console", duration(await time(() => play(page, "LRANGE big 0 -1"), { runs: 1 })));
}

/** @param {Page} page */
async function longInputs(page) {
  for (const scale of [1, 10]) {
    const lines = Array.from({ length: 10_000 * scale }, (_, index) => `> RPUSH key:${index % 10_000} a`);
    // A saved session is not paced, so this is the cost of the work alone.
    const opening = await time(() => play(page, `@session 1 seed 0 clock 0\n${lines.join("\n")}`), { runs: 1 });
    state(`Opening a session of ${lines.length.toLocaleString("en")} lines on 10,000 keys`, duration(opening));

    const pasting = await time(() => play(page, `## Paste\n${lines.join("\n")}`), { runs: 1 });
    state(`A paste of those lines, which is spread over 3 s to be watched`, duration(pasting));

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

/** @type {(page: Page, url: string) => Promise<void>} */
async function longLinks(page, url) {
  for (const count of [2000, 20_000]) {
    const value = (/** @type {number} */ index) => createHash("md5").update(`${index}`).digest("hex");
    const lines = Array.from({ length: count }, (_, index) => `> RPUSH q ${value(index)}`);
    const data = deflateSync(`@session 1 seed 0 clock 0\n${lines.join("\n")}\n> LLEN q`).toString("base64url");
    const open = async () => {
      await page.goto(`${url}#s=1.${data.length}.${data}`);
      await page.getByRole("log").getByText("LLEN q").waitFor();
    };
    const cost = await time(open, { runs: 3, prepare: () => page.goto("about:blank") });
    state(`Opening a link of ${round(data.length)} characters, from navigation`, duration(cost));
  }
}

/** @param {Page} page */
async function watchServed(page) {
  const server = await startServe();
  const program = await startQueueProgram(server.url);
  await page.goto(server.pageUrl);
  await page.locator('[data-group="job:*"]').waitFor();
  // It first replays what the server did before it opened.
  await page.waitForFunction(() => Date.now() - (document.querySelector("list-scope")?.engine?.now ?? 0) < 100);
  const [began, before] = [performance.now(), await program.commandsDone()];
  await watchFrames(page, "with a served queue on 10,000 keys");
  const rate = ((await program.commandsDone()) - before) / ((performance.now() - began) / 1000);
  state("Its commands a second meanwhile", round(rate));
  program.stop();
  await server.stop();
}

export async function measure() {
  const [host, browser] = await Promise.all([startHost(), chromium.launch({ executablePath: locateChromium() })]);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const gauge = await memoryGauge(page);
  await page.goto(`${host.url}/index.html`);
  await watchTenMillion(page, gauge);
  await longInputs(page);
  await longLinks(await browser.newPage(), `${host.url}/index.html`);
  await Promise.all(browser.contexts().map((context) => context.close()));
  await watchServed(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
  await browser.close();
  host.close();
}
