import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const JOBS = "> CONFIG SET list-max-listpack-size 4\n> RPUSH jobs a b c d rush 1000 g h i j";

const entry = ({ scope }, index) => scope.locator(`[data-shape="entry"][data-index="${index}"]:not([data-leaving])`);
const inside = ({ scope }) => scope.getByRole("group", { name: /^Inside/ });
const enlarged = ({ scope }) => scope.locator("[data-enlarged] .part-name");

async function goTo({ scope }, index) {
  const field = scope.getByRole("textbox", { name: "Go to index" });
  await field.fill(`${index}`);
  await field.press("Enter");
}

function addKeys({ scope }, count) {
  return scope.evaluate(async ({ engine }, count) => {
    await engine.connect().call("MSET", ...Array.from({ length: count }, (_, n) => [`key:${n}`, n]).flat());
  }, count);
}

test.beforeEach(({ playground }) => playground.openEmpty());

test("an entry opens to its bytes and bits, and each lights up the other", async ({ playground }) => {
  await playground.run(JOBS);
  await entry(playground, 5).click();
  await expect(inside(playground)).toHaveAccessibleName("Inside node 2");
  await expect(playground.scope.locator(".bit-run code")).toHaveText(["110", "0001111101000", "00000010"]);
  await expect(inside(playground)).toContainText("As text it would take 6 bytes, not 3.");

  await entry(playground, 4).hover();
  await expect(inside(playground).locator("[data-pointed]")).toContainText('[4] "rush"');
  await playground.button('[6] "g"').hover();
  await expect(entry(playground, 6)).toHaveAttribute("data-pointed");

  await playground.button("Zoom out").click();
  await expect(inside(playground)).toHaveCount(0);
});

test("all of a text's bytes open to their bits, with those of one character together", async ({ playground }) => {
  await playground.run('RPUSH q "hello я中🎉"');
  await entry(playground, 0).click();
  const runs = inside(playground).locator('.bit-run[data-role="character"]');
  await expect(runs.locator("> span")).toHaveText([..."hello я中🎉"]);
  const bits = (await runs.locator("code").allTextContents()).join("");
  expect(bits).toBe([...Buffer.from("hello я中🎉")].map((byte) => byte.toString(2).padStart(8, "0")).join(""));
  await expect(inside(playground).locator(".character").nth(7)).toHaveText("e4b8ad中");
});

test("the focus stays near when its control goes", async ({ playground }) => {
  await playground.run(`RPUSH q ${"x".repeat(30)}`);
  await playground.button("Bytes").click();
  await playground.button(/later bytes/).press("Enter");
  await expect(enlarged(playground)).toBeFocused();
  await playground.call("DEL", "q");
  await expect(playground.scope.locator(".inside")).toBeFocused();
  await playground.run("## Another empty server");
  await expect(playground.scope.locator(".key-card")).toHaveCount(0);
  await expect(playground.scope.locator(".canvas:focus-within")).toHaveCount(1);
});

test("an open entry is followed as the list shifts, and as it goes", async ({ playground }) => {
  const call = (...command) =>
    playground.scope.evaluate(({ engine }, command) => engine.connect().call(...command), command);
  await playground.run(JOBS);
  await entry(playground, 5).click();
  await expect(enlarged(playground)).toHaveText("[5] 1000");
  await call("LPOP", "jobs", 2);
  await expect(enlarged(playground)).toHaveText("[3] 1000");
  await call("DEL", "jobs");
  await expect(playground.scope.locator(".inside")).toContainText("No node here now");
});

test("the keyboard alone goes down to the bits and back", async ({ playground, page }) => {
  await playground.run(JOBS);
  const picture = playground.scope.locator(".key-picture");
  await picture.press("End");
  await picture.press("Enter");
  await enlarged(playground).focus();
  await page.keyboard.press("ArrowLeft");
  await expect(playground.button('[8] "i"')).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(playground.button('[7] "h"')).toBeFocused();
  await expect(entry(playground, 7)).toHaveAttribute("data-chosen");
  await page.keyboard.press("Escape");
  await expect(picture).toBeFocused();
  await expect(inside(playground)).toHaveCount(0);
});

test("the strip and an index move through a long list, whose bytes come a page at a time", async ({ playground }) => {
  await playground.run("@fill big 200000");
  const strip = playground.scope.getByRole("slider", { name: "Place in the list" });
  await strip.click();
  const most = await strip.getAttribute("aria-valuemax");
  await expect.poll(async () => Math.abs((await strip.getAttribute("aria-valuenow")) - most / 2)).toBeLessThan(2);
  await strip.press("End");
  await expect(strip).toHaveAttribute("aria-valuenow", most);

  await goTo(playground, -76544);
  await entry(playground, 123456).click();
  await expect(enlarged(playground)).toHaveText('[123,456] "item-123457"');
  const drawn = await inside(playground).locator(".byte").count();
  const gaps = await inside(playground)
    .locator(".byte-gap")
    .evaluateAll((all) => all.reduce((sum, gap) => sum + Number(gap.dataset.size), 0));
  expect(drawn).toBeLessThan(100);
  await expect(inside(playground)).toContainText(`total ${(drawn + gaps).toLocaleString("en")} B`);
});

test("the memory breakdown sums to MEMORY USAGE", async ({ playground }) => {
  await playground.run("> CONFIG SET list-compress-depth 1\n@fill big 5000 20");
  await playground.button("Memory").click();
  const terms = playground.scope.locator(".key-memory b");
  await expect(terms).toHaveCount(6);
  const [payload, entries, nodes, key, saved, total] = (await terms.allTextContents()).map((text) =>
    Number(text.replace(/\D/g, "")),
  );
  const usage = await playground.scope.evaluate(({ engine }) => engine.connect().call("MEMORY", "USAGE", "big"));
  expect([payload, payload + entries + nodes + key - saved, total]).toEqual([100_000, usage, usage]);
});

test("a walk marks the nodes that it hopped and the entries that it read", async ({ playground, page }) => {
  // The marks fade after a while, so the page's clock is held.
  await page.clock.install();
  await playground.openEmpty();
  await playground.run(`${JOBS} k l m n`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const marked = (mark) =>
    playground.scope.locator(`[data-mark="${mark}"]`).evaluateAll((all) => all.map(({ dataset }) => +dataset.index));
  const after = async (command, ms) => {
    await playground.type(command);
    await page.clock.runFor(ms);
  };

  await after("LINDEX jobs 5", 1600);
  expect([await marked("hopped"), await marked("scanned"), await marked("fetched")]).toEqual([[0], [4], [5]]);
  await expect(playground.scope.locator(".key-command")).toContainText("LINDEX visited 2 nodes, 2 entries");
  await after("LINSERT jobs BEFORE c new", 1600);
  expect(await marked("scanned")).toEqual([0, 1, 3]);
  await after("LTRIM jobs 1 -2", 300);
  await expect(playground.scope.locator('[data-shape="blade"]')).toHaveCount(2);
  await expect(playground.scope.locator('[data-shape="entry"][data-mark="doomed"] .value')).toHaveText(["a", "n"]);
  await page.clock.runFor(2000);
  await after("RENAME jobs moved", 200);
  await expect(playground.scope.locator('[data-shape="flight"]')).toHaveCount(13);
});

test("one of ten thousand keys is found by filter, and opened", async ({ playground }) => {
  await addKeys(playground, 10_000);
  await playground.scope.getByRole("searchbox", { name: "Filter keys" }).fill(":777");
  await expect(playground.scope.locator(".key-tile")).toHaveCount(11);
  await playground.button(/^key:7775/).click();
  await expect(playground.scope.locator('[data-key="key:7775"]')).toBeInViewport();
  await expect(playground.scope.locator("[data-key]")).toHaveCount(2);
});

test("the diagram is saved as plain SVG, under a strict CSP, with values as text", async ({ playground, page }) => {
  await playground.embed("<list-scope></list-scope>");
  await playground.run('> RPUSH k "<b>&</b>" 42');
  await entry(playground, 0).click();
  await expect(inside(playground)).toHaveCSS("border-top-style", "solid");
  const download = page.waitForEvent("download");
  await playground.button("Save as SVG").click();
  const file = await readFile(await (await download).path(), "utf8");
  const { tags, texts } = await page.evaluate((file) => {
    const all = [...new DOMParser().parseFromString(file, "image/svg+xml").querySelectorAll("*")];
    return { tags: [...new Set(all.map((each) => each.localName))], texts: all.map((each) => each.textContent) };
  }, file);
  expect(tags.sort()).toEqual(["circle", "g", "path", "rect", "svg", "text"]);
  expect(texts).toEqual(expect.arrayContaining(["<b>&</b>", "header", "ff"]));
  expect(file).not.toMatch(/var\(|light-dark|color\(|class=|style=/);
});

test("a saved picture has its scale, and an ellipsis where a name is cut", async ({ playground, page }) => {
  await playground.run(`RPUSH ${"long".repeat(40)} a`);
  await expect(entry(playground, 0)).toBeVisible();
  const download = page.waitForEvent("download");
  await playground.button("Save as SVG").click();
  const file = await readFile(await (await download).path(), "utf8");
  expect(file).toMatch(/>…\w*(long)+</);
  const [, height, unscaled] = file.match(/<svg x=[^>]* height="([\d.]+)" viewBox="0 0 [\d.]+ ([\d.]+)"/);
  expect(height / unscaled).toBeGreaterThan(1.2);
});

test("a picture is saved whole, even as its last card leaves", async ({ playground, page }) => {
  await playground.run("RPUSH q a");
  const download = page.waitForEvent("download");
  await playground.button("Save as SVG").evaluate((button) => {
    button.click();
    void button.getRootNode().host.run("## Another server");
  });
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/^<svg [^>]*height="\d+"/);
});

test("a table that has no bytes is drawn with numbers", async ({ playground }) => {
  await playground.run(`HSET h field ${"x".repeat(100)}`);
  const table = playground.scope.locator('[data-variant="table"]');
  expect(await table.innerHTML()).not.toContain("NaN");
});

test("cards that are scrolled out of view are saved as they are now", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await playground.runAtOnce("RPUSH q old kept\nXADD s 1-1 job old");
  await expect(playground.scope.locator('[data-key="s"] [data-shape="entry"]')).toContainText("old");
  await playground.runAtOnce(Array.from({ length: 8 }, (_, n) => `RPUSH other${n} x`).join("\n"));
  const save = playground.button("Save as SVG");
  await save.scrollIntoViewIfNeeded();
  await expect(playground.scope.locator('[data-key="s"]')).not.toBeInViewport();
  const changes = ["LPOP q", "RPUSH q new", "XDEL s 1-1", "XADD s 2-2 job new"].join("\n");
  await playground.runAtOnce(`@client w\nrounds 1\n${changes}\n@end`);
  await expect(playground.scope.locator('[data-key="q"]')).not.toBeInViewport();

  const download = page.waitForEvent("download");
  await save.click();
  const file = await readFile(await (await download).path(), "utf8");
  for (const text of [">kept<", ">new<", ">2-2<"]) expect(file).toContain(text);
  expect(file).not.toContain(">old<");
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`every level fits and passes axe (${colorScheme}, ${width} px)`, async ({ playground, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 1400 });
    await playground.run("> CONFIG SET list-compress-depth 1\n@fill big 5000 80");
    await addKeys(playground, 20);
    await goTo(playground, 2500);
    await playground.button("Memory").click();
    await playground.button("Bytes").click();
    await expect(inside(playground)).toContainText("Held as LZF");
    const overflows = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
    await expect.poll(() => playground.scope.locator(".key-card, .diagram-overview").evaluateAll(overflows)).toBe(0);
    const diagram = { fromShadowDom: ["list-scope", ".diagram"] };
    expect((await new AxeBuilder({ page }).include(diagram).analyze()).violations).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("taps move along the strip, open a node and close it", async ({ playground }) => {
    await playground.run("@fill big 20000");
    const strip = playground.scope.getByRole("slider", { name: "Place in the list" });
    await strip.tap();
    await expect(strip).toHaveAttribute("aria-valuenow", /^1\d$/);
    await playground.scope.locator('[data-shape="entry"][data-chosen]').tap();
    await expect(inside(playground)).toBeInViewport();
    await playground.button("Zoom out").tap();
    await expect(inside(playground)).toHaveCount(0);
  });
});
