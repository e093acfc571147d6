import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test("the first screen is alive, says that its nodes are small, and asks no other origin", async ({
  page,
  playground,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await playground.open();
  await expect(page.getByRole("contentinfo")).toContainText("Not affiliated");
  await playground.openPanel("Clients");
  await expect(page.locator(".sim")).toHaveCount(3);
  await expect(page.locator(".sim", { hasText: "working" }).first()).toBeVisible();
  await expect(playground.settings).toContainText(/4 entries\s+not Redis’s default/);
  expect([...origins]).toEqual([new URL(page.url()).origin]);
});

test("the log names each simulated client, and opens to its routine", async ({ playground }) => {
  await playground.open();
  const workers = playground.log.locator("details", { hasText: "2 simulated clients started: worker" });
  await expect(workers).not.toContainText("BLPOP", { useInnerText: true });
  await workers.locator("summary").click();
  await expect(workers).toContainText("job = BLPOP jobs 0", { useInnerText: true });
});

test("the examples run with a click each", async ({ page, playground }) => {
  await playground.open();
  for (const example of await page.locator(".examples button").all()) await example.click();
  await expect(playground.lines("command")).toContainText(["LPUSH jobs urgent", "RPOP jobs", "LINDEX jobs 2"]);
  await expect(playground.log).not.toContainText("(error)");
});

test("Reset gives an empty server with the defaults, and can be undone", async ({ page, playground }) => {
  await playground.open();
  await playground.openPanel("Clients");
  await playground.type("RPUSH mine a");
  await playground.button("Reset").click();
  await expect(page.locator(".sim")).toHaveCount(0);
  await expect(playground.menu("Settings")).toHaveText("Settings");
  await playground.type("EXISTS mine jobs");
  await expect(playground.replies.last()).toHaveText("(integer) 0");

  await playground.button("Undo").click();
  await expect(page.locator(".sim")).toHaveCount(3);
  await playground.type("LINDEX mine 0");
  await expect(playground.replies.last()).toHaveText('"a"');
});

test("Tab never leads to a half-typed line being run, and the keyboard can leave", async ({ page, playground }) => {
  const { input } = playground;
  await playground.openEmpty();
  await input.pressSequentially("LPOP queue");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" 3");
  await expect(input).toHaveValue("LPOP queue 3");

  for (const keys of [["Escape", "Tab", "Space"], ["Shift+Tab"]]) {
    await input.focus();
    for (const key of keys) await page.keyboard.press(key);
    await expect(input).not.toBeFocused();
    await expect(input).toHaveValue("LPOP queue 3");
  }
  await input.fill("");
  await page.keyboard.press("Tab");
  await expect(input).not.toBeFocused();
  await expect(playground.lines("command")).toHaveCount(0);
});

async function expectUsable(playground, width) {
  const { page } = playground;
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  for (const part of [playground.input, playground.log, playground.button("Reset"), playground.button("Timeline")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

test("the offer to undo stays in reach after a long paste, and brings back what came before it", async ({
  playground,
}) => {
  await playground.openEmpty();
  await playground.type("RPUSH mine a");
  await playground.run(`## One\n${"RPUSH q a\n".repeat(40)}## Two\n${"RPUSH q b\n".repeat(40)}`);
  const undo = playground.log.locator("[data-pinned]").getByRole("button", { name: "Undo" });
  await expect(undo).toBeInViewport({ ratio: 1 });
  await undo.click();
  expect(await playground.call("LRANGE", "mine", 0, -1)).toEqual(["a"]);
});

test("the examples are not offered beside a reader's own work", async ({ context, playground }) => {
  await playground.open();
  await playground.type("RPUSH mine a");
  await expect(async () => {
    const other = await context.newPage();
    await other.goto("./");
    await expect(other.getByRole("log")).toContainText("RPUSH mine a", { timeout: 5000 });
    await expect(other.locator(".invitation")).toBeVisible();
    await expect(other.locator(".examples")).toHaveCount(0);
  }).toPass();
});

test("the invitation makes way once the reader has sent a command", async ({ page, playground }) => {
  await playground.open();
  await page.getByRole("button", { name: "LPUSH jobs" }).click();
  await expect(playground.log).toContainText("LPUSH jobs");
  await expect(playground.explanation).toContainText("LPUSH");
  await expect(page.locator(".examples")).toBeVisible();
  await playground.type("PING");
  await expect(page.locator(".invitation, .examples")).toHaveCount(0);
  await page.reload();
  await expect(playground.input).toBeVisible();
  await expect(page.locator(".invitation, .examples")).toHaveCount(0);
});

test("a panic of the engine is reported, with the transcript and a restart", async ({ page, playground }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...inputs) => {
      const { module, instance } = await instantiate(...inputs);
      const wasmengine_reset = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return { module, instance: { exports: { ...instance.exports, wasmengine_reset } } };
    };
  });
  await playground.open();
  const jobs = await playground.call("LRANGE", "jobs", 0, -1);
  expect(jobs.length).toBeGreaterThan(0);
  await playground.button("Reset").click();
  await expect(playground.scope.getByRole("alert")).toContainText("The engine has stopped");
  await playground.run("PING");
  await expect(playground.log).toContainText("RPUSH jobs");

  const [file] = await Promise.all([page.waitForEvent("download"), playground.button("Save the transcript").click()]);
  const transcript = readFileSync(await file.path(), "utf8");
  await playground.button("Restart").click();
  await expect(playground.scope.getByRole("alert")).toHaveCount(0);
  await playground.runAtOnce(transcript);
  expect(await playground.call("LRANGE", "jobs", 0, -1)).toEqual(jobs);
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
    await expectUsable(playground, width);
  });

  test(`nor in the past, with the lanes open (${colorScheme}, ${width} px)`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    await playground.open();
    await playground.openLanes();
    await playground.run("LPUSH jobs a\nLPUSH jobs b");
    await playground.button("Step back").click();
    await expect(playground.explanation).toBeVisible();
    await expectUsable(playground, width);
  });
}
