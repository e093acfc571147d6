// With nothing due and nothing moving, or out of sight, there are no frames, timers or animations.

import { expect, test } from "./playground.js";
import { afterRequests } from "./waits.js";

const BUSY = `@client p
  sleep 20..60ms
  RPUSH q job-{n}
@end
@client w
  job = BLPOP q 0
  work 40ms
@end
SET token a EX 500
mail> BLPOP mail 500`;
const BLOCK = `<list-scope><pre>${BUSY}</pre></list-scope>`;

/** Those that are under way. */
const downloads = new Set();

test.beforeEach(({ page }) => {
  downloads.clear();
  page.on("request", (request) => request.method() === "GET" && downloads.add(request));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => downloads.delete(request));
  return page.addInitScript(countWork);
});

/** Gives the page `workSinceReset()`: what has been asked for since `resetWork()`, and what is pending. */
function countWork() {
  const pending = new Set();
  let requests = 0;
  for (const [kind, start, stop] of [
    ["frame", "requestAnimationFrame", "cancelAnimationFrame"],
    ["timer", "setTimeout", "clearTimeout"],
    ["interval", "setInterval", "clearInterval"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = realStart((time) => {
        if (kind !== "interval") pending.delete(kind + id);
        callback(time);
      }, delay);
      requests++;
      pending.add(kind + id);
      return id;
    };
    window[stop] = (id) => pending.delete(kind + id) && realStop(id);
  }
  window.resetWork = () => {
    requests = 0;
  };
  window.workSinceReset = () => {
    const roots = [document, ...Array.from(document.querySelectorAll("list-scope"), (each) => each.shadowRoot)];
    const animations = roots.flatMap((root) => root.getAnimations()).filter((each) => each.playState === "running");
    return requests + pending.size + animations.length;
  };
}

/** With no frame, timer, animation or download left, nothing can wake the page, however long it is watched. */
async function workAfter(page, change = () => {}) {
  await page.evaluate(() => window.resetWork());
  const busyAtFirst = downloads.size;
  await page.evaluate(change);
  await afterRequests(page);
  return busyAtFirst + downloads.size + (await page.evaluate(() => window.workSinceReset()));
}

const work = (page) => expect.poll(() => workAfter(page), { intervals: [100] });

const workAfterChange = (page) => workAfter(page, () => document.documentElement.toggleAttribute("data-scrolled"));

async function embedBusy({ page, playground }, rest = "") {
  await playground.embed(BLOCK + rest);
  await playground.run("");
  await expect(playground.sim("w")).toBeVisible();
  await work(page).toBeGreaterThan(0);
}

test("idle, with a wait without end, a stream, open bytes and lanes", async ({ page, playground }) => {
  await playground.open();
  await playground.runAtOnce(`## Idle
@fill q 3000
XADD s 1-1 f v
XGROUP CREATE s g 0
XREADGROUP GROUP g c STREAMS s >
w> BLPOP other 0`);
  await playground.button("Bytes").first().click();
  await playground.openLanes();
  await work(page).toBe(0);
});

test("idle, in a lesson", async ({ page, playground }) => {
  await page.goto("./#lesson=two-ends");
  await playground.button("Next").click();
  await expect(playground.replies.first()).toBeVisible();
  await work(page).toBe(0);
});

test("paused, and in the past", async ({ page, playground }) => {
  await embedBusy({ page, playground });
  // The card of an emptied queue would be due to leave, a minute later.
  await playground.runAtOnce("@fill q 1000");
  await playground.openPanel("Timeline");
  await playground.button("Pause").click();
  await work(page).toBe(0);
  await playground.button("Step back").click();
  await work(page).toBe(0);
});

test("off screen, whatever a program or the page does, until it is back", async ({ page, playground }) => {
  await embedBusy({ page, playground }, "<p>Text</p>".repeat(100));
  await page.locator("body > p").last().scrollIntoViewIfNeeded();
  await work(page).toBe(0);
  await playground.call("SET", "other", "a", "EX", 500);
  await work(page).toBe(0);
  expect(await workAfterChange(page)).toBe(0);
  await playground.scope.scrollIntoViewIfNeeded();
  await work(page).toBeGreaterThan(0);
});

test("behind a lab that has finished", async ({ page, playground }) => {
  await playground.openEmpty();
  await playground.runAtOnce(BUSY);
  await playground.openLab("Size my list");
  await expect(page.locator(".lab")).toHaveAttribute("data-state", "done", { timeout: 60_000 });
  await work(page).toBe(0);
});

test("in a hidden tab", async ({ page, playground }) => {
  await embedBusy({ page, playground });
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await work(page).toBe(0);
});

test("removed, from a page that keeps changing", async ({ page, playground }) => {
  await embedBusy({ page, playground });
  await playground.scope.evaluate((element) => element.remove());
  await work(page).toBe(0);
  expect(await workAfterChange(page)).toBe(0);
});
