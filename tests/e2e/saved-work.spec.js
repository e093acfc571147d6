// Nothing that a person typed is lost without their asking, or being told.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";
import { linkTo, listOf } from "./sessions.js";

const LINK = linkTo("@session 1 seed 0 clock 5\n> RPUSH theirs x\n");

/** The session on the screen. Unlike a command, asking for it adds nothing to it. */
const transcriptOf = (page) => page.locator("list-scope").evaluate(({ engine }) => engine?.transcript() ?? "");
const shown = (page) => expect.poll(() => transcriptOf(page));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const notKept = (page) => page.getByRole("alert").filter({ hasText: "not being kept" });

async function type(page, line) {
  const input = page.getByRole("textbox", { name: "Command" });
  await input.fill(line);
  await input.press("Enter");
}

async function visit(context) {
  const page = await context.newPage();
  await page.goto("./");
  return page;
}

async function openEarlier(page) {
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  return page.getByRole("dialog").getByRole("listitem");
}

async function remove(row) {
  row.page().once("dialog", (question) => question.accept());
  await row.getByRole("button", { name: "Delete" }).click();
}

const startLesson = (playground) => playground.openLesson("Two ends");

test.describe("while the browser's storage is slow", () => {
  test.beforeEach(async ({ playground, page }) => {
    await playground.open();
    await type(page, "RPUSH earlier work");
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain("RPUSH earlier work");
  });

  /** A new tab whose reads wait behind a write, until `window.isReleased` is set. */
  async function visitSlowly(context) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      indexedDB.open("listscope").onsuccess = ({ target }) => {
        const table = target.result.transaction("summaries", "readwrite").objectStore("summaries");
        const goOn = () => window.isReleased || table.count().addEventListener("success", goOn);
        goOn();
      };
    });
    await page.goto("./");
    await page.locator("list-scope[aria-busy]").evaluate((element) => element.ready.then(() => {}));
    return { page, release: () => page.evaluate("window.isReleased = true") };
  }

  test("the last work opens when it answers", async ({ context }) => {
    const { page, release } = await visitSlowly(context);
    await release();
    await listOf(page, "earlier").toEqual(["work"]);
  });

  test("a reader who begins first keeps both", async ({ context }) => {
    const { page, release } = await visitSlowly(context);
    await type(page, "RPUSH newer work");
    await shown(page).toContain("RPUSH newer work");
    await release();
    await listOf(page, "newer").toEqual(["work"]);
    await expect(await openEarlier(page)).toContainText(["RPUSH earlier work"]);
  });
});

test.describe("a line typed just before", () => {
  test.beforeEach(({ playground }) => playground.openEmpty());

  /** Types and does the next thing in one task, so that no timer and no frame comes between. */
  const typeThen = (playground, next) =>
    playground.input.evaluate((field, next) => {
      const send = (text) => {
        field.value = text;
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      };
      send("RPUSH precious work");
      const buttons = [...field.getRootNode().querySelectorAll("button")];
      if (next === "a reload") location.reload();
      else if (next === "a Reset") buttons.find(({ textContent }) => textContent.trim() === "Reset").click();
      else if (next.includes("#lesson") || next.includes("#s=")) location.hash = next.slice(next.indexOf("#"));
      else send("## A title\nRPUSH other x");
    }, next);

  test("a reload is still there", async ({ playground, page }) => {
    await Promise.all([page.waitForEvent("load"), typeThen(playground, "a reload")]);
    await shown(page).toContain("RPUSH precious work");
    await expect(await openEarlier(page)).toHaveCount(0);
  });

  test("the tab closes opens on the next visit", async ({ page, context }) => {
    await type(page, "RPUSH precious work");
    await page.close();
    await shown(await visit(context)).toContain("RPUSH precious work");
  });

  for (const [name, next = name] of [["a Reset"], ["a title"], ["a lesson", "#lesson=two-ends"], ["a link", LINK]]) {
    test(`${name} is among the earlier sessions`, async ({ playground, page }) => {
      await typeThen(playground, next);
      await shown(page).not.toContain("precious");
      await expect(await openEarlier(page)).toHaveText([/RPUSH precious work/]);
    });
  }
});

test("a paste that is still playing outlasts a reload whole", async ({ playground, page }) => {
  await playground.openEmpty();
  await type(page, "RPUSH q a\nRPUSH q b\nRPUSH q c\nRPUSH q d");
  await page.reload();
  await shown(page).toContain("RPUSH q d");
});

test("no number of Resets or of later sessions evicts one", async ({ playground, page }) => {
  await playground.openEmpty();
  await type(page, "RPUSH precious work");
  for (let count = 0; count < 13; count++) await playground.button("Reset").dispatchEvent("click");
  for (let count = 0; count < 20; count++) await playground.runAtOnce(`## Case\nRPUSH q ${count}`);
  await page.reload();
  await shown(page).toContain("RPUSH q 19");
  const earlier = await openEarlier(page);
  await expect(earlier).toHaveCount(20);
  await earlier.getByText("RPUSH precious work").click();
  await listOf(page, "precious").toEqual(["work"]);
});

test("a session is listed once as it grows, and is deleted only when that is confirmed", async ({
  playground,
  page,
}) => {
  await playground.openEmpty();
  await playground.run("@fill long 300000");
  await playground.run("RPUSH q a\nRPUSH q b");
  await playground.button("Reset").click();
  await playground.button("Undo").click();
  await playground.run("RPUSH q c");
  await playground.button("Reset").click();
  const earlier = await openEarlier(page);
  await expect(earlier).toHaveText([/4 lines.*RPUSH q b.*RPUSH q c/s]);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);

  page.once("dialog", (question) => question.dismiss());
  await earlier.getByRole("button", { name: "Delete" }).click();
  await page.reload();
  await remove(await openEarlier(page));
  await expect(earlier).toHaveCount(0);
  await page.reload();
  await expect(await openEarlier(page)).toHaveCount(0);
});

test("what a branch cuts off is among the earlier sessions", async ({ playground, page }) => {
  await playground.openEmpty();
  await playground.runAtOnce("RPUSH q a\nRPUSH q b\nRPUSH q future");
  await playground.button("Step back").click();
  await type(page, "RPUSH q branch");
  await page.reload();
  await shown(page).toMatch(/q b\n(@wait.*\n)?> RPUSH q branch/);
  await expect(await openEarlier(page)).toHaveText([/RPUSH q future/]);
});

test("a paused session is paused after a reload and on the next visit", async ({ playground, page, context }) => {
  await playground.openEmpty();
  await type(page, "RPUSH q a");
  await playground.button("Pause").click();
  await page.reload();
  await shown(page).toMatch(/ paused\n.*RPUSH q a/s);
  await expect(await openEarlier(page)).toHaveCount(0);
  await page.close();
  await shown(await visit(context)).toMatch(/ paused\n.*RPUSH q a/s);
});

for (const [kind, openSecond] of [
  ["a second tab", (page) => visit(page.context())],
  // It gets a copy of sessionStorage, as a duplicated tab does.
  [
    "a duplicate",
    async (page) => (await Promise.all([page.waitForEvent("popup"), page.evaluate("void open('./')")]))[0],
  ],
]) {
  test(`a tab and ${kind} each keep their own work`, async ({ playground, page }) => {
    await playground.openEmpty();
    await type(page, "RPUSH q both");
    await expect(await openEarlier(page)).toHaveCount(0);
    await page.keyboard.press("Escape");
    const second = await openSecond(page);
    await shown(second).toContain("RPUSH q both");

    await type(second, "RPUSH q second");
    await Promise.all([page.reload(), second.reload()]);
    await shown(page).toMatch(/q both\n(@wait.*\n)?$/);
    await Promise.all([type(page, "RPUSH q first"), type(second, "RPUSH q again")]);
    await Promise.all([page.reload(), second.reload()]);
    await listOf(page, "q").toEqual(["both", "first"]);
    await listOf(second, "q").toEqual(["both", "second", "again"]);
  });
}

test.describe("a link", () => {
  test("that was shared does not come back over later work", async ({ playground, page }) => {
    await playground.openEmpty();
    await type(page, "RPUSH q shared");
    await openEarlier(page);
    await page.keyboard.press("Escape");
    await playground.goTo("Labs");
    await page.getByRole("link", { name: "Playground" }).click();
    await type(page, "RPUSH q later");
    await page.goBack();
    await page.goBack();
    await expect(page).toHaveURL(/\/$/);
    await listOf(page, "q").toEqual(["shared", "later"]);
  });

  test("leaves the address once it is added to", async ({ playground, page }) => {
    await page.goto(LINK);
    await shown(page).toContain("theirs");
    await page.reload();
    await shown(page).toContain("theirs");
    expect(page.url()).toContain("#s=");
    await type(page, "RPUSH theirs y");
    await expect(page).toHaveURL(/\/$/);
    await playground.goTo("Labs");
    await page.goBack();
    await page.reload();
    await listOf(page, "theirs").toEqual(["x", "y"]);
  });

  test("that is only read leaves one's own work first", async ({ playground, page }) => {
    await playground.openEmpty();
    await type(page, "RPUSH mine a");
    await page.goto(LINK);
    await button(page, "Back to my work").click();
    await shown(page).toContain("RPUSH mine a");
    await page.goto(LINK);
    await shown(page).toContain("theirs");
    await page.goto("./");
    await shown(page).toContain("RPUSH mine a");
    await expect(await openEarlier(page)).toHaveCount(0);
  });
});

test.describe("the next visit opens the last work", () => {
  test.beforeEach(async ({ playground, page }) => {
    await playground.open();
    await type(page, "RPUSH older work");
  });

  async function expectNextVisit(page, line) {
    await page.close();
    await shown(await visit(page.context())).toContain(line);
  }

  test("after typing in a lesson that was closed", async ({ playground, page }) => {
    await startLesson(playground);
    await type(page, "RPUSH last work");
    await playground.button("Leave the lesson").click();
    await expectNextVisit(page, "RPUSH last work");
  });

  test("after Back from a lesson, as the page itself does", async ({ playground, page }) => {
    await startLesson(playground);
    await page.evaluate(() => history.go(-2));
    await shown(page).toContain("RPUSH older work");
    await expectNextVisit(page, "RPUSH older work");
  });

  test("after an idle tab was closed last", async ({ page, context }) => {
    const other = await visit(context);
    await shown(other).toContain("@client");
    await button(other, "Reset").click();
    await type(other, "RPUSH last work");
    await other.close();
    await expectNextVisit(page, "RPUSH last work");
  });
});

test("the first screen and lessons are not work until somebody adds to them", async ({ playground, page, context }) => {
  await playground.open();
  await page.reload();
  await shown(page).toContain("@client worker");
  await startLesson(playground);
  for (const name of ["Next", "Next", "Back", "Restart", "Leave the lesson"]) await playground.button(name).click();
  await page.close();

  const next = await visit(context);
  await shown(next).toContain("@client worker");
  await expect(await openEarlier(next)).toHaveCount(0);
  await next.keyboard.press("Escape");
  await type(next, "RPUSH after sharing");
  await next.close();
  await shown(await visit(context)).toContain("RPUSH after sharing");
});

test("a session too large for localStorage outlasts a reload", async ({ playground, page }) => {
  await playground.openEmpty();
  await playground.scope.evaluate(({ engine }) => engine.connect().call("RPUSH", "big", "x".repeat(6e6), "end"));
  await openEarlier(page);
  await page.reload();
  await expect.poll(async () => (await transcriptOf(page)).length).toBeGreaterThan(6e6);
});

test("full storage is told each time, and what had no room is saved later", async ({ playground, page, context }) => {
  const browser = await context.newCDPSession(page);
  await page.goto("./engine.js");
  const setQuota = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(page.url()).origin, quotaSize });
  await setQuota(250_000);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await playground.openEmpty();
  await type(page, "RPUSH older work");
  await playground.button("Reset").click();
  await expect(await openEarlier(page)).toHaveCount(1);
  await page.keyboard.press("Escape");

  // The browser compresses what it stores, so only noise fills it.
  await playground.run(`RPUSH noise ${randomBytes(300_000).toString("base64")}`);
  for (const value of ["one", "two"]) {
    await notKept(page).getByRole("button", { name: "Dismiss" }).click();
    await type(page, `RPUSH q ${value}`);
  }
  await expect(notKept(page)).toBeVisible();
  await playground.button("Reset").click();
  const earlier = await openEarlier(page);
  await expect(earlier).toHaveText([/Not kept.*RPUSH q two/s, /RPUSH older/]);

  // Near its quota, how much Chrome frees for a deletion varies from run to run.
  await setQuota(10_000_000);
  await remove(earlier.last());
  await expect(earlier.first()).not.toContainText("Not kept");
  await expect(notKept(page)).toHaveCount(0);
  await shown(await visit(context)).toContain("RPUSH q two");
});

test("forbidden storage is told, and the page asks before it closes", async ({ playground, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await playground.open();
  await expect(notKept(page)).toHaveCount(0);
  await type(page, "RPUSH q a");
  await expect(notKept(page)).toBeVisible();
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

// Never edit the fixture: it is all that release 0.1.0 had stored after some use.
test("what release 0.1.0 stored moves over whole", async ({ page, context }) => {
  const stored = JSON.parse(readFileSync(new URL("../fixtures/release-0.1.0-storage.json", import.meta.url), "utf8"));
  await page.goto("./engine.js");
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
  await page.goto("./");
  await shown(page).toContain("RPUSH theirs y");
  await shown(await visit(context)).toContain("RPUSH second");
  const earlier = await openEarlier(page);
  await expect(earlier).toHaveText([/LLEN in-lesson/, /RPUSH second/, /RPUSH first/]);
  await earlier.getByText("RPUSH first").click();
  await listOf(page, "first").toEqual(["茶", "a # b"]);
});

test("a stored session of format 1 that is added to stays one, and lists only what was typed", async ({ page }) => {
  const transcript = "@session 1 seed 0 clock 5\n> RPUSH old a\n> PFADD visitors x\n";
  await page.goto("./engine.js");
  await page.evaluate((stored) => localStorage.setItem("listscope.session.1", JSON.stringify(stored)), {
    version: 1,
    savedAt: 1,
    transcript,
  });
  await page.goto("./");
  await shown(page).toMatch(/^@session 2 .*@without .*PFADD visitors/s);
  await type(page, "GEOADD places 0 0 here");
  await shown(page).toContain("GEOADD places");

  await button(page, "Reset").click();
  const earlier = await openEarlier(page);
  await expect(earlier).toHaveText([/3 lines\s*> PFADD visitors x\s*> GEOADD places/]);
});
