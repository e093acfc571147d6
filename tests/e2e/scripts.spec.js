// The script editor, and stepping through what a script or a transaction ran.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const field = ({ scope }, name) => scope.getByRole("textbox", { name, exact: true });
const values = ({ scope }) => scope.locator('[data-shape="entry"]:not([data-leaving]) .value');
const inside = ({ scope }) => scope.locator(".timeline-inside");

async function runScript(playground, script) {
  await field(playground, "Script").fill(script);
  await field(playground, "Script").press("Control+Enter");
}

test.describe("the editor", () => {
  test.beforeEach(async ({ playground }) => {
    await playground.openEmpty();
    await playground.button("Lua script").click();
  });

  test("starts with an example that works", async ({ page, playground }) => {
    await expect(field(playground, "Script")).toBeFocused();
    await page.keyboard.press("Control+Enter");
    await expect(playground.lines("command").last()).toContainText(/EVAL ".*" 1 recent a b c d/);
    await expect(values(playground)).toHaveText(["b", "c", "d"]);
    await expect(playground.explanation).toContainText("called 6 commands, and ran as one step");
  });

  test("quotes whatever it is given", async ({ playground }) => {
    await field(playground, "KEYS").fill(`"a key" #b`);
    await field(playground, "ARGV").fill(`'<b>é' ""`);
    await runScript(playground, `-- it's "odd" \\\nreturn #KEYS .. KEYS[1] .. KEYS[2] .. ARGV[1] .. #ARGV .. #"\\n"`);
    await expect(playground.replies.last()).toHaveText('"2a key#b<b>é21"');
    await field(playground, "ARGV").fill('"open');
    await field(playground, "ARGV").press("Enter");
    await expect(playground.scope.locator("#script-problem")).toContainText("A quote in ARGV");
  });

  test("points at the line of an error", async ({ playground }) => {
    const wrong = playground.scope.locator("[data-wrong]");
    await runScript(playground, "local a = 1\nif a return 2 end\nreturn 3");
    await expect(wrong).toHaveText("if a return 2 end");
    await expect(playground.scope.locator("#script-problem")).toHaveText("Line 2: 'then' expected near 'return'");
    await runScript(playground, "redis.call('RPUSH', 'l', 'a')\n\nredis.call('INCR', 'l')");
    await expect(wrong).toHaveText("redis.call('INCR', 'l')");
    await expect(playground.explanation).toContainText("Redis undoes nothing");
  });

  test("lets the keyboard out, and keeps the draft", async ({ page, playground }) => {
    await field(playground, "Script").fill("return 42");
    await page.keyboard.press("Tab");
    await expect(field(playground, "KEYS")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(playground.input).toBeFocused();
    await page.reload();
    await playground.button("Lua script").click();
    await expect(field(playground, "Script")).toHaveValue("return 42");
  });

  test("sets scripts aside for the example, and brings each back", async ({ page, playground }) => {
    const script = field(playground, "Script");
    await script.fill("return 1");
    await field(playground, "KEYS").fill("mine");
    await playground.button(/^Example/).click();
    await playground.button(/^Example/).click();
    await expect(script).toHaveValue(/Push ARGV/);
    await script.fill("return 2");
    await page.reload();
    await playground.button("Lua script").click();

    await playground.button(/^My script/).click();
    await expect(script).toHaveValue("return 1");
    await expect(field(playground, "KEYS")).toHaveValue("mine");
    await playground.button(/^My script/).click();
    await expect(script).toHaveValue("return 2");
  });

  test("says when the browser will not keep the draft", async ({ page, playground }) => {
    await expect(field(playground, "Script")).toBeVisible();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await field(playground, "Script").fill("return 1");
    await expect(playground.scope.locator("#script-problem")).toContainText("a reload would lose this script");
  });

  test("fits 360 px and passes axe", async ({ page, playground }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await field(playground, "Script").fill("return 1");
    await playground.button(/^Example/).click();
    await runScript(playground, "return nothing");
    await expect(playground.scope.locator("[data-wrong]")).toBeAttached();
    for (const control of [playground.button("Run"), field(playground, "ARGV")]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    const { violations } = await new AxeBuilder({ page })
      .include({ fromShadowDom: ["list-scope", ".console"] })
      .analyze();
    expect(violations).toEqual([]);
  });
});

const PUSHES = {
  EVAL: `> EVAL "redis.call('RPUSH','q','a') redis.call('BLPOP','none',0) redis.call('RPUSH','q','b')" 0`,
  EXEC: "> MULTI\n> RPUSH q a\n> BLPOP none 0\n> RPUSH q b\n> EXEC",
};

for (const [name, transcript] of Object.entries(PUSHES)) {
  test(`${name} is explained, and can be stepped through`, async ({ page, playground }) => {
    await playground.openEmpty();
    await playground.runAtOnce(`w> BLPOP q 0\n${transcript}`);
    await expect(playground.explanation).toContainText(/3 (queued )?commands.*BLPOP found nothing.*woke it: it took a/);

    await playground.button("Step through it").click();
    await expect(inside(playground)).toContainText(`Command 1 of 3 inside ${name}`);
    await expect(values(playground)).toHaveText(["a"]);
    await page.keyboard.press("Enter");
    await expect(playground.explanation).toContainText("did not wait");
    await page.keyboard.press("Enter");
    await expect(inside(playground)).toContainText("Command 3 of 3");
    await expect(values(playground)).toHaveText(["a", "b"]);
    await page.keyboard.press("Enter");
    await expect(inside(playground)).toBeEmpty();
    await expect(values(playground)).toHaveText(["b"]);
    await playground.button("Step back").click();
    await expect(inside(playground)).toContainText("Command 3 of 3");
  });
}
