// The cards of hashes, sets and sorted sets, and what is said of their commands.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const DELAYED = "ZADD z 30 report 10 email 20 invoice";
const LONG = "x".repeat(65);

const card = ({ scope }, key) => scope.locator(`[data-key="${key}"]`);
const rows = (playground, key) => card(playground, key).locator('[data-shape="entry"]:not([data-leaving])');
const titles = (playground, key) => rows(playground, key).locator("title");
const chosen = ({ scope }) => scope.locator('[data-shape="entry"][data-chosen] title');
const enlarged = ({ scope }) => scope.locator("[data-enlarged] .part-name");

test.beforeEach(({ playground }) => playground.openEmpty());

test("each type shows its rows in Redis's order, and says them", async ({ playground }) => {
  await playground.runAtOnce(`SADD s 7 -3 1000\n${DELAYED}\nHSET h name <b>ada</b> visits 42`);
  const expected = {
    s: [["-3", "7", "1000"], "A set of 3 members, stored as an intset."],
    z: [["email: 10", "invoice: 20", "report: 30"], "A sorted set of 3 members, stored as a listpack."],
    h: [["name: <b>ada</b>", "visits: 42"], "A hash of 2 fields, stored as a listpack."],
  };
  for (const [key, [texts, summary]] of Object.entries(expected)) {
    await card(playground, key).scrollIntoViewIfNeeded();
    await expect(titles(playground, key)).toHaveText(texts);
    await expect(card(playground, key).getByRole("img")).toHaveAccessibleName(
      `${summary} Its rows: ${texts.join(", ")}.`,
    );
    await expect(card(playground, key).locator(".key-facts")).toContainText(
      `· ${await playground.call("MEMORY", "USAGE", key)} B`,
    );
  }
});

test("a row that gets another score moves to its rank, and a rewind puts it back", async ({ playground }) => {
  await playground.run(DELAYED);
  const report = await rows(playground, "z").filter({ hasText: "report" }).elementHandle();
  await playground.type("ZADD z 1 report");
  await expect(titles(playground, "z")).toHaveText(["report: 1", "email: 10", "invoice: 20"]);
  expect(await report.evaluate((row) => [row.isConnected, row.dataset.index])).toEqual([true, "0"]);
  await playground.button("Step back").click();
  await expect(titles(playground, "z")).toHaveText(["email: 10", "invoice: 20", "report: 30"]);
});

test("a set reads from left to right, line by line", async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 375, height: 667 });
  await playground.run("SADD s 5 4 3 2 1");
  await expect(rows(playground, "s")).toHaveCount(5);
  const boxes = await Promise.all((await rows(playground, "s").all()).map((row) => row.boundingBox()));
  expect(boxes.at(-1).y).toBeGreaterThan(boxes[0].y);
  expect(boxes.toSorted((one, other) => one.y - other.y || one.x - other.x)).toEqual(boxes);
});

test("a read turns to its rows, and lights up only those", async ({ playground }) => {
  // More than a page, but too few to count as a burst, which is not animated.
  await playground.run(`ZADD z ${Array.from({ length: 12 }, (_, rank) => `${rank} m${rank}`).join(" ")}`);
  await expect(titles(playground, "z").first()).not.toHaveText("m0: 0");
  const lit = card(playground, "z").locator('[data-shape="entry"][data-emphasis="fresh"] title');
  await playground.type("ZRANGE z 1 2 BYSCORE");
  await expect(lit).toHaveText(["m1: 1", "m2: 2"]);
  await expect(card(playground, "z").locator('[data-shape="note"]')).toHaveText("read, and kept");
  await playground.type("ZSCORE z m11");
  await expect(lit).toHaveText(["m11: 11"]);
});

test("the cost meter gives no figures for them", async ({ playground }) => {
  await playground.run("HSET h a 1\nCOPY h g");
  await expect(playground.explanation).toContainText("It copied");
  await expect(playground.explanation.locator(".cost")).toHaveCount(0);
});

test("long names that are cut alike get a row each", async ({ playground }) => {
  await playground.run(`SADD s ${"x".repeat(200)}1 ${"x".repeat(200)}2`);
  await expect(rows(playground, "s")).toHaveCount(2);
});

/** A scene, and a command that moves `email`. */
const FLIGHTS = {
  "to a list, pushed last": [`> ${DELAYED}`, `EVAL "redis.call('ZREM','z','email') redis.call('RPUSH','l','email')" 0`],
  "to a list, pushed first": [
    `> ${DELAYED}`,
    `EVAL "redis.call('RPUSH','l','email') redis.call('ZREM','z','email')" 0`,
  ],
  "to another set": ["SADD a email b", "SMOVE a c email"],
  "to a waiter": ["w> BZPOPMIN z 0", "ZADD z 1 email"],
};

test("a member flies to where one step takes it", async ({ playground }) => {
  for (const [name, [scene, command]] of Object.entries(FLIGHTS)) {
    await playground.runAtOnce(`## ${name}\n${scene}`);
    const flown = await playground.scope.locator(".diagram-flights").evaluateHandle((flights) => {
      const seen = new Set();
      new MutationObserver(() => seen.add(flights.textContent.trim())).observe(flights, { childList: true });
      return seen;
    });
    await playground.type(command);
    await expect.poll(() => flown.evaluate((seen) => seen.has("email")), name).toBe(true);
  }
});

test("the keyboard goes down to the bytes that Redis holds", async ({ page, playground }) => {
  await playground.run(DELAYED);
  await playground.scope.getByRole("group", { name: /^Table/ }).press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(enlarged(playground)).toHaveText('member "invoice"');
  await enlarged(playground).press("ArrowRight");
  await expect(enlarged(playground)).toHaveText("score 20");
  await expect(chosen(playground)).toHaveText("invoice: 20");
  await playground.call("CONFIG", "SET", "rdbcompression", "no");

  const expectBytesOfDump = async (key) => {
    const dump = await playground.scope.evaluate(
      async ({ engine }, key) => [...(await engine.connect().callBytes("DUMP", key))],
      key,
    );
    // A type and a length come before them, and a version and a checksum after.
    const held = dump.slice(2, -10).map((byte) => byte.toString(16).padStart(2, "0"));
    await expect(card(playground, key).locator(".byte")).toHaveText(held);
  };
  await expectBytesOfDump("z");
  await playground.runAtOnce("## An intset\nSADD s 7 -3 1000");
  await playground.button("Bytes").click();
  await expect(playground.scope.locator(".bits")).toContainText("These 2 bytes, lowest first, hold the number 1000");
  await expectBytesOfDump("s");
});

test("a long intset's bytes come a page at a time", async ({ playground }) => {
  await playground.call("SADD", "s", ...Array.from({ length: 300 }, (_, number) => number));
  await playground.button("Bytes").click();
  await playground.scope.getByRole("group", { name: /^Table/ }).press("Home");
  const shown = await playground.scope.locator(".byte-part[data-place]").count();
  await playground.button(/entries ›/).click();
  await expect(enlarged(playground)).toHaveText(`member ${shown}`);
});

test("a page of a hash's bytes never parts a field from its value", async ({ playground }) => {
  await playground.call("HSET", "h", ...Array.from({ length: 200 }, (_, at) => [`field${at}`, `value-${at}`]).flat());
  await playground.button("Bytes").click();
  await playground.scope.getByRole("group", { name: /^Table/ }).press("End");
  const names = playground.scope.locator(".byte-part[data-place] .part-name");
  await expect(names.last()).toHaveText('value "value-199"');
  await expect(names.first()).toHaveText(/^field/);
});

test("a conversion is noted, closes the bytes, and makes the memory an estimate", async ({ playground }) => {
  await playground.run("HSET h a 1");
  await playground.button("Bytes").click();
  await expect(card(playground, "h").locator('[data-shape="node"] .caption')).toHaveText("1/512 · 12 B");
  await playground.type(`HSET h b ${LONG}`);
  await expect(card(playground, "h").locator('[data-shape="note"]')).toHaveText("over 64 B long: now a hashtable");
  await expect(card(playground, "h").locator(".inside, [data-level]")).toHaveCount(0);
  await playground.type("HDEL h b");
  await expect(card(playground, "h").locator(".key-heading")).toContainText(/hashtable\s+hash of 1 field · .*estimate/);
});

test("of a large table only a page is drawn, and any row can be reached", async ({ playground }) => {
  await playground.call("ZADD", "z", ...Array.from({ length: 20_000 }, (_, rank) => [rank, `m${rank}`]).flat());
  await expect(titles(playground, "z").first()).toHaveText(/^m\d+/);
  const size = await rows(playground, "z").count();
  expect(size).toBeLessThan(30);
  const slider = playground.scope.getByRole("slider", { name: "Place in the table" });
  await slider.press("Home");
  await playground.button("Next rows").click();
  await expect(titles(playground, "z").first()).toHaveText(`m${size}: ${size}`);
  await slider.press("End");
  await expect(chosen(playground)).toHaveText("m19999: 19999");
  await expect(rows(playground, "z")).toHaveCount(size);

  const field = playground.scope.getByRole("textbox", { name: "Go to name" });
  await field.fill("m777");
  await field.press("Enter");
  await expect(chosen(playground)).toHaveText("m777: 777");
  // What others do does not take the choice away from its member.
  await playground.run("@client other\n  rounds 1\n  ZPOPMIN z 5\n  ZADD z 15000.5 m777\n@end\n@wait 10");
  await expect(chosen(playground)).toHaveText("m777: 15000.5");
});

/** A transcript, and all that may be said of its last line. */
const EXPLAINED = [
  ["HSET h a 1", "There was no h, so it made a new hash. It added the field a to h."],
  ["HSET h a 1\nHSET h a 2 a 3 b 1 c 1", "It added 2 fields to h. It set the value of the field a in h."],
  ["HSET h a 1\nHSETNX h a 2", "The condition on which fields exist did not hold, so nothing was set."],
  ["HSET h a 1\nHDEL h a b", "It removed the field a from h. That left h empty, so the key is gone."],
  ["HSET h a 1\nHDEL h b", "The key exists, but holds nothing that matches."],
  ["HSET h a 1 b 2\nHGETALL h", "It read 2 rows of h."],
  ["HGET h a", "There is no such key. A missing key counts as an empty one."],
  ["HSET h a 1\nHGET h a", /^It looked for that name in h, and found it. A listpack has no index/],
  [`HSET h a ${LONG}\nHMGET h a b`, /^It looked for 2 names in h, and found 1. A hashtable leads straight/],
  [
    `HSET h a 1\nHSET h a ${LONG}`,
    /no text over 64 B, and this one has 65 B, so h became a hashtable.*not change back/,
  ],
  ["SADD s 1\nSISMEMBER s 2", /^It looked for that name in s, and did not find it. An intset is in order/],
  ["SADD s 1\nSADD s 1", "The set had every one of those already, so no member was added."],
  ["SADD s 1\nSADD s a", "It added the member a to s. An intset holds only integers, so s became a listpack."],
  [
    "CONFIG SET set-max-intset-entries 2\nSADD s 1 2\nSADD s 3",
    /As an intset, a set holds at most 2 members.*more memory.$/,
  ],
  ["SADD s a b\nSPOP s", /^Chance decides what it gets from s. It removed the member [ab] from s.$/],
  ["SADD s a b\nSADD t c\nSMOVE s t a", "It removed the member a from s. It added the member a to t."],
  ["SADD s a b\nSINTERSTORE u s s", "It worked out the intersection of 2 keys. It stored a new value at u."],
  [`${DELAYED}\nZADD z 15 a`, /^It added the member a to z. Its score, 15, puts it at rank 1,/],
  [`${DELAYED}\nZADD z 15 a 1 b`, "It added 2 members to z."],
  [
    `${DELAYED}\nZINCRBY z 25 email`,
    /^It set the score of the member email in z. .*35, moves it from rank 0 to rank 2.$/,
  ],
  [`${DELAYED}\nZADD z 11 email`, /11, leaves it at rank 0.$/],
  [`${DELAYED}\nZADD z GT 1 email`, /^No score changed/],
  [`${DELAYED}\nZRANGE z 5 9`, "It found nothing in that part of z."],
  ["a> BZMPOP 0 1 z MIN COUNT 2\n> ZADD z 1 x 2 y 3 z", /it took 2 members.$/],
  [`${DELAYED}\nZCOUNT z 15 +inf`, "z has 2 members in that range."],
  [`${DELAYED}\nZREMRANGEBYSCORE z 0 20`, "It removed 2 members from z."],
  [`${DELAYED}\nZPOPMAX z`, "It took report, which had the highest score in z."],
  [`${DELAYED}\nZPOPMIN z 9`, "It took 3 members from z, lowest score first. That left z empty, so the key is gone."],
  [`${DELAYED}\nSORT z ALPHA`, /SORT reads a sorted set only as a skiplist, so z became a skiplist/],
  [`ZADD z 1 ${LONG}\nZSCORE z a`, /Beside the skiplist, a hashtable/],
  ["a> BZPOPMIN z 0\nb> BZPOPMIN z 0", /^There was no member to take from z.*in line behind one other/],
  ["a> BZPOPMIN z 0\n> ZADD z 2 late 1 soon", /a was blocked on z, so Redis woke it: it took soon.$/],
  [
    `${DELAYED}\nMULTI\nZRANGE z 0 0\nZREM z email\nRPUSH l email\nEXEC`,
    /in between. It removed the member email from z. There was no l, so it made a new list, with email.$/,
  ],
];

test("their commands are explained as they happened", async ({ playground }) => {
  for (const [transcript, expected] of EXPLAINED) {
    await playground.runLastApart(`## Another\n${transcript}`);
    await expect(playground.explanation.locator("p"), transcript).toHaveText(expected);
  }
});

test("they are completed, have help, outlast a reload, and are exported", async ({ page, playground }) => {
  await playground.type(DELAYED);
  await playground.input.fill("BZPOPMI");
  await playground.input.press("Tab");
  await expect(playground.input).toHaveValue("BZPOPMIN ");
  await playground.type("HELP HSET");
  await playground.button("Run the example").click();
  await expect(playground.scope.locator('.key-card[data-type="hash"]')).toBeVisible();
  await page.reload();
  await expect(titles(playground, "z")).toHaveText(["email: 10", "invoice: 20", "report: 30"]);
  const exported = await playground.scope.evaluate(({ engine }) => engine.commandsFor(engine.transcript()));
  expect(exported).toContain(DELAYED);
});

for (const colorScheme of ["light", "dark"]) {
  test(`they fit 360 px and pass axe (${colorScheme})`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 360, height: 740 });
    await playground.run(
      `ZADD z ${Array.from({ length: 14 }, (_, at) => `0.123456789${at} ${"member".repeat(9)}${at}`).join(" ")}`,
    );
    await playground.button("Bytes").click();
    await expect(enlarged(playground)).toBeVisible();
    const overflow = await card(playground, "z").evaluate((card) => {
      const parts = [...card.querySelectorAll("[data-shape], .table-pager > *")];
      return Math.max(...parts.map((part) => part.getBoundingClientRect().right)) - card.getBoundingClientRect().right;
    });
    expect(overflow).toBeLessThan(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
