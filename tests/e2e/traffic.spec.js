// Real programs' traffic: groups of keys, payloads in cells, programs' names, and their lines in the log.

import { readFileSync } from "node:fs";
import { expect, test } from "./playground.js";

const PAYLOADS = readFileSync(new URL("../support/payloads.txt", import.meta.url), "utf8");

const card = ({ scope }, key) => scope.locator(`[data-key="${key}"]`);
const group = ({ scope }, pattern) => scope.locator(`[data-group="${pattern}"]`);
const cells = (card) => card.locator('[data-shape="entry"] .value');
const shownTraffic = (playground) => playground.lines("traffic").locator("visible=true");

/** Each line is a client's name and a command, which is sent `times` over with the round in place of `N`. */
function send({ scope }, lines, times = 1) {
  return scope.evaluate(
    ({ engine }, [lines, times]) => {
      globalThis.programs ??= {};
      for (let round = 1; round <= times; round++) {
        for (const [name, ...command] of lines.map((line) => line.replace(/\bN\b/g, round).split(" "))) {
          programs[name] ??= engine.connect(name.startsWith("_") ? "" : name);
          void programs[name].call(...command);
        }
      }
    },
    [lines, times],
  );
}

test.beforeEach(({ playground }) => playground.openEmpty());

test("thousands of keys are one card, which opens to all of them", async ({ playground }) => {
  await playground.runAtOnce("MSET user:1 a user:2 b");
  await send(playground, ["web HSET job:N task resize"], 3000);
  await expect(group(playground, "job:*")).toContainText("showing job:3000, the last written");
  await send(playground, ["web LPUSH images 7", "web HSET job:18 tries 1", "worker BRPOP mail 0"]);
  const jobs = group(playground, "job:*");
  await expect(jobs).toContainText(/3,000 hashes\s*showing job:18, the last written/);
  await expect(cells(jobs)).toHaveText(["task", "tries"]);
  for (const key of ["user:1", "user:2", "images", "mail"]) await expect(card(playground, key)).toBeAttached();
  await expect(playground.scope.locator(".key-card")).toHaveCount(5);

  await playground.button("All keys of job:*").click();
  await expect(playground.scope.locator(".overview-range")).toContainText("of 3,000");
  await playground.button(/^job:2 /).click();
  await expect(card(playground, "job:2")).toBeInViewport();
  await playground.type("FLUSHALL");
  await expect(jobs).toHaveCount(0);
});

test("a group's card does not go on showing a list that has become a string", async ({ playground }) => {
  await send(playground, ["web RPUSH job:N waiting"], 30);
  const jobs = group(playground, "job:*");
  await expect(cells(jobs)).toHaveText(["waiting"]);
  // The pointer keeps the card from turning to another member.
  await jobs.hover();
  await send(playground, ["web SET job:30 done"]);
  await expect(cells(jobs)).toHaveCount(0);
});

test("elements may move between lists that join a group in the same frame", async ({ playground }) => {
  await send(playground, ["web RPUSH job:101 a b c d", "web RPUSH job:102 e"]);
  await expect(cells(card(playground, "job:101"))).toHaveCount(4);
  const others = Array.from({ length: 30 }, (_, number) => `web RPUSH job:${number} x`);
  await send(playground, [...Array(3).fill("web LMOVE job:101 job:102 LEFT RIGHT"), ...others]);
  await expect(group(playground, "job:*")).toContainText("32 lists");
});

test("a queue gets a card even when other keys have taken them all", async ({ playground }) => {
  await send(
    playground,
    Array.from("abcdefghijklmn", (name) => `web SET ${name} x`),
  );
  await expect(playground.scope.locator(".key-card")).toHaveCount(12);
  await send(playground, ["web LPUSH queue x"]);
  await expect(card(playground, "queue")).toBeAttached();
});

test("cells tell jobs apart, and open to JSON as it was stored", async ({ playground }) => {
  await playground.runAtOnce(PAYLOADS.split("\n").find((line) => line.startsWith("RPUSH resque")));
  await expect(cells(card(playground, "resque:queue:images"))).toHaveText([7, 8, 9].map((id) => `{…${id}, large}`));

  const job = '{"z":12345678901234567890,"2":1.0,"1":{},"id":4711,"tag":["<b>a, b</b>"]}';
  const formatted = `{\n  "z": 12345678901234567890,\n  "2": 1.0,\n  "1": {},\n  "id": 4711,\n  "tag": [\n    "<b>a, b</b>"\n  ]\n}`;
  for (const command of ["RPUSH k", "XADD k * job", "ZADD k 1", "SET k"]) {
    await playground.runAtOnce(`## Next\n> ${command} '${job}'`);
    await card(playground, "k")
      .getByText(command === "SET k" ? job : "{…id: 4711}", { exact: true })
      .waitFor();
    await (command === "SET k"
      ? playground.button("JSON")
      : card(playground, "k").locator('[data-shape="entry"]')
    ).click();
    await expect.poll(() => playground.scope.locator(".payloads pre").textContent()).toBe(formatted);
  }
});

test("a program has one name in the log, among the waiters and in the lanes", async ({ playground }) => {
  await send(playground, [
    "_1 CLIENT SETNAME worker",
    "_2 CLIENT SETNAME worker",
    "_3 CLIENT SETINFO LIB-NAME ioredis",
  ]);
  await send(playground, ["_1 BLPOP jobs 0", "_2 BLPOP jobs 0", "_3 PING"]);
  await expect(playground.log).toContainText("worker#2> BLPOP jobs 0 waiting…");
  await expect(card(playground, "jobs").locator('[data-shape="waiter"]').nth(1)).toContainText("worker#2");
  await expect(playground.scope.locator(".lane-names div")).toHaveText(["worker", "worker#2", "ioredis"]);
  await send(playground, ["_3 RPUSH jobs a"]);
  await expect(playground.lines("traffic").filter({ hasText: "worker> BLPOP" })).toHaveText(
    "worker> BLPOP jobs 0 [jobs, a]",
  );
});

test("pollers that take turns are a line each, whose count follows a rewind", async ({ playground }) => {
  await send(playground, ["a LPOP retries", "b LPOP retries"], 41);
  await expect(shownTraffic(playground)).toHaveText(["a> LPOP retries (nil) ×41", "b> LPOP retries (nil) ×41"]);
  await playground.button("Step back").click();
  await expect(shownTraffic(playground)).toHaveText(["a> LPOP retries (nil) ×41", "b> LPOP retries (nil) ×40"]);
});

test("a script's calls fold under it, and the filter finds them", async ({ playground }) => {
  await playground.type("RPUSH typed a");
  await playground.call("EVAL", "redis.call('LPUSH', 'images', 7) return redis.call('LLEN', 'images')", 0);
  await send(playground, ["web SET other x"]);
  const filter = playground.scope.getByRole("searchbox", { name: "Filter by client, key or command" });
  await filter.fill("llen IMAGES");
  await expect(shownTraffic(playground)).toHaveText([/EVAL .* 2 calls 1$/]);
  await expect(playground.lines("reply")).toBeHidden();
  await playground.log.press("Enter");
  await playground.page.keyboard.press("Enter");
  await expect(playground.log.locator(".call")).toHaveText(["LPUSH images 7 1", "LLEN images 1"]);
  await filter.fill("typed");
  await expect(playground.lines("reply")).toBeVisible();
  await filter.fill("nothing");
  await expect(playground.scope.getByText("No line in the log matches.")).toBeVisible();
});

test("a flood stays within bounds, and does not push out what the filter shows", async ({ playground }) => {
  await send(playground, ["rare SET needle x"]);
  await playground.scope.getByRole("searchbox", { name: "Filter by client, key or command" }).fill("rare");
  await send(playground, ["web INCR hits"], 5000);
  await send(playground, ["rare GET needle"]);
  await expect(shownTraffic(playground)).toHaveText(["rare> SET needle x OK", "rare> GET needle x"]);
  expect(await playground.lines("traffic").count()).toBeLessThan(1200);
});

test("in a flood, a typed command's reply stays in sight, and afterwards no line is missing", async ({
  playground,
}) => {
  await playground.scope.evaluate(({ engine }) => {
    const web = engine.connect("web");
    const flood = () => {
      for (let count = 0; count < 200; count++) void web.call("INCR", "hits");
      globalThis.flooding = requestAnimationFrame(flood);
    };
    flood();
  });
  await expect(playground.log.locator(".after-gap").last()).toBeAttached();
  await playground.type("ECHO mine");
  const reply = playground.lines("reply");
  await expect(reply).toBeInViewport();
  await expect(reply).not.toBeInViewport();
  await expect(reply).toHaveText('"mine"');

  await playground.page.evaluate(() => cancelAnimationFrame(flooding));
  await expect(playground.log.locator(".after-gap")).toHaveCount(0);
  const counts = (await playground.lines("traffic").locator(".reply-text").allTextContents()).map(Number);
  const hits = Number(await playground.call("GET", "hits"));
  expect(counts.length).toBeGreaterThan(1000);
  expect(counts).toEqual(counts.map((_, at) => hits - counts.length + 1 + at));
});

test("a name that is too long for its card keeps its end", async ({ playground }) => {
  const name = `${"shop:".repeat(30)}wait`;
  await playground.runAtOnce(`SET ${name} x`);
  const isEndShown = (box) => {
    const [outer, text] = [box, box.firstElementChild].map((element) => element.getBoundingClientRect());
    return text.left < outer.left && text.right <= outer.right + 1;
  };
  await expect.poll(() => card(playground, name).locator(".key-name").evaluate(isEndShown)).toBe(true);
});

test("a long name leaves room for the count, and a drained queue gives back its height", async ({
  playground,
  page,
}) => {
  const name = "myapp:production:queue:emails:high-priority";
  const queue = card(playground, name);
  const height = () =>
    queue.locator(".key-picture").evaluate(({ style }) => Number.parseFloat(style.getPropertyValue("--height")));
  await page.clock.install();
  await send(playground, [`p LPUSH ${name} ${"x".repeat(60)}`], 900);
  await expect(queue.locator(".strip-caption")).toBeVisible();
  expect((await queue.locator(".key-facts").boundingBox()).width).toBeGreaterThan(80);

  // Here the list folds into two rows.
  await page.setViewportSize({ width: 375, height: 667 });
  await expect.poll(height).toBeGreaterThan(200);
  await send(playground, [`w RPOP ${name}`], 898);
  await expect(cells(queue)).toHaveCount(2);
  await page.clock.fastForward(16_000);
  await expect.poll(height).toBeLessThan(200);
});

test("a thousand brief connections share one lane", async ({ playground }) => {
  await send(playground, ["worker BLPOP jobs 0"]);
  await send(playground, ["_-N PING"], 1000);
  await expect(playground.scope.locator(".lane-names div")).toHaveText(["all programs", "worker"]);
});

// Such a card rests between two looks at its key, and a narrow one is measured all the same.
for (const [type, ...push] of [
  ["list", "RPUSH", "q", "a"],
  ["stream", "XADD", "q", "*", "f", "a"],
]) {
  test(`on a phone, a ${type} that a flood fills and empties is drawn to the end`, async ({ playground, page }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await playground.scope.evaluate(async ({ engine }, push) => {
      const web = engine.connect("web");
      for (let frame = 0; frame <= 90; frame++) {
        for (let count = 0; count < 100; count++) await Promise.all([web.call(...push), web.call("DEL", "q")]);
        if (frame % 3 < 2) await web.call(...push);
        await new Promise(requestAnimationFrame);
      }
    }, push);
    await expect(cells(card(playground, "q"))).toHaveText(["a"]);
  });
}
