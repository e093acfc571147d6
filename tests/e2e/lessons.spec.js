import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const NAMES = readdirSync(new URL("../../www/lessons", import.meta.url))
  .filter((file) => file.endsWith(".txt"))
  .sort()
  .map((file) => file.replace(/^\d+-|\.txt$/g, ""));

/** Ten million pushes on a busy machine. */
const PATIENT = { timeout: 90_000 };

test.describe.configure({ timeout: 180_000 });

const part = (playground, name) => playground.scope.locator(`.stepper-${name}`);
const atRest = (playground) => expect(playground.scope.locator(".stepper:not([data-playing]) h2")).toBeVisible(PATIENT);

async function open(playground, name) {
  await playground.page.goto(`./#lesson=${name}`);
  await atRest(playground);
}

async function next(playground, times = 1) {
  await playground.button("Next").click({ clickCount: times });
  await atRest(playground);
}

async function toChallenge(playground) {
  const [, count] = /of (\d+)/.exec(await part(playground, "progress").innerText()) ?? [];
  await next(playground, Number(count) - 1);
  await expect(part(playground, "progress")).toHaveText("Challenge");
}

for (const [index, name] of NAMES.entries()) {
  test(`${name} is played to its end`, async ({ page, playground }) => {
    await open(playground, name);
    await toChallenge(playground);
    await expect(part(playground, "goals").locator("small").first()).toBeVisible();
    await playground.button("Show solution").click();
    await expect(part(playground, "help")).toContainText("Solved!", PATIENT);
    await expect(playground.lines("refused")).toHaveCount(0);
    // Nothing was the reader's, so there is nothing to bring back.
    await expect(playground.button("Undo")).toHaveCount(0);

    const following = NAMES[index + 1];
    await playground.button(following ? "Next lesson" : "Finish").click();
    await expect.poll(() => new URL(page.url()).hash).toBe(following ? `#lesson=${following}` : "");
    await expect(part(playground, "title").locator("h2")).toHaveText(following ? [new RegExp(`^${index + 2}\\.`)] : []);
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

test("the menu lists every file, and follows the address", async ({ page, playground }) => {
  await open(playground, "two-ends");
  const menu = playground.menu("Lessons");
  await expect(menu.locator("option:enabled")).toHaveCount(NAMES.length);
  await menu.selectOption({ label: "3. Inside a listpack" });
  await expect(part(playground, "title")).toContainText("Inside a listpack");
  await next(playground);
  await expect(playground.button("Bytes")).toHaveAttribute("aria-expanded", "true");
  await page.goBack();
  await expect(menu).toHaveValue("two-ends");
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
  await expect(part(playground, "body")).toContainText("set it up again");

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
  await expect(part(playground, "goals")).toContainText('1) "dan" 2) "bob"');
  await playground.type("RPUSH line eve");
  await expect(part(playground, "help")).toContainText("Solved!");
  await expect(playground.log).not.toContainText("LRANGE");
});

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
    const buttons = ["Next lesson", "Reset", "Share"].map((name) => playground.button(name));
    for (const control of [...buttons, playground.input, playground.menu("Lessons"), playground.menu("Labs")]) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the toolbar fits at every width, with a lesson and without", async ({ page, playground }) => {
  for (const start of [() => playground.open(), () => open(playground, "memory")]) {
    await start();
    for (const width of [360, 680, 760, 1000, 1100, 1280, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(playground.button("Share"), `at ${width} px`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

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
  await playground.button("Lua script").click();
  await expect(playground.scope.getByRole("textbox", { name: "KEYS" })).toBeInViewport({ ratio: 1 });
});
