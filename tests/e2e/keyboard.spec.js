// The page without a pointer.

import { expect, test } from "./playground.js";
import { afterFrames } from "./waits.js";

test.beforeEach(({ playground }) => playground.openEmpty());

const focusOf = (page) => page.evaluate(() => document.activeElement.localName);

test("an arrow key on a closed menu does nothing", async ({ page, playground }) => {
  await playground.openLanes();
  await expect(page.locator("select")).toHaveCount(0);
  const buttons = await page.locator('[aria-haspopup="menu"]').all();
  expect(buttons.length).toBeGreaterThanOrEqual(5);
  const before = await playground.scope.locator(".timeline").innerText();
  for (const button of buttons) for (const key of ["ArrowDown", "ArrowRight", "ArrowUp"]) await button.press(key);
  await afterFrames(page);
  const withoutTimes = (text) => text.replace(/[\d.]+ s\s*/g, "");
  expect(withoutTimes(await playground.scope.locator(".timeline").innerText())).toBe(withoutTimes(before));
  await expect(playground.lines("command").or(playground.scope.locator(".sim"))).toHaveCount(0);
});

test("in an open menu, arrows only move, Enter chooses, and the focus goes back", async ({ page, playground }) => {
  const button = playground.menu("Settings");
  for (const last of ["Escape", "Enter"]) {
    await button.press("Enter");
    await expect(button).toHaveAttribute("aria-expanded", "true");
    for (const key of ["Home", "ArrowDown"]) await page.keyboard.press(key);
    await expect(playground.lines("command")).toHaveCount(0);
    await page.keyboard.press(last);
    await expect(button).toBeFocused();
    await expect(button).toHaveAttribute("aria-expanded", "false");
  }
  await expect(playground.lines("command")).toHaveText(["menu> CONFIG SET list-max-listpack-size 4"]);
  await button.press("Enter");
  await page.keyboard.press("Tab");
  await expect(playground.button("Reset")).toBeFocused();
  await expect(playground.scope.getByRole("menu")).toHaveCount(0);
});

test("a menu closes at a click outside, and when its panel is hidden", async ({ page, playground }) => {
  const button = playground.menu("Settings");
  await button.click();
  await page.mouse.click(600, 100);
  await expect(button).toHaveAttribute("aria-expanded", "false");
  await button.click();
  await page.evaluate(() => (location.hash = "#lessons"));
  await playground.goTo("Playground");
  await expect(button).toHaveAttribute("aria-expanded", "false");
});

test("an open menu stays in a window that shrinks", async ({ page, playground }) => {
  await playground.menu("Settings").click();
  await page.setViewportSize({ width: 800, height: 600 });
  await expect(playground.scope.getByRole("menu", { name: "Settings" })).toBeInViewport({ ratio: 0.5 });
});

test("a button that goes does not drop the focus to the body", async ({ page, playground }) => {
  const expectKept = async (name) => {
    await playground.button(name).first().press("Enter");
    await afterFrames(page);
    expect(await focusOf(page), name).toBe("list-scope");
  };
  await playground.runAtOnce("@client p\n  sleep 1h\n@end\nRPUSH q a");
  for (const name of ["Edit p", "Cancel", "Crash p", "Remove p", "Reset", "Undo", "Add a client", "Add"])
    await expectKept(name);
  await playground.type("PING\n".repeat(200));
  await expectKept("Stop");
  await playground.menu("Add a simulated client").press("Enter");
  await page.keyboard.press("Enter");
  await expect(playground.sim("producer")).toBeVisible();
  await expect(playground.menu("Add a simulated client")).toBeFocused();
});

test("nor does a saved session that is deleted", async ({ page, playground }) => {
  await playground.type("RPUSH q a");
  await playground.button("Reset").click();
  await page.getByRole("button", { name: "Share" }).click();
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete" }).press("Enter");
  await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(0);
  await expect(page.locator("dialog:focus-within")).toHaveCount(1);
});

test("nor does a page that goes", async ({ page, playground }) => {
  for (const destination of ["Labs", "Lessons"]) {
    await playground.goTo(destination);
    await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
    await page.goBack();
    await expect(playground.input).toBeVisible();
    expect(await focusOf(page)).not.toBe("body");
  }
});
