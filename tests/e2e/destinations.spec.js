// Moving between the lessons, the playground and the labs.

import { expect, test } from "./playground.js";
import { linkTo, listOf } from "./sessions.js";

const current = (page) => page.getByRole("banner").locator("[aria-current]");
const shown = (playground) => expect.poll(() => playground.scope.evaluate(({ engine }) => engine?.transcript() ?? ""));

test("each has an address, which Back and a reload follow", async ({ page, playground }) => {
  await playground.open();
  const headings = { Lessons: /Lessons/, Labs: "Queue designs", Playground: "listscope" };
  const expectAt = async (name) => {
    await expect(current(page)).toContainText(name);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(headings[name]);
  };
  for (const name of Object.keys(headings)) {
    await playground.goTo(name);
    await page.reload();
    await expectAt(name);
  }
  for (const name of ["Labs", "Lessons", "Playground"]) {
    await page.goBack();
    await expectAt(name);
  }
});

test("the addresses of lessons, labs and links lead where they did", async ({ page, playground }) => {
  await page.goto("./#lesson=quicklist");
  await expect(playground.scope.locator(".stepper h2")).toContainText("From listpack to quicklist");
  await expect(current(page)).toContainText("Lessons");
  await page.goto("./#lab=size");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Size my list");
  await page.goto(linkTo("@session 1 seed 0 clock 5\n> RPUSH theirs x\n"));
  await shown(playground).toContain("RPUSH theirs x");
  await expect(current(page)).toHaveText("Playground");
  await expect(page.locator(".invitation, .stepper")).toHaveCount(0);
});

test("the first screen comes back even if a lesson cut it short", async ({ page, playground }) => {
  await page.goto("./");
  await playground.log.locator(".line").first().waitFor({ state: "attached" });
  await page.evaluate(() => location.assign("#lesson=two-ends"));
  await playground.scope.locator(".stepper:not([data-playing])").waitFor();
  await playground.type("RPUSH mine a");
  await playground.goTo("Playground");
  await expect(playground.log).toContainText("RPUSH jobs resize");
});

for (const [way, leave] of Object.entries({
  directly: () => {},
  "after a reload": ({ page }) => page.reload(),
  "through a lab and a reload": async (playground) => {
    await playground.goTo("Labs");
    await playground.page.reload();
  },
})) {
  test(`the playground is as it was left for a lesson, ${way}`, async ({ page, playground }) => {
    await playground.openEmpty();
    await playground.type("RPUSH mine a");
    await playground.openLesson("Two ends");
    await playground.type("RPUSH learnt b");
    await shown(playground).toContain("learnt");
    await leave(playground);
    await playground.goTo("Playground");
    await shown(playground).toContain("RPUSH mine a");
    await listOf(page, "learnt").toEqual([]);
  });
}

test("a visitor who began with a lesson finds the first screen in the playground", async ({ page, playground }) => {
  await page.goto("./#lesson=two-ends");
  await playground.scope.locator(".stepper:not([data-playing])").waitFor();
  await playground.goTo("Playground");
  await shown(playground).toContain("@client worker");
  await listOf(page, "line").toEqual([]);
  await expect(playground.button("Undo")).toHaveCount(0);
});
