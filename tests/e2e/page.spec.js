import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("the first screen is alive, says that its nodes are small, and asks no other origin", async ({
  page,
  playground,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await playground.open();
  await expect(page.locator(".sim")).toHaveCount(3);
  await expect(page.locator(".sim", { hasText: "working" }).first()).toBeVisible();
  await expect(page.locator(".setting")).toHaveText(/4 entries\s+not Redis’s default/);
  await expect(page.getByRole("contentinfo")).toContainText("Not affiliated");
  expect([...origins]).toEqual([new URL(page.url()).origin]);
});

test("the examples run with a click each", async ({ page, playground }) => {
  await playground.open();
  for (const example of await page.locator(".examples button").all()) await example.click();
  await expect(playground.log).toContainText("(integer) 7");
  await expect(playground.replies.last()).toHaveText('1) "mail"\n2) "hello"');
});

test("Reset gives an empty server with the defaults, and can be undone", async ({ page, playground }) => {
  await playground.open();
  await playground.type("RPUSH mine a");
  await playground.button("Reset").click();
  await expect(page.locator(".sim")).toHaveCount(0);
  await expect(page.locator(".setting")).toHaveText(/8 KB\s+Redis’s default/);
  await playground.type("EXISTS mine jobs");
  await expect(playground.replies.last()).toHaveText("(integer) 0");

  await playground.button("Undo").click();
  await expect(page.locator(".sim")).toHaveCount(3);
  await playground.type("LINDEX mine 0");
  await expect(playground.replies.last()).toHaveText('"a"');
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 1440],
  ["light", 360],
]) {
  test(`axe finds nothing and nothing overflows (${colorScheme}, ${width} px)`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    await playground.open();
    await playground.run("@crash producer\nHELP LPOP\nLPOP\nw> BLPOP mail 0\nBLPOP mail 0\nPING");
    await playground.input.fill("L");
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expect(playground.input).toBeInViewport({ ratio: 1 });
  });
}
