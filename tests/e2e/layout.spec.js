// Who gets the room on the hosted page, on a small laptop and on a phone.

import { expect, test } from "./playground.js";

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 375, height: 667 };
const WHOLE = { ratio: 0.99 };
const PRODUCER = "@client p\n  sleep 1h\n  RPUSH q {n}\n@end";

const part = (playground, selector) => playground.scope.locator(selector);
const boxOf = (playground, selector) => part(playground, selector).boundingBox();

async function openLesson(playground, name, steps) {
  await playground.page.goto(`./#lesson=${name}`);
  for (let step = 0; step <= steps; step++) {
    if (step > 0) await playground.button("Next").press("Enter");
    await part(playground, ".stepper:not([data-playing])").waitFor();
  }
}

for (const viewport of [LAPTOP, PHONE]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport });

    test("the first screen has one invitation, and panels that open on request", async ({ page, playground }) => {
      await playground.open();
      await expect(playground.button("Clients 3")).toBeVisible();
      await expect(part(playground, ".sims, .timeline, .explanation")).toHaveCount(0);
      await expect(page.locator(".primary:visible")).toHaveText(["Start lesson 1"]);
      await expect(part(playground, '[data-key="jobs"] .key-name')).toBeInViewport(WHOLE);
      await playground.openPanel("Clients");
      await expect(playground.button("Crash producer")).toBeInViewport(WHOLE);
      await playground.openLanes();
      await expect(part(playground, ".lane-plot")).toBeInViewport();
      await expect(playground.input).toBeInViewport(WHOLE);
    });

    test("a lesson shows its caption above the console, and the cost under the diagram", async ({ playground }) => {
      await openLesson(playground, "quicklist", 1);
      await expect(part(playground, ".cost")).toBeInViewport(WHOLE);
      await expect(playground.input).toBeInViewport(WHOLE);
      const selectors = [".stepper", ".canvas", ".explanation", ".console"];
      const [stepper, diagram, explanation, terminal] = await Promise.all(
        selectors.map((each) => boxOf(playground, each)),
      );
      expect(stepper.y + stepper.height).toBeLessThanOrEqual(terminal.y + 1);
      expect(diagram.y + diagram.height).toBeLessThanOrEqual(explanation.y + 1);
      expect(diagram.height).toBeGreaterThan(viewport === LAPTOP ? 440 : 170);
    });

    test("client tabs that overflow say so, and all can be chosen", async ({ playground }) => {
      await playground.openEmpty();
      await playground.run("a> PING");
      await expect(playground.menu("All clients")).toHaveCount(0);
      await playground.runAtOnce([1, 2, 3, 4, 5, 6].map((number) => `worker-${number}> PING`).join("\n"));
      await expect(playground.menu("All clients")).toHaveText(/8/);
      await playground.choose("All clients", "worker-6");
      await expect(playground.tab("worker-6")).toBeInViewport({ ratio: 0.9 });
      await expect(playground.input).toBeFocused();
    });

    test("every menu opens within the window", async ({ page, playground }) => {
      await playground.openEmpty();
      const expectInside = async (name) => {
        await playground.menu(name).click();
        await expect(playground.scope.getByRole("menu", { name }), name).toBeInViewport(WHOLE);
        if (name === "Settings") await expect(playground.scope.getByRole("menuitemradio").last()).toBeInViewport(WHOLE);
        await page.keyboard.press("Escape");
      };
      for (const name of ["Settings", "More options", "Speed"]) await expectInside(name);
      await playground.openPanel("Clients");
      await expectInside("Add a simulated client");
    });
  });
}

test.describe("a panel", () => {
  test.use({ viewport: { width: 1366, height: 800 } });
  test.beforeEach(async ({ playground }) => {
    await playground.open();
    await playground.button("Reset").click();
  });

  test("opens when it has something to say, unless the reader has closed it", async ({ playground }) => {
    await playground.type("RPUSH q a");
    await expect(playground.explanation).toBeVisible();
    await expect(part(playground, ".sims, .timeline")).toHaveCount(0);
    await playground.runAtOnce(PRODUCER);
    await expect(playground.sim("p")).toBeVisible();
    await playground.button("Timeline").click();
    await playground.button("Reset").click();
    await expect(part(playground, ".sims, .timeline")).toHaveCount(0);
    await playground.runAtOnce(PRODUCER);
    await expect(playground.sim("p")).toBeVisible();
    await expect(playground.slider).toHaveCount(0);
  });

  test("opens when it is needed, and takes the focus from the button that needed it", async ({ playground }) => {
    await playground.runAtOnce("MULTI\nRPUSH q a\nRPUSH q b\nEXEC");
    await playground.button("Step through it").click();
    await expect(part(playground, '[data-control="forward"]')).toBeFocused();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a lesson hides the toolbar, and its panels open from the console's menu", async ({ playground }) => {
    await openLesson(playground, "two-ends", 0);
    await expect(playground.button("Reset")).toBeHidden();
    await playground.chooseLogOption("Timeline");
    await expect(playground.slider).toBeInViewport(WHOLE);
  });

  for (const [keyboard, height] of [
    ["down", PHONE.height],
    ["up", 360],
  ]) {
    test(`with the keyboard ${keyboard}, what a tap opens is in sight`, async ({ page, playground }) => {
      await openLesson(playground, "listpack", 0);
      // The tabs come with a second client.
      await playground.run("ann> PING");
      await playground.button("Add a client").tap();
      await page.setViewportSize({ ...PHONE, height });
      await playground.input.scrollIntoViewIfNeeded();
      await expect(playground.button("Add")).toBeInViewport(WHOLE);
      await playground.button("Add").tap();
      await playground.input.fill("LP");
      await expect(part(playground, ".completions")).toBeInViewport(WHOLE);
      await playground.input.fill("");
      await playground.button("Bytes").tap();
      await expect(part(playground, ".inside")).toBeInViewport({ ratio: 0.25 });
      await playground.button("Lua script").tap();
      await expect(playground.scope.getByRole("textbox", { name: "KEYS" })).toBeInViewport(WHOLE);
    });
  }
});

test("only the latest reset is a banner, and the earlier ones can still be undone", async ({ playground }) => {
  await playground.openEmpty();
  for (const value of ["a", "b", "c"]) {
    await playground.type(`RPUSH q ${value}`);
    await playground.button("Reset").click();
  }
  await expect(playground.log.getByText(/were dropped/).filter({ visible: true })).toHaveCount(1);
  await playground.button("Undo").first().click();
  expect(await playground.call("LRANGE", "q", 0, -1)).toEqual(["a"]);
});
