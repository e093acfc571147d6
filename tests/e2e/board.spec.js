// Where the diagram's cards stand, how large they are, and what is brought into view.

import { expect, test } from "./playground.js";
import { afterFrames } from "./waits.js";

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 375, height: 667 };

const card = ({ scope }, key) => scope.locator(`[data-key="${key}"]`);
const chips = (scope) => scope.locator('[data-shape="entry"]:not([data-leaving]) .chip');
const canvas = ({ scope }) => scope.locator(".canvas");
const manyLists = (count) =>
  Array.from({ length: count }, (_, n) => `RPUSH list-${"abcdefghi"[n]} a b c d e`).join("\n");

/** How many times as high as usual an element is drawn. */
const scaleOf = async (scope) => Math.round(((await chips(scope).first().boundingBox())?.height / 36) * 10) / 10;
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: "reduce" } });

test("a short list is large and in the middle, and is drawn smaller rather than folded", async ({ playground }) => {
  await playground.openEmpty();
  await playground.run("RPUSH q a b c d e f");
  const q = card(playground, "q");
  await expect.poll(() => scaleOf(q)).toBeGreaterThanOrEqual(1.5);
  const [node, room] = await Promise.all([q.locator(".casing").boundingBox(), canvas(playground).boundingBox()]);
  expect(Math.abs(middle(node)[0] - middle(room)[0])).toBeLessThan(5);
  expect(Math.abs(middle(node)[1] - middle(room)[1])).toBeLessThan(30);

  await playground.run(`RPUSH q ${[..."ghijklmnopqrstu"].join(" ")}`);
  await expect(chips(q)).toHaveCount(21);
  await expect.poll(() => scaleOf(q)).toBe(1);
});

test("on a phone, a lesson's three nodes shrink to be in sight together", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#lesson=full-nodes");
  const q = card(playground, "q");
  await expect(chips(q)).toHaveCount(10);
  await expect(q).toBeInViewport({ ratio: 0.99 });
});

test("with `fit`, a short list stays small, and its card low", async ({ playground }) => {
  await playground.embed("<list-scope fit></list-scope>");
  await playground.run("RPUSH q a b\nRPUSH r c");
  await expect.poll(() => scaleOf(card(playground, "r"))).toBe(1);
  expect((await canvas(playground).boundingBox()).height).toBeLessThan(230);
});

test("keys that exchange elements stand side by side", async ({ playground }) => {
  await playground.openEmpty();
  await playground.run(`RPUSH jobs a b\n${manyLists(4)}\nLMOVE jobs working LEFT RIGHT`);
  await expect(chips(card(playground, "working"))).toHaveCount(1);
  const [jobs, working] = await Promise.all(["jobs", "working"].map((key) => card(playground, key).boundingBox()));
  expect(working.y).toBe(jobs.y);
  expect(working.x - jobs.x - jobs.width).toBeCloseTo(12, 0);
  await expect(card(playground, "working")).toBeInViewport({ ratio: 0.99 });
});

test("on a phone, two short lists stand side by side", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await playground.openEmpty();
  await playground.run("RPUSH jobs job-1 job-2\nLMOVE jobs working LEFT RIGHT");
  await expect(chips(card(playground, "working"))).toHaveCount(1);
  const [jobs, working] = await Promise.all(["jobs", "working"].map((key) => card(playground, key).boundingBox()));
  expect(working.y).toBe(jobs.y);
});

test("the key of a new simulated client comes into view", async ({ playground }) => {
  await playground.openEmpty();
  await playground.runAtOnce(`${manyLists(9)}\nLLEN list-a`);
  await expect(card(playground, "list-a")).toBeInViewport();
  await playground.run("@client producer\nRPUSH jobs x\nsleep 1s\n@end");
  await expect(card(playground, "jobs")).toBeInViewport();
});

test("no card changes its place, size or scale while a queue fills and drains", async ({ playground, page }) => {
  await page.clock.install();
  await playground.embed('<list-scope panels="diagram"></list-scope>');
  const burst = "@client producer\nRPUSH jobs a b c d e f g h i j k l m n o p q r s t\nsleep 9s\n@end";
  const workers = "@client worker x2\njob = BLMOVE jobs working LEFT RIGHT 0\nwork 400ms\nLREM working 1 {job}\n@end";
  await playground.run(`${burst}\n${workers}`);
  await expect(card(playground, "working")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  const [layouts, facts] = [new Set(), new Set()];
  for (let step = 0; step < 30; step++) {
    await page.clock.fastForward(700);
    const [layout, fact] = await playground.scope.locator(".diagram").evaluate((diagram) => {
      const boxes = [...diagram.querySelectorAll(".key-card, .key-picture")].map((box) => box.getBoundingClientRect());
      return [JSON.stringify([diagram.style.cssText, boxes]), diagram.querySelector(".key-facts").textContent];
    });
    layouts.add(layout);
    facts.add(fact);
  }
  expect([...facts].join()).toMatch(/1\d entries/);
  expect([...facts].join()).toMatch(/2 clients waiting/);
  expect([...layouts]).toHaveLength(1);
});

test("a flight passes behind a card's title", async ({ playground, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 375, height: 900 });
  await page.clock.install();
  await playground.embed('<list-scope panels="diagram"></list-scope>');
  await playground.run("RPUSH jobs a b c d e f\nRPUSH working g");
  await expect(chips(card(playground, "working"))).toHaveCount(1);
  await page.clock.pauseAt(Date.now() + 60_000);
  await playground.call("LMOVE", "jobs", "working", "LEFT", "LEFT");
  const topmost = new Set();
  for (let step = 0; step < 25; step++) {
    await page.clock.runFor(17);
    const found = await card(playground, "working").evaluate((card) => {
      const root = card.getRootNode();
      const [flight, name] = [root.querySelector('[data-shape="flight"] .chip'), card.querySelector(".key-name")];
      if (!flight) return undefined;
      flight.style.pointerEvents = "all";
      const { x, y, width, height } = flight.getBoundingClientRect();
      const stack = root.elementsFromPoint(x + width / 2, y + height / 2);
      const top = stack.indexOf(name) < stack.indexOf(flight) ? "name" : "flight";
      return stack.includes(name) && stack.includes(flight) ? top : undefined;
    });
    if (found) topmost.add(found);
  }
  expect([...topmost]).toEqual(["name"]);
});

test("a command that only reads brings its key into view, and the host page stays still", async ({
  playground,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await playground.embed(`<list-scope panels="diagram"></list-scope>${"<p>Text</p>".repeat(50)}`);
  await playground.runAtOnce(`SET greeting hello\n${manyLists(6)}`);
  await expect(card(playground, "list-f")).toBeInViewport({ ratio: 0.99 });
  await expect(card(playground, "greeting")).not.toBeInViewport();
  await playground.run("GET greeting");
  await expect(card(playground, "greeting")).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("in a card that is taller than the diagram, the end that changed comes into view", async ({
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 200 });
  await page.route("**/low.css", (route) =>
    route.fulfill({ contentType: "text/css", body: "list-scope { --ls-height: 180px }" }),
  );
  await playground.embed('<link rel="stylesheet" href="low.css"><list-scope panels="diagram"></list-scope>');
  await playground.run("CONFIG SET list-max-listpack-size 4\nRPUSH q a b c d e f g h i j k l m n o p");
  await expect(chips(card(playground, "q")).last()).toBeInViewport({ ratio: 0.99 });
  await expect(chips(card(playground, "q")).first()).not.toBeInViewport({ ratio: 0.5 });
  await playground.run("LSET q 0 z");
  await expect(card(playground, "q").locator('[data-shape="entry"][data-index="0"]')).toBeInViewport({ ratio: 0.99 });
});

test("a reader who has scrolled is left alone until they press something", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await playground.openEmpty();
  await playground.runAtOnce(manyLists(6));
  await expect(card(playground, "list-f")).toBeInViewport();
  await canvas(playground).hover();
  await page.mouse.wheel(0, -5000);
  await expect(card(playground, "list-a")).toBeInViewport();

  await playground.run("RPUSH list-f y");
  await expect(card(playground, "list-f")).toContainText("6 entries");
  await afterFrames(page);
  await expect(card(playground, "list-f")).not.toBeInViewport();
  await playground.type("RPUSH list-f z");
  await expect(card(playground, "list-f")).toBeInViewport();
});

for (const command of ["MOVE list-a 1", "SWAPDB 0 1"]) {
  test(`after ${command}, the new card is in view and the old one has gone`, async ({ playground, page }) => {
    await page.setViewportSize(PHONE);
    await page.clock.install();
    await playground.openEmpty();
    await playground.runAtOnce(manyLists(4));
    await expect(card(playground, "list-d")).toBeInViewport();
    // Held, so that no card can linger and then go by itself.
    await page.clock.pauseAt(Date.now() + 60_000);
    await playground.type(command);
    await page.clock.runFor(1000);
    await expect(playground.scope.locator(".key-card")).toHaveCount(4);
    await expect(playground.scope.locator(".key-card:has(.key-database)").last()).toBeInViewport();
  });
}

test("on a phone, opened bytes come into view, and then the bits of the part that is tapped", async ({
  playground,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await playground.openEmpty();
  await playground.run("RPUSH q one two three four five six");
  await card(playground, "q").locator(".value").last().click();
  await expect(playground.scope.locator("[data-enlarged]")).toBeInViewport({ ratio: 0.99 });
  await playground.button("header").click();
  await expect(playground.scope.locator(".bits")).toBeInViewport({ ratio: 0.9 });
});

test("on a phone, tables of long texts fit their cards", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await playground.openEmpty();
  const long = "x".repeat(80);
  const commands = { h: `HSET h ${long} ${long}`, s: `SADD s ${long} b c d`, z: `ZADD z 1.2345678901234e300 ${long}` };
  for (const [key, command] of Object.entries(commands)) {
    await playground.run(command);
    await expect(chips(card(playground, key)).first()).toBeVisible();
    const [table, { x, width }] = await Promise.all(
      [".casing", ".key-picture"].map((part) => card(playground, key).locator(part).boundingBox()),
    );
    expect(table.x + table.width).toBeLessThanOrEqual(x + width + 1);
  }
  expect(await canvas(playground).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a caption gets the room that it takes, in whatever font", async ({ playground, page }) => {
  await page.route("**/wide.css", (route) =>
    route.fulfill({ contentType: "text/css", body: "list-scope { --ls-font: monospace }" }),
  );
  await playground.embed('<link rel="stylesheet" href="wide.css"><list-scope fit></list-scope>');
  await playground.run("ZADD z 1 a");
  await expect(chips(card(playground, "z"))).toHaveCount(1);
  const [caption, lens] = await Promise.all(
    [".caption", ".lens"].map((part) => playground.scope.locator(`[data-shape="node"] ${part}`).boundingBox()),
  );
  const gap = lens.x - caption.x - caption.width;
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(20);
});
