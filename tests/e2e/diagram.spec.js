import { expect, test } from "@playwright/test";

const SMALL_NODES = "> CONFIG SET list-max-listpack-size 4";

/** Plays lines on the page's element, as if pasted. */
function run(page, ...lines) {
  return page.locator("list-scope").evaluate((element, text) => element.run(text), lines.join("\n"));
}

const card = (page, key) => page.locator(`[data-key="${key}"]`);
const shapes = (scope, kind) => scope.locator(`[data-shape="${kind}"]:not([data-leaving])`);
const values = (scope) => shapes(scope, "entry").locator(".value");
const waiters = (scope) => shapes(scope, "waiter").and(scope.locator('[data-variant="waiting"]'));

/** One data attribute of each of some shapes. */
function data(locator, name) {
  return locator.evaluateAll((elements, name) => elements.map((element) => element.dataset[name]), name);
}

/** The entries' texts, grouped by the node whose frame they stand in. */
function nodesAsDrawn(scope) {
  return scope.evaluate((card) => {
    const all = (kind) => [...card.querySelectorAll(`[data-shape="${kind}"]:not([data-leaving])`)];
    const holds = (node, entry) => {
      const [outer, inner] = [node, entry].map((shape) => shape.querySelector("rect").getBoundingClientRect());
      return (
        inner.left > outer.left && inner.right < outer.right && inner.top > outer.top && inner.bottom < outer.bottom
      );
    };
    const textOf = (entry) => entry.querySelector(".value").textContent;
    return all("node").map((node) => all("entry").flatMap((entry) => (holds(node, entry) ? [textOf(entry)] : [])));
  });
}

/** Starts to note every text that `selector` matches, however briefly, and returns a function that lists them. */
async function watch(page, selector) {
  const seen = await page.locator(".diagram").evaluateHandle((diagram, selector) => {
    const texts = new Set();
    new MutationObserver(() => {
      for (const element of diagram.querySelectorAll(selector)) texts.add(element.textContent.trim());
    }).observe(diagram, { childList: true, characterData: true, subtree: true });
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts]);
}

const watchFlights = (page) => watch(page, '[data-shape="flight"]');

test.beforeEach(async ({ page }) => {
  page.on("pageerror", (error) => {
    throw error;
  });
  // The clock runs as usual, but a test can skip a wait.
  await page.clock.install();
  await page.goto("./");
  await page.locator("list-scope").evaluate((element) => element.ready);
  await run(page, "## An empty server");
});

test("an empty server invites a first push", async ({ page }) => {
  await expect(page.locator(".diagram-empty")).toContainText("RPUSH");
  await run(page, "> RPUSH q a");
  await expect(page.locator(".diagram-empty")).toHaveCount(0);
});

test("a list shows its entries in order, with their indexes and types", async ({ page }) => {
  await run(page, '> RPUSH q a 42 "New York"', '> LPUSH q первое 第二 "🎉" "" "\\x00\\xff" "<b>"');
  const q = card(page, "q");
  await expect(values(q)).toHaveText(["<b>", "\\x00\\xff", '""', "🎉", "第二", "первое", "a", "42", "New York"]);
  expect(await data(shapes(q, "entry"), "index")).toEqual([..."012345678"]);
  await expect(q.locator('[data-variant="integer"] .value')).toHaveText(["42"]);
  await expect(q.getByRole("img")).toHaveAccessibleName(/^A listpack of 9 entries in 1 node\. From head to tail: <b>,/);
});

test("a listpack becomes a quicklist, and a listpack again", async ({ page }) => {
  const q = card(page, "q");
  await run(page, SMALL_NODES, "> RPUSH q a b c d", "> RPUSH q e");
  await expect(q.locator(".key-badge")).toHaveText("quicklist");
  await expect.poll(() => nodesAsDrawn(q)).toEqual([[..."abcd"], ["e"]]);
  await expect(shapes(q, "node").locator(".caption")).toHaveText(["4/4 · 19 B", "1/4 · 10 B"]);

  await run(page, "> LPOP q 4");
  await expect(q.locator(".key-badge")).toHaveText("listpack");
  await expect.poll(() => nodesAsDrawn(q)).toEqual([["e"]]);
});

test("an insert into a full node splits it, and the entries keep their elements", async ({ page }) => {
  const jobs = card(page, "jobs");
  await run(page, SMALL_NODES, "> RPUSH jobs a b c d e 42 1000 h i j");
  const moved = await shapes(jobs, "entry").filter({ hasText: "1000" }).elementHandle();
  const notes = await watch(page, '[data-shape="note"]');
  await run(page, "> LINSERT jobs AFTER 42 rush");
  await expect.poll(notes).toContain("split from one");
  await expect.poll(() => nodesAsDrawn(jobs)).toEqual([[..."abcd"], ["e", "42"], ["rush", "1000", "h"], [..."ij"]]);
  expect(await moved.evaluate((entry) => [entry.isConnected, entry.dataset.index])).toEqual([true, "7"]);
});

test("an oversized element gets a plain node", async ({ page }) => {
  await run(page, "> RPUSH q a", "@fill q 1 9000");
  await expect.poll(() => data(shapes(card(page, "q"), "node"), "variant")).toEqual(["packed", "plain"]);
});

test("a list is drawn while it is still being filled", async ({ page }) => {
  void run(page, "@fill q 10000000").catch(() => {});
  await expect(shapes(card(page, "q"), "node").first()).toBeVisible();
  expect(await card(page, "q").locator(".key-facts").textContent()).not.toContain("10,000,000");
});

for (const width of [1440, 360]) {
  test(`at ${width} px, a long list keeps its ends and the latest change, and accounts for the rest`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const q = card(page, "q");
    await run(page, "@fill q 200000");
    await run(page, "> LSET q 123456 here");
    await expect(values(q).filter({ hasText: "here" })).toHaveCount(1);

    const indexes = (await data(shapes(q, "entry"), "index")).map(Number);
    const folded = (await data(shapes(q, "fold"), "count")).map(Number);
    expect(indexes).toEqual(expect.arrayContaining([0, 123456, 199999]));
    expect(folded.reduce((sum, count) => sum + count, indexes.length)).toBe(200000);
    await expect.poll(() => q.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
  });
}

test("a push flies to the first waiter, and the second moves up", async ({ page }) => {
  const mail = card(page, "mail");
  await run(page, "w1> BLPOP mail 0", "w2> BLPOP mail 60");
  await expect(waiters(mail).locator(".name")).toHaveText(["w1", "w2"]);
  await expect(waiters(mail).locator(".status")).toHaveText(["no timeout", /^\d\d\.\d s left$/]);

  const flown = await watchFlights(page);
  const statuses = await watch(page, ".status");
  await run(page, "> RPUSH mail hello");
  await expect.poll(statuses).toContain("got hello");
  await expect(shapes(mail, "waiter").locator(".name")).toHaveText(["w2"]);
  await expect(waiters(mail)).toContainText("1st");
  expect(await flown()).toEqual(["hello"]);
});

test("a client that is served and blocks again is drawn once", async ({ page }) => {
  await run(page, "@client w", "  BLPOP mail 0", "@end");
  await expect(waiters(page)).toHaveCount(1);
  const [statuses, extras] = [
    await watch(page, ".status"),
    await watch(page, '[data-shape="waiter"] ~ [data-shape="waiter"], [data-variant="crowd"]'),
  ];
  await run(page, "> RPUSH mail hello");
  await expect.poll(statuses).toContain("got hello");
  await expect(waiters(page).locator(".status")).toHaveText(["no timeout"]);
  expect(await extras()).toEqual([]);
});

test("a timeout is shown", async ({ page }) => {
  const statuses = await watch(page, ".status");
  await run(page, "w> BLPOP mail 0.5");
  await expect.poll(statuses).toContain("timed out");
  await page.clock.fastForward(2000);
  await expect(shapes(page, "waiter")).toHaveCount(0);
});

test("a crowd of waiters is counted, not drawn", async ({ page }) => {
  const jobs = card(page, "jobs");
  await run(page, "@client w x1000", "  BLPOP jobs 0", "@end");
  await expect(jobs).toContainText("1,000 clients waiting");
  const counted = async () => Number((await data(shapes(jobs, "fold"), "count"))[0]) + (await waiters(jobs).count());
  await expect.poll(counted).toBe(1000);
});

for (const [reducedMotion, flights] of Object.entries({ "no-preference": ["a"], reduce: [] })) {
  test(`a moved element changes lists (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const flown = await watchFlights(page);
    await run(page, "> RPUSH from a b", "> LMOVE from to LEFT RIGHT");
    await expect(values(card(page, "to"))).toHaveText(["a"]);
    await expect(values(card(page, "from"))).toHaveText(["b"]);
    expect(await flown()).toEqual(flights);
  });
}

test("a vanished key lingers at its height, then goes", async ({ page }) => {
  const q = card(page, "q");
  await run(page, "> RPUSH q a");
  await expect(values(q)).toHaveText(["a"]);
  const { height } = await q.boundingBox();
  await run(page, "> LPOP q");
  await expect(q).toContainText("no such key");
  expect((await q.boundingBox()).height).toBe(height);
  await page.clock.fastForward(6000);
  await expect(q).toHaveCount(0);
});

test("a key counts down to its expiry, and is seen to expire", async ({ page }) => {
  const [countdown, commands] = [await watch(page, ".key-expiry"), await watch(page, ".key-command")];
  await run(page, "> RPUSH q a", "> EXPIRE q 60");
  await expect.poll(async () => (await countdown()).length).toBeGreaterThan(2);
  await run(page, "> PEXPIRE q 100");
  await expect.poll(commands).toContain("expired");
  await expect(values(card(page, "q"))).toHaveCount(0);
});

test("a fill is named as it was typed", async ({ page }) => {
  await run(page, "@fill q 5");
  await expect(page.locator(".key-command")).toHaveText("@fill");
});

test("a key that comes with its content is drawn whole", async ({ page }) => {
  await run(page, "> RPUSH q 3 1 2", "> RPUSH sorted old", "> SORT q STORE sorted", "> RENAME q moved");
  await expect(values(card(page, "sorted"))).toHaveText([..."123"]);
  await expect(values(card(page, "moved"))).toHaveText([..."312"]);
  await expect(values(card(page, "q"))).toHaveCount(0);
});

test("among hundreds of keys, a typed one comes into view", async ({ page }) => {
  await page.locator("list-scope").evaluate(async ({ engine }) => {
    const client = engine.connect();
    for (let n = 0; n < 300; n++) await client.call("RPUSH", `key:${n}`, n);
  });
  await expect(page.locator(".diagram-overview")).toContainText("300 keys");
  await run(page, "> RPUSH key:299 x");
  await expect(values(card(page, "key:299"))).toHaveText(["299", "x"]);
  await expect(card(page, "key:299")).toBeInViewport({ ratio: 0.99 });
});
