// [MINUTES=30] npm run soak [-- [elements] [session] [serve]]: fails unless memory levels off in long use.

import { chromium } from "@playwright/test";
import { buildSite } from "./build/site.js";
import { readChoice, readMinutes } from "./lib/arguments.js";
import { fail } from "./lib/commands.js";
import { memoryGauge } from "./lib/memory.js";
import { serve } from "./lib/serve.js";
import { locateChromium, setUpChromium } from "./setup/browsers.js";
import { elements } from "./soak/elements.js";
import { excesses, inWords } from "./soak/levels.js";
import { serving } from "./soak/serve.js";
import { session } from "./soak/session.js";

const TRIALS = {
  elements: () => onHostedPage(elements),
  session: () => onHostedPage(session),
  serve: () => serving(minutes),
};

const { profile, chosen } = readChoice("trial", Object.keys(TRIALS));
const minutes = readMinutes(30);
await setUpChromium();
await buildSite(profile);

/** @type {string[]} */
const faults = [];
for (const [name, trial] of Object.entries(TRIALS).filter(([name]) => chosen.includes(name))) {
  console.log(`\n== ${name} ==`);
  const samples = [];
  for await (const { moment, sample } of trial()) {
    samples.push(sample);
    console.log(`${moment}: ${inWords(sample)}`);
  }
  faults.push(...excesses(samples).map((excess) => `${name}: ${excess}`));
}
if (faults.length > 0) fail(faults.join("\n"));
console.log("\nEverything levelled off.");

/** @param {typeof session} trial */
async function* onHostedPage(trial) {
  const site = await serve({ port: 0 });
  const browser = await chromium.launch({ executablePath: locateChromium() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(`${trial.name}: ${error.stack}`));
  // A panic in the engine is caught, and only logged.
  page.on("console", (message) => message.type() === "error" && faults.push(`${trial.name}: ${message.text()}`));
  const measure = await memoryGauge(page);
  await page.goto(site.url ?? "");
  for await (const moment of trial(page, minutes)) yield { moment, sample: await measure() };
  await Promise.all([browser.close(), site.close()]);
}
