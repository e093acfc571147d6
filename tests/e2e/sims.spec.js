import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

const add = (playground, recipe) => playground.choose("Add a simulated client", recipe);
const count = (playground, kind) => playground.scope.locator(`[data-count="${kind}"] b`);
const skip = (playground, ms) => playground.scope.evaluate(({ engine }, ms) => engine.advance(ms), ms);

test("added clients work a queue beside what one types, and are logged only on request", async ({ playground }) => {
  const worker = playground.sim("mover");
  await add(playground, /^Processing-list/);
  await expect(worker).toContainText("blocked");
  await playground.type("RPUSH jobs mine");
  await expect(worker).toContainText(/working\s+mine/);
  await expect(playground.log).not.toContainText("LREM");

  await playground.chooseLogOption(/simulated clients/);
  await add(playground, /^Producer/);
  await expect(playground.sim("producer")).toBeVisible();
  await skip(playground, 20_000);
  await expect(playground.log).toContainText("producer> RPUSH jobs job-1");
  await expect(playground.log).toContainText("mover> LREM working 1 job-1");
});

test("a client can be paused, resumed and removed", async ({ playground }) => {
  await playground.run("@client p\n  sleep 50ms\n  RPUSH q {n}\n@end");
  const length = () => playground.scope.evaluate(({ engine }) => engine.connect().call("LLEN", "q"));
  await playground.button("Pause p").click();
  await expect(playground.sim("p")).toContainText("paused");
  const paused = await length();
  await playground.run("@wait 200");
  expect(await length()).toBe(paused);

  await playground.button("Resume p").click();
  await expect.poll(length).toBeGreaterThan(paused);
  await playground.button("Remove p").click();
  await expect(playground.sim("p")).toHaveCount(0);
});

test("a crashed worker leaves its job in the processing list, and can be restarted", async ({ playground }) => {
  await playground.run("RPUSH q a\n@client w\n  job = BLMOVE q busy LEFT RIGHT 0\n  work 60000ms\n@end");
  await expect(playground.sim("w").locator('[aria-current="step"]')).toHaveText("work 60000ms");
  await playground.button("Crash w").click();
  await expect(playground.sim("w")).toContainText("crashed");
  await playground.button("Restart w").click();
  await expect(playground.sim("w")).toContainText("blocked");
  await playground.type("LRANGE busy 0 -1");
  await expect(playground.replies.last()).toHaveText('1) "a"');
});

test("the bar of a step that is over is let go", async ({ page, playground }) => {
  await playground.run("@client p\n  sleep 1h\n  PING\n@end");
  const bar = playground.sim("p").locator(".bar");
  const first = await bar.evaluateHandle((element) => new WeakRef(element));
  await skip(playground, 5_400_000);
  await expect(bar).toHaveCSS("--fraction", /^0\.50/);
  await expect
    .poll(async () => {
      await page.requestGC();
      return first.evaluate((reference) => reference.deref() !== undefined);
    })
    .toBe(false);
});

test("a crowd is counted, not drawn", async ({ playground }) => {
  await playground.run("@client w x500\n  BLPOP q 0\n@end");
  await expect(playground.scope.getByText("488 more clients not shown")).toBeVisible();
});

test("every ready-made client starts, and a second copy replaces nobody", async ({ playground }) => {
  const options = playground.scope.locator('.sims [role="menuitem"]');
  await expect(options).toHaveCount(12);
  const recipes = await options.allTextContents();
  let expected = 0;
  for (const recipe of [...recipes, /^Producer/, /^Stream consumer/]) {
    await add(playground, recipe);
    expected += /^Limited/.test(recipe) ? 5 : 1;
    await expect(playground.scope.locator(".sims-count")).toHaveText(String(expected));
  }
  await skip(playground, 30_000);
  await expect(count(playground, "done")).not.toHaveText("0");
  await expect(playground.log).not.toContainText(/\(error\)|stopped/);
});

test("jobs are counted through a crash and a typed DEL, and charted", async ({ page, playground }) => {
  await playground.run("RPUSH q a b c d\n@client w\n  job = BLPOP q 0\n  work 1h\n@end");
  await expect(count(playground, "waiting")).toHaveText("3");
  await playground.button("Crash w").click();
  await expect(count(playground, "lost")).toHaveText("1");
  await playground.button("Charts").click();
  await skip(playground, 3000);
  await expect(playground.scope.getByRole("img", { name: /Backlog: 3/ })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await playground.type("DEL q");
  await expect(count(playground, "lost")).toHaveText("4");
});

test("steps are edited in place, and a mistake names its line", async ({ page, playground }) => {
  await playground.run("@client w x2\n  job = BLPOP q 0\n  work 1h\n@end");
  await playground.button("Edit w-1").click();
  const steps = playground.scope.getByRole("textbox", { name: "Steps of w" });
  await expect(steps).toHaveValue("job = BLPOP q 0\nwork 1h");
  await steps.fill("job = BLPOP mail 0\nwork soon");
  await playground.button("Apply").click();
  await expect(playground.scope.getByRole("alert").filter({ hasText: "Line 2: " })).toContainText("not a duration");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await steps.fill("job = BLPOP mail 0\nwork 2s");
  await playground.scope.getByRole("spinbutton", { name: "Copies" }).fill("3");
  await playground.button("Apply").click();
  await expect(playground.sim("w-3")).toContainText("BLPOP mail 0");
});

test("more copies never replace another client", async ({ playground }) => {
  const copies = playground.scope.getByRole("spinbutton", { name: "Copies" });
  await add(playground, /^Blocking worker/);
  await expect(playground.sim("worker")).toBeVisible();
  await add(playground, /^Blocking worker/);
  await playground.run("@client worker-3\n  BLPOP mine 0\n@end");
  await playground.button("Edit worker").click();
  await copies.fill("3");
  await playground.button("Apply").click();
  await expect(playground.scope.getByRole("alert")).toContainText("would replace worker-3");

  await copies.fill("2");
  await playground.button("Apply").click();
  await expect(playground.sim("worker-2")).toContainText("BLPOP jobs 0");
  await expect(playground.sim("worker2")).toBeVisible();
  await expect(playground.sim("worker-3")).toContainText("BLPOP mine 0");
});

test("a crashed worker's card says whether its job was lost", async ({ playground }) => {
  const worker = (name, take) => `@client ${name}\n  job = ${take}\n  work 1h\n@end\n`;
  const workers = worker("popper", "BLPOP q 0") + worker("mover", "BLMOVE q busy LEFT RIGHT 0");
  await playground.runAtOnce(`RPUSH q a b\n${workers}@crash popper\n@crash mover`);
  await expect(playground.sim("popper")).toContainText(/crashed\s+lost a$/, { useInnerText: true });
  await expect(playground.sim("mover")).toContainText("b was not lost");
  await playground.button("Restart popper").click();
  await expect(playground.sim("popper")).not.toContainText("lost");
});

test("the keyboard keeps its place among the clients, and an arrow key adds nobody", async ({ playground }) => {
  const menu = playground.menu("Add a simulated client");
  const focused = playground.scope.locator(".sims :focus");
  await menu.press("ArrowDown");
  await menu.press("Enter");
  await focused.press("ArrowDown");
  await focused.press("Enter");
  await expect(playground.scope.locator(".sim")).toHaveCount(1);
  await expect(menu).toBeFocused();

  await playground.button("Pause worker").focus();
  await playground.run("@crash worker");
  await expect(playground.button("Pause worker")).toHaveCount(0);
  await expect(focused).toHaveCount(1);
  await playground.button("Remove worker").press("Enter");
  await expect(playground.scope.locator(".sims")).toBeFocused();
  await playground.page.keyboard.press("Tab");
  await expect(menu).toBeFocused();
});
