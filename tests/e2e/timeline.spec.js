import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

// No two of its beats share an instant: a command typed between such two would let the second happen first.
const BUSY = `CONFIG SET list-max-listpack-size 4
@client p
  sleep 20..60ms
  RPUSH q job-{n}
@end
@client w
  job = BLMOVE q busy LEFT RIGHT 0
  work 80..160ms
  LREM busy 1 {job}
  sleep 1ms
@end`;

const mode = (playground) => playground.scope.locator(".clock-mode");
const shownCommands = (playground) => playground.lines("command").filter({ visible: true });

/** Everything about the queue that a program can see, down to its nodes' bytes. */
const stateOf = (playground) =>
  playground.scope.evaluate(async ({ engine }) => {
    const client = engine.connect();
    return [engine.now, await client.cli("DUMP q"), await client.cli("LRANGE q 0 -1"), await client.cli("DUMP busy")];
  });

async function pushThree(playground) {
  await playground.button("Pause").click();
  for (const value of "abc") {
    await playground.type(`RPUSH l ${value}`);
    await playground.scope.evaluate(({ engine }) => engine.advance(20_000));
  }
  await expect(playground.replies).toHaveCount(3);
}

test("rewinding gives the very same state, and so does playing on from there", async ({ playground }) => {
  await playground.button("Pause").click();
  await playground.run(BUSY);
  await playground.scope.evaluate(({ engine }) => engine.advance(3000));
  const step = async (direction) => {
    for (let count = 0; count < 4; count++) await playground.button(direction).click();
  };
  const earlier = await stateOf(playground);
  await step("Step forward");
  const later = await stateOf(playground);
  expect(later).not.toEqual(earlier);

  await playground.button("Go to the start").click();
  await expect(playground.sim("p")).toHaveCount(0);
  await playground.button("Go to now").click();
  await expect(mode(playground)).toHaveText("paused");
  expect(await stateOf(playground)).toEqual(later);

  await step("Step forward");
  const latest = await stateOf(playground);
  // Reading the state is three beats.
  for (let count = 0; count < 3; count++) await playground.button("Step back").click();
  await step("Step back");
  await expect(mode(playground)).toHaveText("in the past");
  expect(await stateOf(playground)).toEqual(later);
  await step("Step forward");
  expect(await stateOf(playground)).toEqual(latest);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a tap on the slider goes back, and Play runs through the recorded future", async ({ playground }) => {
    await pushThree(playground);
    await playground.slider.tap();
    await expect(mode(playground)).toHaveText("in the past");
    await expect(shownCommands(playground)).toHaveCount(2);
    await playground.choose("Speed", "100×");
    await playground.button("Play").tap();
    await expect(mode(playground)).toHaveText("live");
    await expect(shownCommands(playground)).toHaveCount(3);
  });
});

test("a step is explained, and the log goes back with it", async ({ playground }) => {
  await pushThree(playground);
  await playground.button("Step back").click();
  await expect(playground.explanation).toContainText("It added b");
  await expect(shownCommands(playground)).toHaveCount(2);
  await playground.button("Step forward").click();
  await expect(playground.explanation).toContainText("It added c");
  await expect(shownCommands(playground)).toHaveCount(3);
});

test("typing in the past starts a branch", async ({ playground }) => {
  await pushThree(playground);
  await playground.slider.press("ArrowLeft");
  await playground.slider.press("ArrowLeft");
  await expect(playground.scope.getByText("Typing here starts a new branch")).toBeVisible();
  await playground.type("RPUSH l z");
  await expect(playground.lines("command")).toHaveText(["> RPUSH l a", "> RPUSH l z"]);
  await expect(playground.lines("branched")).toBeVisible();
  await expect(mode(playground)).toHaveText("paused");
  expect(await playground.call("LRANGE", "l", 0, -1)).toEqual(["a", "z"]);
});

test("each client has a lane, and a dot leads to its command", async ({ playground }) => {
  await pushThree(playground);
  await playground.run("w> BLPOP q 0\n@wait 100");
  await playground.openLanes();
  await playground.choose("Stretch of time shown", "All");
  await expect(playground.scope.locator('[data-client="w"] [data-state="waiting"]')).toHaveCount(1);
  const plot = playground.scope.locator(".lane-plot");
  const dots = await plot.locator('[data-client="you"] .lane-dots').getAttribute("d");
  const [x, y] = dots.split("M")[2].split(/[ H]/).map(Number);
  await plot.hover({ position: { x, y } });
  await expect(plot).toHaveAttribute("title", "RPUSH");
  await plot.click({ position: { x, y } });
  await expect(playground.explanation).toContainText("It added b");
});

test("stepping forward at the present lets a simulated client act, and explains it", async ({ playground }) => {
  await playground.button("Pause").click();
  await playground.run("@client p\n  sleep 60000ms\n  RPUSH q job-{n}\n@end");
  await playground.button("Step forward").click();
  await expect(playground.explanation).toContainText(/p’s RPUSH.*job-1/s);
});

test("at 100 times the speed, a minute's timeout is over in moments", async ({ playground }) => {
  await playground.choose("Speed", "100×");
  await playground.type("BLPOP q 60");
  await expect(playground.replies.last()).toHaveText("(nil)");
});

test("a hidden tab pauses, and does not burst on return", async ({ page, playground }) => {
  await page.clock.install();
  await playground.embed("<list-scope></list-scope>");
  await playground.run(BUSY);
  const setHidden = (hidden) =>
    playground.scope.evaluate(({ engine }, value) => {
      const pageNow = performance.now();
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return [engine.now, pageNow];
    }, hidden);
  const [hiddenAt] = await setHidden(true);
  await page.clock.runFor(1000);
  expect(await playground.now()).toBe(hiddenAt);
  const [, shownAt] = await setHidden(false);
  await page.clock.runFor(100);
  const [now, pageNow] = await playground.scope.evaluate(({ engine }) => [engine.now, performance.now()]);
  expect(now - hiddenAt).toBeLessThanOrEqual(pageNow - shownAt + 5);
  const returned = await playground.now();
  await expect.poll(() => playground.now()).toBeGreaterThan(returned);
});

test("a branch can be undone, and the log follows a rewind afterwards", async ({ playground }) => {
  await playground.openEmpty();
  await playground.runAtOnce("BLPOP q 0\nother> RPUSH q a b\nother> LLEN q");
  const shown = playground
    .lines("command")
    .filter({ visible: true })
    .and(playground.scope.locator(":not(.before-reset)"));
  for (const _ of [1, 2]) await playground.button("Step back").click();
  await expect(playground.button("Stop waiting")).toBeVisible();
  await playground.input.press("Escape");
  await expect(playground.lines("command")).toHaveCount(1);

  await playground.lines("branched").getByRole("button", { name: "Undo" }).click();
  await expect(shown).toHaveText(["> BLPOP q 0", "other> RPUSH q a b", "other> LLEN q"]);
  expect(await playground.scope.evaluate(({ engine }) => engine.transcript())).toContain("other> LLEN q");
  await playground.button("Step back").click();
  await expect(shown).toHaveText(["> BLPOP q 0", "other> RPUSH q a b"]);
});

test("after Reset and Undo, the log follows a rewind", async ({ playground }) => {
  await playground.openEmpty();
  await playground.runAtOnce("RPUSH q a\nRPUSH q b");
  await playground.button("Reset").click();
  await playground.button("Undo").click();
  await playground.button("Step back").click();
  await expect(playground.replies.filter({ visible: true })).toHaveText(["(integer) 1"]);
});

test("the console says when a pause holds a timeout, and Reset ends the pause", async ({ playground }) => {
  await playground.openEmpty();
  await playground.type("RPUSH q a");
  await playground.button("Step back").click();
  await playground.type("BLPOP none 0.1");
  await expect(playground.scope.getByText("The clock is paused")).toBeVisible();
  await playground.button("Resume").click();
  await expect(playground.replies.last()).toHaveText("(nil)");

  await playground.button("Pause").click();
  await playground.button("Reset").click();
  await playground.type("BLPOP none 0.1");
  await expect(playground.replies).toHaveText(["(nil)", "(nil)"]);
});

test("a transaction that would take minutes leaves the page alive", async ({ playground }) => {
  await playground.openEmpty();
  await playground.scope.evaluate((element) => {
    void element.run("@session 1\n@fill q 3000000 8\nMULTI\n20000 LPOS q none\nEXEC");
  });
  await expect(playground.scope.getByText("working through a long run of commands")).toBeVisible();
  await playground.button("Reset").click();
  await playground.type("LLEN q");
  await expect(playground.replies.last()).toHaveText("(integer) 0");
});
