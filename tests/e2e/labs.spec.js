import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

const settled = (page) => expect(page.locator(".lab")).toHaveAttribute("data-state", "done", { timeout: 60_000 });
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

async function open(page, lab) {
  await page.goto(`./#lab=${lab}`);
  await settled(page);
}

async function savedRows(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as CSV" }).click();
  return readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
}

test("a lab opens from the header, and the playground is as it was left", async ({ page, playground }) => {
  await playground.openEmpty();
  await playground.type("RPUSH kept a b");
  await playground.input.fill("LRANGE kept");
  await playground.openLab("List or Stream");
  await expect(page).toHaveURL(/#lab=list-or-stream$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("List or Stream");
  await expect(playground.input).toBeHidden();
  await page.getByRole("link", { name: "Playground" }).click();
  await expect(playground.input).toHaveValue("LRANGE kept");
  expect(await playground.call("LLEN", "kept")).toBe(2);
});

test("under crashes only the plain pops lose jobs, and without them none does", async ({ page }) => {
  await open(page, "queues");
  const row = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(row(/^Lost/)).toHaveText([/^[1-9]/, /^[1-9]/, "0", "0"]);
  expect(new Set(await row(/^Jobs sent/).allTextContents()).size).toBe(1);
  expect(await violations(page)).toEqual([]);

  await page.getByRole("slider", { name: "A worker crashes" }).press("Home");
  await settled(page);
  await expect(row(/^Lost/)).toHaveText(["0", "0", "0", "0"]);
  const rows = await savedRows(page);
  expect(rows).toHaveLength(5);
  expect(rows[4]).toMatch(/^"Consumer group","simulated",\d+,/);
});

test("settings can be typed, and come back after a reload and after Back", async ({ page }) => {
  await open(page, "queues&workers=999");
  await expect(page.getByRole("alert")).toContainText("workers");
  const rate = page.getByRole("textbox", { name: "Jobs arriving" });
  await rate.fill("0");
  await expect(page.getByText("Give a number from 0.1 to 500.")).toBeVisible();
  await rate.fill("3.5");
  await expect(page).toHaveURL(/#lab=queues&rate=3.5$/);
  await page.reload();
  await expect(rate).toHaveValue("3.5");

  await page.getByRole("link", { name: "Size my list" }).click();
  const key = page.getByRole("textbox", { name: "Name of the key" });
  await key.fill("a&b");
  await page.goBack();
  await expect(rate).toHaveValue("3.5");
  await page.getByRole("link", { name: "Size my list" }).click();
  await page.reload();
  await expect(key).toHaveValue("a&b");
});

test("each design opens in the playground with the lab's counts, and the reader's work is kept", async ({
  page,
  playground,
}) => {
  await playground.openEmpty();
  await playground.type("RPUSH kept a b");
  await open(page, "queues&rate=4&seed=7&uptime=10");
  for (const [place, design] of ["Polling", "Blocking pop", "Move and reap", "Consumer group"].entries()) {
    await settled(page);
    const rows = { sent: /^Jobs sent/, done: /^Done once/, lost: /^Lost/, doneTwice: /^Done twice/ };
    const counts = [];
    for (const [kind, name] of Object.entries(rows))
      counts.push([kind, await page.getByRole("row", { name }).getByRole("cell").nth(place).textContent()]);
    await page.getByRole("link", { name: `Open in the playground: ${design}` }).click();
    for (const [kind, count] of counts)
      await expect(page.locator(`[data-count="${kind}"] b`)).toHaveText(count, { timeout: 60_000 });
    if (place < 3) await page.goBack();
  }
  await page.getByRole("button", { name: "Back to my work" }).click();
  await expect.poll(() => playground.call("LLEN", "kept")).toBe(2);
});

test("slow jobs are all finished by the reaped design, and unfinished ones show on the cards", async ({ page }) => {
  await open(page, "queues&rate=1&work=2000&uptime=0");
  const card = page.getByRole("region", { name: "Move and reap" });
  await expect(card.locator(".count")).toHaveText(["0 lost", /^\d+ done twice$/, "0 not finished"]);

  await page.getByRole("textbox", { name: "Workers" }).fill("1");
  await expect(card.locator(".count").last()).toHaveText(/^1\d\d not finished$/);
  await expect(card.locator('b[data-fate="done"]')).toHaveCount(0);
});

test("list and stream are compared in five steps, beside a real server", async ({ page }) => {
  await open(page, "list-or-stream");
  const [ours, theirs] = [/In your browser/, /real Redis/].map((name) => page.getByRole("region", { name }));
  const next = async () => {
    expect(await violations(page)).toEqual([]);
    await page.getByRole("button", { name: /^Next/ }).click();
    await settled(page);
  };
  await expect(ours).toContainText("6,738,612 B");
  await expect(theirs).toContainText("6,738,612 B");
  await page.getByRole("slider", { name: "Message size" }).press("End");
  await settled(page);
  await expect(ours).toContainText(/extrapolated\s*6\.\d+ GB/);

  await next();
  await expect(ours).toContainText(/XADD measured\s*[\d,]+ a second/);
  await next();
  await expect(ours).toContainText(/XREADGROUP simulated\s*p50 0.5 ms/);
  await page.getByRole("slider", { name: "Network round trip" }).press("End");
  await expect(page.getByText("both fall behind")).toBeVisible();
  for (const claim of ["Bob can claim it", "Each group gets every entry"]) {
    await next();
    await expect(page.getByText(claim)).toBeVisible();
    await expect(page.getByText("printed the same replies")).toHaveCount(2);
  }
  await expect(page.getByRole("heading", { name: "Choose a stream" })).toBeVisible();
});

test("a list is sized exactly, or extrapolated, and its sample is saved as text", async ({ page }) => {
  await open(page, "size");
  const [answer, count] = [page.locator(".answer").first(), page.getByRole("textbox", { name: "Number of elements" })];
  await expect(answer).toContainText("6,738,612 B");
  expect(await violations(page)).toEqual([]);

  await count.fill("1,000,000,000");
  await expect(answer).toContainText("67.4 GB");
  await expect(page.getByText("too large to build")).toBeVisible();
  await count.fill("200000");
  await page.getByRole("button", { name: "Build all of it" }).click();
  await expect(answer).toContainText(/13,47\d,\d+ B/);
  await count.fill("many");
  await expect(page.getByRole("alert")).toContainText("whole number");

  await count.fill("100");
  await page.getByRole("textbox", { name: "Or samples" }).fill('=1+"{n}"');
  await settled(page);
  expect((await savedRows(page))[1]).toMatch(/"exact",100,,"'=1\+""\{n\}"""$/);
});

test("larger numbers take more room in an extrapolated list, and samples promise no compression", async ({ page }) => {
  await open(page, "size&count=50,000,000&sample={n}");
  // A listpack takes 2 to 6 bytes for each, which makes 291,574,404, and its nodes take the rest.
  await expect(page.locator(".answer").first()).toContainText("293 MB");
  await expect(page.getByRole("columnheader")).toHaveText(["Node size", "Not compressed"]);
});

test("a DUMP's own elements are weighed under its key's name, as the server weighs them", async ({
  page,
  playground,
}) => {
  await playground.openEmpty();
  const elements = Array.from({ length: 3000 }, (_, at) => (at % 3 ? `{"id":${at ** 4}}` : at));
  const usage = (settings) =>
    playground.scope.evaluate(
      async ({ engine }, [settings, elements]) => {
        const client = engine.connect();
        await client.call("DEL", "mail-queue");
        await client.cli(`CONFIG SET ${settings}`);
        for (const element of elements) await client.call("RPUSH", "mail-queue", element);
        return `${(await client.call("MEMORY", "USAGE", "mail-queue", "SAMPLES", 0)).toLocaleString("en")} B`;
      },
      [settings, elements],
    );
  const compressed = await usage("list-max-listpack-size -1 list-compress-depth 1");
  const asDumped = await usage("list-max-listpack-size 128 list-compress-depth 0");
  const payload = await playground.scope.evaluate(async ({ engine }) => [
    ...(await engine.connect().callBytes("DUMP", "mail-queue")),
  ]);

  await open(page, "size");
  const file = { name: "mail-queue.dump", mimeType: "application/octet-stream", buffer: Buffer.from([...payload, 10]) };
  await page.getByLabel("Open a DUMP").setInputFiles(file);
  await expect(page.getByRole("textbox", { name: "Name of the key" })).toHaveValue("mail-queue");
  await expect(page.locator(".answer").first()).toContainText(asDumped);
  await expect(page.getByRole("row", { name: /^4 KB/ }).getByRole("cell").nth(1)).toContainText(compressed);
  await expect(page.locator(".verdict")).toHaveCount(0);
});

test("a pasted DUMP is shown as a list, and a damaged or foreign one is explained", async ({ page, playground }) => {
  await playground.openEmpty();
  await playground.run("RPUSH mine ada grace 42");
  const dump = await playground.scope.evaluate(({ engine }) => engine.connect().cli("DUMP mine"));
  await open(page, "size");
  const field = page.getByRole("textbox", { name: "Output of DUMP" });
  await field.fill(dump.replace("grace", "grice"));
  await expect(page.getByRole("alert")).toContainText("not a whole DUMP");

  // As Valkey 9.1 ends the same list's payload.
  const fromValkey = dump.replace(/\\x0e\\x00.*/, String.raw`P\x00\xe8\\\xd0\x91\x1a\x85\xb7\xb4"`);
  await field.fill(`$ valkey-cli --no-raw DUMP mine\n${fromValkey}\n`);
  await expect(page.getByText("comes from Valkey 9")).toBeVisible();
  const picture = page.locator(".inside list-scope");
  await expect(picture.getByRole("group", { name: /diagram/i }).first()).toContainText("grace");
  await expect(picture.getByRole("log")).toContainText("MEMORY USAGE mine");
  await expect(picture.getByRole("log")).not.toContainText("RESTORE");
});
