import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

test.describe("typing", () => {
  test("Cyrillic, Chinese and emoji show as text, or as escapes on request", async ({ playground }) => {
    await playground.type("RPUSH q чай 茶 🎉");
    await playground.type("LRANGE q 0 -1");
    await playground.chooseLogOption(/outside ASCII/);
    await playground.type("LINDEX q 1");
    await expect(playground.replies).toHaveText(["(integer) 3", '1) "чай"\n2) "茶"\n3) "🎉"', '"\\xe8\\x8c\\xb6"']);
  });

  test("the Enter that ends an IME's composition does not submit", async ({ page, playground }) => {
    const devtools = await page.context().newCDPSession(page);
    await playground.input.fill("RPUSH q ");
    await devtools.send("Input.imeSetComposition", { text: "cha", selectionStart: 3, selectionEnd: 3 });
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await devtools.send("Input.insertText", { text: "茶" });
    await expect(playground.input).toHaveValue("RPUSH q 茶");
    await playground.input.press("Enter");
    await expect(playground.lines("command")).toHaveText(["> RPUSH q 茶"]);
  });

  test("the arrow keys walk the history and bring the draft back", async ({ playground }) => {
    const { input } = playground;
    await playground.type("RPUSH q a");
    await playground.type("LLEN q");
    await input.fill("LP");
    for (const [key, value] of [
      ["ArrowUp", "LLEN q"],
      ["ArrowUp", "RPUSH q a"],
      ["ArrowUp", "RPUSH q a"],
      ["ArrowDown", "LLEN q"],
      ["ArrowDown", "LP"],
    ]) {
      await input.press(key);
      await expect(input).toHaveValue(value);
    }
  });

  test("a paste that is still playing can be stopped", async ({ playground }) => {
    await playground.paste("RPUSH q a\n@wait 60000\nRPUSH q b");
    await playground.button("Stop").click();
    await expect(playground.input).toBeFocused();
    await playground.type("LLEN q");
    await expect(playground.replies).toHaveText(["(integer) 1", "(integer) 1"]);
  });

  test("Shift+Enter adds a line, and Enter sends them all", async ({ playground }) => {
    await playground.input.fill("RPUSH q a");
    await playground.input.press("Shift+Enter");
    await playground.input.pressSequentially("LPOP q");
    await expect(playground.replies).toHaveCount(0);
    await playground.input.press("Enter");
    await expect(playground.replies).toHaveText(["(integer) 1", '"a"']);
  });
});

test.describe("named clients", () => {
  test("one blocks, counts down, and is woken by another", async ({ page, playground }) => {
    await playground.button("Add a client").click();
    await page.keyboard.type("reader");
    await page.keyboard.press("Enter");
    await expect(playground.input).toBeFocused();
    await playground.type("BLPOP mail 60");
    await expect(playground.tab("reader")).toHaveAccessibleName("reader (blocked)");
    await expect(playground.lines("waiting")).toHaveText(/^waiting on mail, 5\d\.\d s left/);

    await playground.tab("you").click();
    await playground.type("RPUSH mail hi");
    await expect(playground.lines("reply").last()).toHaveText(/^reader<1\) "mail"\s2\) "hi"$/);
    await expect(playground.lines("waiting")).toHaveText("waited on mail");
    await expect(playground.tab("reader")).toHaveAccessibleName("reader");
  });

  test("a name that cannot be used is explained", async ({ page, playground }) => {
    await playground.button("Add a client").click();
    await page.keyboard.type("two words");
    await page.keyboard.press("Enter");
    await expect(playground.scope.getByRole("alert")).toBeVisible();
    await expect(playground.scope.getByRole("tab")).toHaveText(["you"]);
  });

  test("run leaves the choice of who types alone, and a closed client stops waiting", async ({ playground }) => {
    await playground.run("w1> BLPOP q 0");
    await expect(playground.tab("you")).toHaveAttribute("aria-selected", "true");
    await playground.tab("you").press("ArrowRight");
    await playground.run("> PING");
    await expect(playground.tab("w1")).toHaveAttribute("aria-selected", "true");

    await playground.button("Close w1").click();
    await playground.run("RPUSH q a\nLLEN q");
    await expect(playground.replies.last()).toHaveText("(integer) 1");
    await expect(playground.scope.getByRole("tab")).toHaveText(["you"]);
  });

  for (const way of ["Stop waiting", "Escape", "Control+c"]) {
    test(`${way} leaves a blocked command`, async ({ playground }) => {
      const stop = playground.button("Stop waiting");
      await playground.type("BLPOP q 0");
      await expect(stop).toBeVisible();
      await (way === "Stop waiting" ? stop.click() : playground.input.press(way));
      await playground.type("PING");
      await expect(playground.replies.last()).toHaveText("PONG");
      await expect(stop).toHaveCount(0);
    });
  }

  test("a push behind one's own blocked pop can be sent from another client", async ({ playground }) => {
    await playground.paste("BRPOP q 0\nLPUSH q a");
    await playground.button("Send it from another client").click();
    await expect(playground.log).toContainText('2) "a"');
    await expect(playground.lines("held")).toHaveText("Taken back, and sent from another client.");
    expect(await playground.call("LLEN", "q")).toBe(0);
  });

  test("a held command that has run can no longer be sent again", async ({ playground }) => {
    await playground.runAtOnce("BRPOP q 0\nLPUSH q a");
    await expect(playground.button("Send it from another client")).toBeVisible();
    await playground.call("LPUSH", "q", "b");
    await expect(playground.button("Send it from another client")).toHaveCount(0);
  });
});

test.describe("the log", () => {
  test("keeps the end of a 10,000-line paste, and little else", async ({ playground }) => {
    await playground.paste(Array.from({ length: 10_000 }, (_, n) => `RPUSH q ${n}`).join("\n"));
    await expect(playground.replies.last()).toHaveText("(integer) 10000");
    await expect(playground.replies.last()).toBeInViewport();
    expect(await playground.log.locator(".line").count()).toBeLessThan(1500);
  });

  test("cuts a huge command and a huge reply short", async ({ playground }) => {
    await playground.run(`RPUSH q ${"x".repeat(500_000)}\n@fill q 50000\nLRANGE q 0 -1`);
    await expect(playground.replies).toHaveCount(2);
    expect((await playground.log.textContent()).length).toBeLessThan(100_000);
  });

  test("stays where the reader has scrolled to", async ({ playground }) => {
    await playground.run("@fill q 200\nLRANGE q 0 -1");
    await playground.log.evaluate((log) => log.scrollTo(0, 0));
    await playground.run("PING");
    expect(await playground.log.evaluate((log) => log.scrollTop)).toBe(0);
    await playground.button(/Latest/).click();
    await expect(playground.replies.last()).toBeInViewport();
  });

  test("is emptied by clear and by Ctrl+L, which keep the keys", async ({ playground }) => {
    await playground.type("RPUSH q a");
    await playground.type("clear");
    await playground.type("LLEN q");
    await expect(playground.lines("command")).toHaveText(["> LLEN q"]);
    await expect(playground.replies).toHaveText(["(integer) 1"]);
    await playground.input.press("Control+l");
    await expect(playground.log).toBeEmpty();
  });
});

test.describe("assistance", () => {
  test("Tab completes commands and keys, and a grey hint shows what is still to come", async ({ playground }) => {
    const { input } = playground;
    await playground.run("RPUSH groceries a");
    await input.pressSequentially("LRAN");
    await input.press("Tab");
    await expect(input).toHaveValue(/^LRANGE ?$/);
    await input.fill("LRANGE gro");
    await input.press("Tab");
    await expect(input).toHaveValue(/^LRANGE groceries ?$/);
    await expect(input).toHaveAccessibleDescription("start stop");
  });

  test("the list of completions takes neither Enter nor, after Escape, Tab", async ({ playground }) => {
    const { input } = playground;
    const list = playground.scope.getByRole("listbox");
    await input.fill("LP");
    await expect(list).toContainText("LPUSH");
    await input.press("Enter");
    await expect(playground.log).toContainText("unknown command 'LP'");

    await input.fill("LP");
    await input.press("ArrowDown");
    await expect(input).toHaveAttribute(
      "aria-activedescendant",
      await list.getByRole("option").first().getAttribute("id"),
    );
    await input.press("Escape");
    await expect(list).toBeHidden();
    await input.press("Tab");
    await expect(input).not.toBeFocused();
  });

  test("HELP leads from the index to a command and runs its example", async ({ playground }) => {
    await playground.type("HELP");
    await playground.button("LPUSH").click();
    await expect(playground.lines("help").last()).toContainText("O(");
    await playground.button("Run the example").click();
    await expect(playground.replies.first()).toContainText("(integer)");
  });

  test("a refused line names the cause and offers the line that was meant", async ({ playground }) => {
    await playground.type("RPUSH q “a b”");
    await expect(playground.lines("refused")).toContainText(/quotes/i);
    await playground.button('Run RPUSH q "a b"').click();
    await expect(playground.replies).toHaveText(["(integer) 1"]);
  });
});
