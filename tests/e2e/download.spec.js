// An embed downloads the start of the engine, and the rest only when something needs it.

import { expect, test } from "./playground.js";

const REST = "**/listscope_rest*.wasm";

const scope = (content, attributes = "") => `<list-scope ${attributes}><pre>${content}</pre></list-scope>`;

/** Keeps the rest from arriving until `release` is called. */
async function holdRest(page) {
  const rest = { requests: 0 };
  const released = new Promise((resolve) => {
    rest.release = resolve;
  });
  await page.route(REST, async (route) => {
    rest.requests++;
    await released;
    await route.continue();
  });
  return rest;
}

test("content that needs the rest waits for it, and each line runs once", async ({ playground, page }) => {
  const rest = await holdRest(page);
  await playground.embed(scope("RPUSH q a\nXADD s 1-1 f v\nRPUSH q b") + scope("RPUSH r a\nRPUSH r b\nRPUSH r c"));
  await expect.poll(() => rest.requests).toBe(1);
  await expect(playground.replies).toHaveText(["(integer) 1"]);
  await expect(playground.scope.getByText("Loading more of the engine")).toBeVisible();
  await playground.type("LRANGE q 0 -1");
  rest.release();

  await expect(playground.replies).toHaveText(["(integer) 1", '"1-1"', "(integer) 2", '1) "a"\n2) "b"']);
  const other = page.locator("list-scope").last();
  await other.scrollIntoViewIfNeeded();
  await expect(other.locator(".reply-text")).toHaveText(["(integer) 1", "(integer) 2", "(integer) 3"]);
  await expect(playground.scope.locator(".key-card")).toHaveCount(2);
});

test("a picture that needs the rest is drawn when it arrives", async ({ playground, page }) => {
  const rest = await holdRest(page);
  await playground.embed(scope("RPUSH q a b c"));
  await playground.scope.locator(".key-card").getByRole("button", { name: "Bytes" }).click();
  await page.waitForTimeout(300);
  rest.release();
  await expect(playground.scope.locator(".key-card")).toContainText("81");
  await expect(playground.replies).toHaveText(["(integer) 3"]);
});

test("a program that does not await `ready` is served in order", async ({ playground, page }) => {
  const rest = await holdRest(page);
  await playground.embed(scope("RPUSH q a"));
  await expect(playground.replies).toHaveCount(1);
  const replies = playground.scope.evaluate(({ engine }) => {
    const client = engine.connect();
    const bytes = Uint8Array.of(98);
    const calls = [client.call("RPUSH", "q", bytes), client.call("LRANGE", "q", 0, -1)];
    bytes[0] = 0;
    return Promise.all(calls);
  });
  await expect.poll(() => rest.requests).toBe(1);
  rest.release();
  expect(await replies).toEqual([2, ["a", "b"]]);
});

test("if the rest cannot be downloaded, the element says so and loses nothing", async ({ playground, page }) => {
  await page.route(REST, (route) => route.fulfill({ status: 404, body: "Not found" }));
  await playground.embed(scope("RPUSH q a\nXADD s 1-1 f v"));
  await expect(playground.scope.getByRole("alert")).toContainText("could not be downloaded");
  await playground.type("LLEN q");
  await page.unroute(REST);
  await playground.button("Try again").click();
  await expect(playground.replies).toHaveText(["(integer) 1", '"1-1"', "(integer) 1"]);
  await expect(playground.scope.getByRole("alert")).toHaveCount(0);
});

test("a script's wait for the rest is told too, and any element's try ends it", async ({ playground, page }) => {
  await page.route(REST, (route) => route.abort());
  await playground.embed(scope('EVAL "return 7" 0') + scope("RPUSH q a"));
  await expect(playground.scope.getByRole("alert")).toContainText("could not be downloaded");
  await page.unroute(REST);
  await page
    .locator("list-scope")
    .last()
    .evaluate((other) => other.ready);
  await expect(playground.replies).toHaveText(["(integer) 7"]);
  await expect(playground.scope.getByRole("alert")).toHaveCount(0);
});

test("on a shared server, a line that had to wait stays in its own log", async ({ playground, page }) => {
  const rest = await holdRest(page);
  await playground.embed(scope("", 'server="one"').repeat(2));
  const other = page.locator("list-scope").last();
  await playground.type("XADD s 1-1 f v");
  await other.getByRole("textbox").fill("XLEN s");
  await other.getByRole("textbox").press("Enter");
  rest.release();
  await expect(other.locator(".reply-text")).toHaveText(["(integer) 1"]);
  await expect(playground.replies).toHaveText(['"1-1"']);
});

test("`ready` rejects if the element goes while the rest is on its way", async ({ playground, page }) => {
  const rest = await holdRest(page);
  await playground.embed(scope("RPUSH q a"));
  await expect(playground.replies).toHaveCount(1);
  const outcome = playground.scope.evaluate((element) => {
    const ready = element.ready.catch(({ name }) => name);
    element.remove();
    return ready;
  });
  await expect.poll(() => rest.requests).toBe(1);
  rest.release();
  expect(await outcome).toBe("AbortError");
});

test("a part that cannot be downloaded is told", async ({ playground, page }) => {
  await page.route("**/inside-*.js", (route) => route.abort());
  await playground.embed(scope("RPUSH q a"));
  await playground.button("Bytes").click();
  await expect(playground.scope.getByRole("alert")).toContainText("could not be loaded");
});
