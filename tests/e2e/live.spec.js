// The page of `listscope serve`, with a real server and real clients.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { Redis } from "ioredis";
import { startServe } from "../../scripts/lib/served.js";
import { test as base, expect } from "./playground.js";

const test = base.extend({
  served: async ({ page }, use) => {
    const server = await startServe();
    const clients = [];
    await use({
      ...server,
      connect(connectionName) {
        const client = new Redis(server.url, { connectionName, retryStrategy: () => null });
        clients.push(client.on("error", () => {}));
        return client;
      },
      async open() {
        await page.goto(server.pageUrl);
        await expect(badge(page)).toHaveText("live");
      },
    });
    for (const client of clients) client.disconnect();
    await server.stop();
  },
});

const badge = (page) => page.locator(".live-badge");
const headerButton = (page, name) => page.getByRole("banner").getByRole("button", { name });
const diagram = (playground) => playground.scope.locator(".diagram");

/** Resolves once the server has it in a wait queue. The promise of its reply is in `reply`. */
async function blockedWorker(served, key) {
  const [worker, observer] = [served.connect("worker"), served.connect("observer")];
  const reply = worker.blpop(key, 0).catch(() => "dropped");
  await expect.poll(() => observer.info("clients")).toContain("blocked_clients:1");
  await observer.quit();
  return { reply };
}

/** Does more than the server's record holds, so that a page gets all that came before only as a snapshot. */
async function outrunRecord(client) {
  for (let round = 0; round < 2; round++) await client.eval("for step = 1, 1e7 do end", 0);
}

test("a visitor who comes late sees the keys, the waiters and the lanes", async ({ page, playground, served }) => {
  const web = served.connect("web");
  await web.eval("return redis.call('RPUSH', KEYS[1], 'first')", 1, "images");
  await blockedWorker(served, "mail");
  await outrunRecord(web);
  await served.open();
  await expect(page.getByRole("banner")).toContainText(`${served.url} 2 program connections`, { useInnerText: true });
  await expect(diagram(playground)).toContainText("first");
  await expect(diagram(playground)).toContainText("BLPOP mail 0", { ignoreCase: true });
  await playground.openLanes();
  await expect(playground.scope.locator(".lane-box")).toContainText("worker");
  await expect(playground.scope.locator(".timeline")).toContainText("The oldest history has been dropped");

  await web.eval("return redis.call('RPUSH', KEYS[1], 'second')", 1, "images");
  await expect(diagram(playground)).toContainText("second");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("an empty queue stands before a library's other keys, and its figures lead to it", async ({
  page,
  playground,
  served,
}) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  await served.connect().subscribe("control");
  const web = served.connect("web");
  for (const name of "abcdefghijklmn") await web.sadd(`own-${name}`, "x");
  await web.multi().lpush("jobs", "a").rpop("jobs").exec();
  await served.open();
  const first = diagram(playground).locator(".diagram-cards > *").first();
  await expect(first).toHaveAttribute("data-key", "jobs");
  await expect(first).toBeInViewport({ ratio: 0.99 });
  await expect(diagram(playground).locator(".diagram-cards > *").last()).toContainText("control");

  await diagram(playground).locator(".diagram-footer").scrollIntoViewIfNeeded();
  await expect(first).not.toBeInViewport();
  await playground.scope.locator('[data-queue="jobs"]').getByRole("button").click();
  await expect(first).toBeInViewport();
});

test("a program's transaction is one line of the log, and the filter finds what it queued", async ({
  playground,
  served,
}) => {
  await served.open();
  await served.connect("web").multi().set("a", "1").set("b", "2").exec();
  const lines = playground.log.locator(".line:visible");
  await expect(lines.last()).toContainText("EXEC");
  await expect(lines.filter({ hasText: /MULTI|QUEUED/ })).toHaveCount(0);
  await playground.scope.locator(".log-filter").fill("set b");
  await expect(lines.filter({ hasText: "SET b 2 QUEUED" })).toHaveCount(1);
});

test("a tab too many says so, and the others can still type", async ({ context, playground, served }) => {
  await served.open();
  for (const state of ["live", "live", "live", "live", "too many tabs"]) {
    const tab = await context.newPage();
    await tab.goto(served.pageUrl);
    await expect(badge(tab)).toHaveText(state);
  }
  await playground.type("ECHO heard");
  await expect(playground.replies.last()).toHaveText('"heard"');
});

test("what is typed reaches the programs, and shows its reply", async ({ playground, served }) => {
  const { reply } = await blockedWorker(served, "mail");
  await served.open();
  await playground.type("RPUSH mail hello");
  expect(await reply).toEqual(["mail", "hello"]);
  await expect(playground.log).toContainText("(integer) 1");

  await playground.type("BLPOP answers 0");
  await expect(playground.scope.locator(".status.blocked")).toBeVisible();
  await served.connect().rpush("answers", "forty-two");
  await expect(playground.replies.filter({ hasText: "forty-two" })).toBeVisible();
});

test("pause and rewind move only the page, which goes on recording", async ({ page, playground, served }) => {
  const web = served.connect("web");
  await web.rpush("jobs", "early");
  await served.open();
  await expect(diagram(playground)).toContainText("early");
  await headerButton(page, "Pause the view").click();
  await expect(badge(page)).toHaveText("view paused");
  await expect(playground.input).toBeHidden();

  const { reply } = await blockedWorker(served, "mail");
  await web.rpush("jobs", "later");
  await web.rpush("mail", "sent");
  expect(await reply).toEqual(["mail", "sent"]);
  const recorded = () => playground.scope.evaluate(({ engine }) => engine.transcript());
  await expect.poll(recorded).toContain("mail sent");
  await expect(diagram(playground)).not.toContainText("later");
  await expect(playground.log).not.toContainText("later");

  await playground.scope.locator('[data-control="toStart"]').click();
  await expect(diagram(playground)).not.toContainText("early");
  expect(await web.lrange("jobs", 0, -1)).toEqual(["early", "later"]);

  await headerButton(page, "Back to now").click();
  await expect(badge(page)).toHaveText("live");
  await expect(diagram(playground)).toContainText("later");
  await expect(playground.log).toContainText("later");
  await expect(playground.input).toBeVisible();
});

test("the page cannot reset the server, and keeps no work in the browser", async ({ page, playground, served }) => {
  const web = served.connect("web");
  await web.rpush("jobs", "a");
  await served.open();
  await expect(playground.scope.getByRole("button", { name: /Reset|Settings|Clients/ })).toHaveCount(0);
  await playground.paste("DEL jobs\n## A lesson\nRPUSH other a");
  await playground.input.press("Enter");
  await expect(playground.log).toContainText("Nothing was sent");
  await playground.type("ECHO done");
  await expect(playground.replies.last()).toHaveText('"done"');
  expect(await web.keys("*")).toEqual(["jobs"]);
  const stored = () => Promise.all([indexedDB.databases(), navigator.serviceWorker.getRegistrations()]);
  expect(await page.evaluate(stored)).toEqual([[], []]);
});

test("a hidden page keeps up with the server", async ({ page, playground, served }) => {
  await served.open();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    globalThis.requestAnimationFrame = globalThis.setTimeout = () => 0;
  });
  const pushes = Array.from({ length: 5000 }, (_, number) => ["rpush", "jobs", `job-${number}`]);
  await served.connect().pipeline(pushes).exec();
  await expect
    .poll(() => playground.scope.evaluate(({ engine }) => engine.transcript().includes("job-4999")))
    .toBe(true);
});

test("when the server goes, the page keeps its recording, which opens elsewhere", async ({
  page,
  playground,
  served,
}) => {
  const web = served.connect("web");
  await web.rpush("jobs", "before-the-snapshot");
  await outrunRecord(web);
  await blockedWorker(served, "mail");
  await served.open();
  await web.rpush("jobs", "at-the-end");
  await served.stop();
  await expect(badge(page)).toHaveText("server gone");
  await expect(page.getByRole("alert").first()).toContainText("The server has gone");
  await expect(diagram(playground)).toContainText("at-the-end");
  await playground.type("PING");
  await expect(playground.log).toContainText("no longer connected");

  await headerButton(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("The file holds your programs’ data");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a file" }).click();
  const file = await (await downloading).path();
  const saved = await readFile(file, "utf8");
  expect(saved).toContain("RESTORE jobs");
  expect(saved).not.toContain(new URL(served.pageUrl).searchParams.get("live"));

  await playground.open();
  await headerButton(page, "Share").click();
  await page.getByLabel("Open transcript").setInputFiles(file);
  await expect(diagram(playground)).toContainText("at-the-end");
  await expect(diagram(playground)).toContainText("BLPOP mail 0", { ignoreCase: true });
  expect(await playground.call("LRANGE", "jobs", 0, -1)).toEqual(["before-the-snapshot", "at-the-end"]);
});
