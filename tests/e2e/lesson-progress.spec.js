import AxeBuilder from "@axe-core/playwright";
import { expect, Playground, test } from "./playground.js";
import { atRest, next, open, part, toChallenge } from "./stepper.js";

const count = (page) => page.getByRole("navigation").locator(".lesson-count");

async function solve(playground, ...commands) {
  await toChallenge(playground);
  for (const command of commands) await playground.type(command);
  await expect(part(playground, "help")).toContainText("Solved!");
}

async function reload(playground) {
  await playground.page.reload();
  await atRest(playground);
}

test("a reload gives the same step, with what was typed", async ({ playground }) => {
  await open(playground, "two-ends");
  await next(playground);
  await playground.type("RPUSH mine a");
  await next(playground, 3);
  await playground.type("RPUSH line zoe");
  await expect(playground.replies.last()).toHaveText("(integer) 4");
  for (const _ of ["once", "again"]) {
    await reload(playground);
    await expect(part(playground, "progress")).toHaveText("Lesson 1 · step 5 of 8");
    await expect(playground.log).toContainText(/RPUSH mine a.*LPUSH line dan.*RPUSH line zoe/s);
    await expect(playground.log).not.toContainText("@wait");
    await expect(playground.button("Undo")).toHaveCount(0);
  }
  expect(await playground.call("LRANGE", "line", 0, -1)).toEqual(["dan", "bob", "cat", "zoe"]);
});

test("a reload does not forgive a wrong try", async ({ playground }) => {
  await open(playground, "a-worker-crashes");
  await toChallenge(playground);
  await playground.type("RPOP working");
  await expect(part(playground, "help")).toContainText("2 of 3 done");
  await reload(playground);
  await playground.type("RPUSH jobs job-4");
  await expect(part(playground, "goals")).toContainText("It took 2.");
});

test("a solution that was shown does not make a lesson done, not even after a reload", async ({ page, playground }) => {
  await open(playground, "listpack");
  await toChallenge(playground);
  await playground.button("Show solution").click();
  await playground.button("Hint").click();
  await expect(part(playground, "help")).toContainText("Solved! Now do it yourself.");
  await reload(playground);
  await expect(part(playground, "help")).toContainText("0 of 2 done");
  await expect(count(page)).toHaveText("");
  await playground.type("RPUSH pack no");
  await expect(count(page)).toHaveText("1 of 15 done");
});

test("two tabs add up, each keeps its step, and a later visit goes on", async ({ page, playground, context }) => {
  const other = new Playground(await context.newPage());
  await open(other, "listpack");
  await open(playground, "two-ends");
  await solve(other, "RPUSH pack ok");
  await solve(playground, "RPOP line", "RPUSH line eve");
  for (const each of [page, other.page]) await expect(count(each)).toHaveText("2 of 15 done");

  await open(other, "ranges-and-keys");
  await playground.button("Next lesson").click();
  await expect(part(playground, "progress")).toContainText("Lesson 2");
  await next(playground, 3);
  await reload(other);
  await expect(part(other, "progress")).toContainText("step 1 ");

  const later = new Playground(await context.newPage());
  await later.open();
  await later.page.getByRole("link", { name: "Go on with lesson 2" }).click();
  await expect(part(later, "progress")).toContainText("step 4 ");
  await atRest(later);
  await expect(later.button("Undo")).toHaveCount(0);
  await later.goTo("Lessons");
  const rows = later.page.getByRole("main").getByRole("listitem");
  await expect(rows).toContainText([/Two ends.*Done/s, /Ranges.*At step 4/s, /listpack.*Done/s]);
});

test("someone who made nothing has nothing to undo when a lesson starts", async ({ page, playground }) => {
  await playground.open();
  await page.getByRole("link", { name: "Start lesson 1" }).click();
  await atRest(playground);
  await expect(playground.button("Undo")).toHaveCount(0);
});

test("a stored step that the lesson no longer has gives its start", async ({ page, playground }) => {
  await page.addInitScript(() => localStorage.setItem("listscope.lesson.two-ends.place", '{"step":99,"typed":[]}'));
  await open(playground, "two-ends");
  await expect(part(playground, "progress")).toContainText("step 1 ");
});

test("the last lesson has an ending", async ({ page, playground }) => {
  await open(playground, "list-pubsub-or-stream");
  await solve(playground, "RPUSH tasks resize", "XADD orders 1-0 item tea");
  await expect(part(playground, "aside")).toContainText("the last lesson");
  await playground.button("Finish").click();
  await expect(page.getByRole("heading", { name: "14 lessons are still open" })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
