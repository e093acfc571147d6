import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";
import { atRest, NAMES, next, open, PATIENT, part, toChallenge } from "./stepper.js";

test.describe.configure({ timeout: 180_000 });

for (const [index, name] of NAMES.entries()) {
  test(`${name} is played to its end`, async ({ page, playground }) => {
    await open(playground, name);
    await toChallenge(playground);
    await expect(part(playground, "help")).toContainText(/\d of \d done/);
    await playground.button("Show solution").click();
    await expect(part(playground, "help")).toContainText("Solved!", PATIENT);
    await expect(playground.lines("refused")).toHaveCount(0);
    // Nothing was the reader's, so there is nothing to bring back.
    await expect(playground.button("Undo")).toHaveCount(0);

    const following = NAMES[index + 1];
    await playground.button(following ? "Next lesson" : "Finish").click();
    await expect.poll(() => new URL(page.url()).hash).toBe(following ? `#lesson=${following}` : "#lessons");
    if (following) await expect(part(playground, "progress")).toContainText(`Lesson ${index + 2} · step 1 `);
    await expect(playground.button("Undo")).toHaveCount(0);
  });
}

test("a newcomer starts lesson 1 with a click, and can have their work back", async ({ page, playground }) => {
  await playground.open();
  await playground.run("RPUSH mine a");
  await page.getByRole("link", { name: "Start lesson 1" }).click();
  await expect(playground.log.getByText("RPUSH mine a")).toBeHidden();
  await expect(playground.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(playground.log).toContainText("RPUSH line ann");
  // More often than resets are kept.
  for (let count = 0; count < 17; count++) await playground.button("Restart").dispatchEvent("click");
  await playground.button("Leave the lesson").click();
  await expect(playground.input).toBeFocused();
  await playground.button("Undo").click();
  expect(await playground.call("LRANGE", "mine", 0, -1)).toEqual(["a"]);
});

test("the list has every file, and the lesson follows the address", async ({ page, playground }) => {
  await open(playground, "two-ends");
  await playground.goTo("Lessons");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(NAMES.length);
  await playground.openLesson("Inside a listpack");
  await expect(part(playground, "title")).toContainText("Inside a listpack");
  await next(playground);
  await expect(playground.button("Bytes")).toHaveAttribute("aria-expanded", "true");
  await page.goBack();
  await page.goBack();
  await expect(part(playground, "title")).toContainText("Two ends");
  await page.goto("./#lesson=nonsense");
  await expect(playground.scope.getByRole("alert")).toContainText("no lesson called “nonsense”");
});

test("typing that does no harm is kept, and other typing is set aside", async ({ playground }) => {
  await open(playground, "two-ends");
  await next(playground);
  await playground.type("RPUSH mine a");
  await next(playground);
  await playground.type("LLEN mine");
  await expect(playground.replies.last()).toHaveText("(integer) 1");

  await playground.type("DEL line");
  await next(playground);
  await expect(playground.replies.last()).toHaveText('"ann"');
  await expect(part(playground, "aside")).toContainText("set it up again");

  await playground.button("Back").click();
  await atRest(playground);
  expect(await playground.call("LRANGE", "line", 0, -1)).toEqual(["ann", "bob", "cat"]);
});

test("a challenge follows what is typed, and its checks stay out of the log", async ({ playground }) => {
  await open(playground, "two-ends");
  await toChallenge(playground);
  await playground.button("Hint").click();
  await expect(part(playground, "body")).toContainText("takes from the right");
  await playground.type("RPOP line");
  await expect(part(playground, "help")).toContainText("1 of 2 done");
  await expect(part(playground, "goals")).toContainText("Now: dan, bob");
  await playground.type("RPUSH line eve");
  await expect(part(playground, "help")).toContainText("Solved!");
  await expect(playground.log).not.toContainText("LRANGE");
});

test("a change that no reply shows is told, and put right before the next caption", async ({ playground }) => {
  await open(playground, "listpack");
  await playground.type("RPUSH pack x");
  await playground.button("Put it back").click();
  await expect.poll(() => playground.call("LLEN", "pack")).toBe(1);
  await expect(part(playground, "aside")).toBeEmpty();

  await playground.type("LSET pack 0 howdy");
  await next(playground);
  await expect(part(playground, "caption")).toContainText("its 11 bytes");
  expect(await playground.call("LRANGE", "pack", 0, -1)).toEqual(["hi"]);
  await playground.button("Undo").last().click();
  expect(await playground.call("LRANGE", "pack", 0, -1)).toEqual(["howdy"]);
  await expect(playground.button("Put it back")).toBeVisible();
});

test("a reader who has only looked around is offered nothing to undo", async ({ playground }) => {
  await open(playground, "listpack");
  await playground.type("LRANGE pack 0 -1");
  await next(playground);
  await expect(playground.log.getByText("LRANGE pack 0 -1")).toBeVisible();
  await playground.button("Back").click();
  await atRest(playground);
  await expect(playground.button("Undo")).toHaveCount(0);
});

test("the right data in the wrong way is no solution, and Try again sets the scene anew", async ({ playground }) => {
  await open(playground, "who-wakes-first");
  await toChallenge(playground);
  for (const prize of ["gold", "silver", "bronze"]) await playground.type(`RPUSH prizes ${prize}`);
  await expect(part(playground, "goals")).toContainText("It took 3. Try again.");
  await expect(part(playground, "help")).toContainText("2 of 3 done");
  await playground.button("Try again").click();
  // Typed while the scene is still being set.
  await playground.type("LPUSH prizes bronze silver gold");
  await expect(part(playground, "help")).toContainText("Solved!");
  await expect(playground.button("Undo")).toHaveCount(0);
});

test("only Skip leaves an open challenge", async ({ page, playground }) => {
  await open(playground, "two-ends");
  await next(playground, 6);
  await playground.button("Next").dblclick();
  await atRest(playground);
  await playground.button("Next lesson").press("Enter");
  await expect(part(playground, "progress")).toHaveText("Lesson 1 · challenge");
  await expect(part(playground, "hint")).toBeEmpty();
  await playground.button("Skip").click();
  await expect(page).toHaveURL(/#lesson=ranges-and-keys/);
});

test("an embed tells once that it is solved, and stores nothing", async ({ page, playground }) => {
  await playground.embed(`<list-scope lesson="two-ends"></list-scope>`);
  const heard = await page.evaluateHandle(() => {
    const details = [];
    document.addEventListener("listscope-solved", ({ detail }) => details.push(detail));
    return details;
  });
  await atRest(playground);
  await toChallenge(playground);
  for (const command of ["RPOP line", "RPUSH line eve"]) await playground.type(command);
  await expect(part(playground, "help")).toContainText("Solved!");
  await playground.type("LLEN line");
  await playground.button("Try again").click();
  await playground.button("Show solution").click();
  await expect
    .poll(() => heard.jsonValue())
    .toEqual([
      { lesson: "two-ends", usedSolution: false },
      { lesson: "two-ends", usedSolution: true },
    ]);
  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
  ]);
  expect(stored).toEqual([0, 0, []]);
});

for (const height of [667, 360]) {
  test(`on a phone, Hint and its text are in sight (${height} px)`, async ({ page, playground }) => {
    await page.setViewportSize({ width: 375, height });
    await open(playground, "two-ends");
    await toChallenge(playground);
    await expect(playground.button("Hint")).toBeInViewport({ ratio: 1 });
    await playground.button("Hint").click();
    await expect(part(playground, "hint")).toBeInViewport({ ratio: 0.99 });
  });
}

for (const [name, step, subject] of [
  ["streams", 3, '[data-kind="command"]:has-text("XREADGROUP")'],
  ["waiting-in-line", 6, '.key-heading:has-text("3 clients waiting")'],
  ["listpack", 5, ".bits"],
]) {
  test(`on a phone, step ${step} of ${name} shows what it is about`, async ({ page, playground }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await open(playground, name);
    for (let at = 1; at < step; at++) await next(playground);
    await expect(playground.scope.locator(subject)).toBeInViewport({ ratio: 0.9 });
  });
}

test("play=step goes through an embed's own content, as text, under a strict CSP", async ({ playground }) => {
  await playground.embed(
    `<list-scope play="step"><pre>> RPUSH q a\n# Now &lt;b>pop&lt;/b>.\n> LPOP q</pre></list-scope>`,
  );
  await atRest(playground);
  await expect(playground.replies).toHaveCount(0);
  await next(playground, 2);
  await expect(playground.replies).toHaveText(["(integer) 1", '"a"']);
  await expect(part(playground, "caption")).toHaveText("Now <b>pop</b>.");
  await expect(part(playground, "controls")).toHaveCSS("display", "flex");
  await expect(playground.button("Next")).toBeDisabled();
});

for (const [colorScheme, width, height] of /** @type {const} */ ([
  ["light", 1440, 900],
  ["dark", 360, 740],
])) {
  test(`axe finds nothing in a challenge, and all of it fits (${colorScheme}, ${width} px)`, async ({
    page,
    playground,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await open(playground, "two-ends");
    await toChallenge(playground);
    await playground.button("Hint").click();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    for (const control of [playground.button("Next lesson"), playground.input])
      await expect(control).toBeInViewport({ ratio: 0.99 });
  });
}

test("stepping back through an embed runs its setup again", async ({ playground }) => {
  await playground.embed(`<list-scope play="step" setup="RPUSH q a b"><pre>LPOP q\nLPOP q</pre></list-scope>`);
  await atRest(playground);
  await next(playground, 2);
  await playground.button("Back").click();
  await atRest(playground);
  await expect(playground.replies.last()).toHaveText('"a"');
  expect(await playground.call("LRANGE", "q", 0, -1)).toEqual(["b"]);
});

test("on a phone, the Lua editor fits under a lesson", async ({ page, playground }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(playground, "two-ends");
  // The tabs come with a second client.
  await playground.run("ann> PING");
  await playground.button("Lua script").click();
  await expect(playground.scope.getByRole("textbox", { name: "KEYS" })).toBeInViewport({ ratio: 1 });
});
