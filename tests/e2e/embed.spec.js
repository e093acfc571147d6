import { expect, test } from "./playground.js";
import { afterFrames } from "./waits.js";

const BLOCK = "<list-scope><pre>> RPUSH q a b c</pre></list-scope>";
const LONG_TEXT = "<p>Text</p>".repeat(100);

const lengthOfQ = (scope) =>
  scope.evaluate(async (element) => {
    await element.ready;
    return element.engine.connect().call("LLEN", "q");
  });

test("a bare embed plays its content, is editable, and obeys a strict CSP", async ({ page, playground }) => {
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.violatedDirective))),
  );
  await playground.embed(BLOCK);
  await expect(playground.replies).toHaveText(["(integer) 3"]);
  await expect(playground.input).not.toBeFocused();
  await playground.type("CONFIG GET list-max-listpack-size");
  await expect(playground.replies.last()).toContainText('"-2"');
  await playground.openPanel("Clients");
  await playground.choose("Add a simulated client", /^Producer/);
  await expect(playground.sim("producer")).toBeVisible();
});

test("each embed has its own server, and a far one starts when asked, without scrolling", async ({
  page,
  playground,
}) => {
  await playground.embed(`${BLOCK}${LONG_TEXT}<list-scope></list-scope>`);
  const far = page.locator("list-scope").last();
  expect(await lengthOfQ(playground.scope)).toBe(3);
  expect(await far.evaluate(({ engine }) => engine)).toBeUndefined();
  await far.evaluate((element) => element.run("RPUSH q x\nRPUSH q y"));
  expect(await lengthOfQ(far)).toBe(2);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("what a program does is drawn", async ({ page, playground }) => {
  await playground.embed(BLOCK);
  await lengthOfQ(playground.scope);
  await playground.scope.evaluate(({ engine }) => engine.connect().call("RPUSH", "other", "x"));
  await expect(page.locator('[data-key="other"]')).toBeVisible();
});

test("typing does not reach the host page's shortcuts", async ({ page, playground }) => {
  await playground.embed(BLOCK);
  const heard = await page.evaluateHandle(() => {
    const keys = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => keys.push(key));
    return keys;
  });
  await playground.input.pressSequentially("s/?");
  expect(await heard.jsonValue()).toEqual([]);
});

test("it survives being moved, and frees its server when removed", async ({ playground }) => {
  await playground.embed(BLOCK);
  await playground.run("RPUSH q d");
  await playground.scope.evaluate((element) => document.body.prepend(element));
  expect(await lengthOfQ(playground.scope)).toBe(4);
  const disposed = await playground.scope.evaluate(async (element) => {
    const { engine } = element;
    element.remove();
    await new Promise(requestAnimationFrame);
    return engine.disposed;
  });
  expect(disposed).toBe(true);
});

test("off screen it rests, and it does not make up for that on return", async ({ page, playground }) => {
  await page.clock.install();
  await playground.embed(`<list-scope></list-scope>${LONG_TEXT}`);
  await playground.run("w> BLPOP mail 60");
  const secondsLeft = async () => Number(/([\d.]+) s left/.exec(await playground.lines("waiting").textContent())[1]);
  await page.locator("body > p").last().scrollIntoViewIfNeeded();
  await afterFrames(page);
  await page.clock.runFor(500);
  const before = await secondsLeft();
  await page.clock.runFor(2000);
  expect(await secondsLeft()).toBe(before);

  await playground.scope.scrollIntoViewIfNeeded();
  await expect.poll(secondsLeft, { intervals: [20] }).toBeLessThan(before);
  expect(await secondsLeft()).toBeGreaterThan(before - 2);
});

test("if the engine cannot be loaded, the content stays readable", async ({ page, playground }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await playground.embed(BLOCK);
  await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByText("RPUSH q a b c")).toBeVisible();
});
