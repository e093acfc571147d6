// How well a page keeps its frame rate.

import { round, state } from "./report.js";

/** A frame that comes later than this after the one before is late. */
const LATE_MS = 25;

/**
 * Watches 600 frames.
 * @param {import("@playwright/test").Page} page
 * @param {string} circumstances
 */
export async function watchFrames(page, circumstances) {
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
  const onPace = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
  state(`Frames on pace ${circumstances}`, `${round(onPace * 100)}%`);
  state("The longest task meanwhile", longest > 0 ? `${round(longest)} ms` : "under 50 ms");
}
