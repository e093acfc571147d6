// A stream's card: what is drawn equals what the engine holds.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { dice } from "../support/dice.js";
import { expect, test } from "./playground.js";

const HELD = `XADD s 1-0 job a\nXADD s 2-0 job b\nXADD s 3-0 job c\nXGROUP CREATE s g 0
XREADGROUP GROUP g ann COUNT 2 STREAMS s >`;

const shapes = ({ scope }, kind) => scope.locator(`[data-shape="${kind}"]:not([data-leaving])`);
const parts = ({ scope }, role) => scope.locator(`[data-shape="part"][data-variant="${role}"]:not([data-leaving])`);

/** The stream as XRANGE, XINFO and XPENDING tell it, in sorted lines. */
function told({ scope }, key) {
  return scope.evaluate(async ({ engine }, key) => {
    const client = engine.connect();
    const lines = (await client.call("XRANGE", key, "-", "+")).map((entry) => entry.flat().join(" "));
    for (const fields of await client.call("XINFO", "GROUPS", key)) {
      const field = (name) => fields[fields.indexOf(name) + 1];
      const group = field("name");
      lines.push(`${group} at ${field("last-delivered-id")}, lag ${field("lag") ?? "unknown"}`);
      for (const [id, consumer, , deliveries] of await client.call("XPENDING", key, group, "-", "+", 1000)) {
        lines.push(`${id} ${group} with ${consumer} ×${deliveries}`);
      }
    }
    return lines.sort();
  }, key);
}

/** The same lines from the picture. A pending entry belongs to the consumer whose line it stands on. */
function drawn({ scope }, key) {
  return scope.locator(`[data-key="${key}"]`).evaluate((card) => {
    const all = (selector) => [...card.querySelectorAll(`${selector}:not([data-leaving])`)];
    const text = (shape, selector) => shape?.querySelector(selector).textContent;
    const y = (shape) => shape.transform.baseVal[0].matrix.f;
    const entries = all('[data-shape="entry"]:not([data-variant="deleted"])').map((entry) => text(entry, "title"));
    const cursors = all('[data-variant="cursor"]').map((flag) => {
      const [, group, id] = /^(\S+) .* (\d+-\d+)\./.exec(text(flag, "title"));
      return `${group} at ${id}, ${text(flag, ".facts").split(" · ")[0]}`;
    });
    const pending = all('[data-variant="pending"]').map((chip) => {
      const consumer = all('[data-variant="consumer"]').find((line) => y(line) === y(chip));
      return `${chip.dataset.id.slice("pending-".length)} with ${text(consumer, "title")} ${text(chip, ".deliveries")}`;
    });
    return [...entries, ...cursors, ...pending].sort();
  });
}

const expectDrawn = (playground, key, lines) => expect.poll(() => drawn(playground, key)).toEqual(lines);

/** With a frame after each, so that the diagram follows them. */
function send({ scope }, commands) {
  return scope.evaluate(async ({ engine }, commands) => {
    const client = engine.connect();
    for (const command of commands) {
      await client.call(...command.split(" ")).catch(() => {});
      await new Promise(requestAnimationFrame);
    }
  }, commands);
}

test.beforeEach(({ playground }) => playground.openEmpty());

const cases = readFileSync(new URL("../cases/streams.txt", import.meta.url), "utf8").split(/^(?=## )/m);
// A stream that was never added to leaves nothing to draw.
for (const text of cases.filter((text) => text.includes("XADD"))) {
  test(`drawn: ${text.slice("## ".length, text.indexOf("\n"))}`, async ({ playground }) => {
    await playground.runAtOnce(text);
    const key = /XADD (\S+)/.exec(text)[1];
    await expectDrawn(playground, key, await told(playground, key));
    await expect(playground.scope.locator(`[data-key="${key}"] .key-facts`)).toContainText("(estimate)");
  });
}

test("entries, cursors and pending entries are the engine's after random commands and rewinds", async ({
  page,
  playground,
}) => {
  // Wide enough for every entry.
  await page.setViewportSize({ width: 2600, height: 1200 });
  const { below, pick } = dice(5);
  let last = 0;
  const id = () => `${last - below(6)}-0`;
  const [group, consumer] = [() => pick(["g", "h"]), () => pick(["ann", "bob"])];
  const add = () => `XADD s MAXLEN ~ 9 ${++last}-0 ${pick(["f", "other"])} v${last}`;
  const read = () => `XREADGROUP GROUP ${group()} ${consumer()} COUNT 2 STREAMS s ${pick([">", ">", "0"])}`;
  const makers = [
    ...[add, add, read, read],
    () => `XACK s ${group()} ${id()} ${id()}`,
    () => `XDEL s ${id()}`,
    () => `XCLAIM s ${group()} ${consumer()} 0 ${id()}`,
    () => `XAUTOCLAIM s ${group()} ${consumer()} 0 0 COUNT 2`,
    () => `XTRIM s MAXLEN ${3 + below(5)}`,
    () => `XGROUP SETID s ${group()} ${id()}`,
  ];
  const setUp = ["CONFIG SET stream-node-max-entries 3", add(), add(), "XGROUP CREATE s g 0", "XGROUP CREATE s h $"];
  await send(playground, setUp);

  let before = await told(playground, "s");
  for (let round = 0; round < 4; round++) {
    const commands = Array.from({ length: 14 }, () => pick(makers)());
    await send(playground, commands);
    const after = await told(playground, "s");
    await expectDrawn(playground, "s", after);

    // `told` sends four commands of its own.
    const step = async (name) => {
      await playground.button(name).focus();
      for (let n = 0; n < commands.length + 4; n++) await page.keyboard.press("Enter");
    };
    if (round % 2) {
      await step("Step back");
      await expectDrawn(playground, "s", before);
      await step("Step forward");
      await expectDrawn(playground, "s", after);
    }
    before = after;
  }
});

test("a cursor stands between the last entry given and the next, and idle times run", async ({ playground }) => {
  await playground.runAtOnce(HELD);
  const left = async (shape) => (await shape.boundingBox()).x;
  const passed = async () => {
    const cursor = await left(parts(playground, "ahead"));
    const entries = await Promise.all((await shapes(playground, "entry").locator(".value").all()).map(left));
    return entries.filter((x) => x < cursor).length;
  };
  await expect.poll(passed).toBe(2);
  await expect(parts(playground, "mark").locator("title")).toHaveText(["pending", "pending", "not read yet"]);
  await expect(parts(playground, "pending").first()).toContainText(/idle [1-9]/);
});

test("an entry wakes blocked readers, and stays", async ({ playground }) => {
  await playground.runAtOnce(`XGROUP CREATE s g $ MKSTREAM
r> XREAD BLOCK 0 STREAMS s $\nw> XREADGROUP GROUP g ann BLOCK 0 STREAMS s >`);
  await expect(parts(playground, "consumer")).toContainText("0 pending");
  await expect(shapes(playground, "waiter")).toHaveCount(2);
  await playground.run("> XADD s 1-0 job hello");
  await expect(parts(playground, "pending")).toContainText("hello");
  await expect(shapes(playground, "waiter")).toHaveCount(0);
  await expect(shapes(playground, "entry").locator(".value")).toHaveText(["hello"]);
});

test("of a long stream and a long pending list, only a window is drawn", async ({ playground }) => {
  await playground.scope.evaluate(async ({ engine }) => {
    const client = engine.connect();
    for (let n = 1; n <= 5000; n++) void client.call("XADD", "s", `${n}-0`, "n", n);
    await client.call("XGROUP", "CREATE", "s", "g", 0);
    await client.call("XREADGROUP", "GROUP", "g", "ann", "COUNT", 3000, "STREAMS", "s", ">");
  });
  await expect(parts(playground, "cursor")).toContainText("lag 2,000 · 3,000 pending");
  await expect(playground.scope.locator(".strip-caption")).toContainText("All 50 nodes");
  const field = playground.scope.getByRole("textbox", { name: "Go to ID" });
  await field.fill("1234");
  await field.press("Enter");
  await expect(playground.scope.locator('[data-shape="entry"][data-chosen] title')).toHaveText("1234-0 n 1234");
  expect(await playground.scope.locator("[data-shape]").count()).toBeLessThan(150);
});

test("the keyboard reaches a node's bytes, each item named, and the other groups", async ({ page, playground }) => {
  await playground.runAtOnce(`XADD s 5-1 f v\n${[..."abcde"].map((name) => `XGROUP CREATE s ${name} 0`).join("\n")}`);
  const picture = playground.scope.locator(".key-picture");
  await expect(parts(playground, "cursor")).toHaveCount(1);
  await picture.press("PageUp");
  await expect(parts(playground, "cursor")).toHaveCount(4);

  await picture.press("Enter");
  const names =
    "header,live count,deleted count,field count,field,header end,5-1 flags,ms +0,seq +0,value,item count,end";
  await expect(playground.scope.locator(".part-name")).toHaveText(names.split(","));
  const bytes = await playground.scope.locator(".byte-parts code").allTextContents();
  expect(bytes.join("")).toBe("1d0000000a0001010001010181660200010201000100018176020401ff");
  await playground.button("5-1 flags").focus();
  await page.keyboard.press("ArrowRight");
  await expect(playground.scope.locator(".bits")).toContainText("first half of the ID");
});

test("markup stays text, on the page and in the saved picture", async ({ page, playground }) => {
  await playground.runAtOnce(`XADD "<u>" 1-0 "<a>" "<b>x"
XGROUP CREATE "<u>" "<i>" 0
XREADGROUP GROUP "<i>" "<s>" STREAMS "<u>" >`);
  await expect(parts(playground, "pending")).toContainText("<b>x");
  await expect(playground.explanation).toContainText("Group <i> gave 1-0 to <s>");
  await expect(playground.scope.locator(":is(.key-card, .explanation p) :is(u, a, b, i, s)")).toHaveCount(0);
  const download = page.waitForEvent("download");
  await playground.button("Save as SVG").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("group &lt;i&gt;");
});

for (const colorScheme of ["light", "dark"]) {
  test(`it fits 360 px and passes axe (${colorScheme})`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 360, height: 740 });
    await playground.runAtOnce(`${HELD}\nXADD s * long ${"x".repeat(50)}\nXREADGROUP GROUP g ann STREAMS s >`);
    await expect(parts(playground, "more")).toHaveCount(1);
    const rightOf = (all) => Math.max(...all.map((shape) => shape.getBoundingClientRect().right));
    expect(await playground.scope.locator("[data-shape]").evaluateAll(rightOf)).toBeLessThan(348);
    await playground.button("Bytes").click();
    await expect(playground.scope.locator(".bits")).toBeVisible();
    const { violations } = await new AxeBuilder({ page })
      .include({ fromShadowDom: ["list-scope", ".diagram"] })
      .analyze();
    expect(violations).toEqual([]);
  });
}
