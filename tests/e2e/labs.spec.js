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

// Whole runs and axe take their time on a busy machine.
test.slow();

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
  const [answer, count] = [page.locator(".answer"), page.getByRole("textbox", { name: "Number of elements" })];
  await expect(answer).toContainText("6,738,612 B");
  expect(await violations(page)).toEqual([]);

  await count.fill("1,000,000,000");
  await expect(answer).toContainText("67.4 GB");
  await expect(page.getByText("too large for the engine")).toBeVisible();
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

test("a pasted DUMP is shown as a list, and a damaged one is explained", async ({ page, playground }) => {
  await playground.openEmpty();
  await playground.run("RPUSH mine ada grace 42");
  const dump = await playground.scope.evaluate(({ engine }) => engine.connect().cli("DUMP mine"));
  await page.goto("./#lab=size");
  const look = async (text) => {
    await page.getByRole("textbox", { name: "Output of DUMP" }).fill(text);
    await page.getByRole("button", { name: "Look inside" }).click();
  };
  await look(dump.replace("grace", "grice"));
  await expect(page.getByRole("alert")).toContainText("not a whole DUMP");
  await look(`$ redis-cli --no-raw DUMP mine\n${dump}\n`);
  await expect(
    page
      .locator(".dump list-scope")
      .getByRole("group", { name: /diagram/i })
      .first(),
  ).toContainText("grace");
  await expect(page.locator(".dump").getByRole("log")).toContainText("MEMORY USAGE");
  await expect(page.locator(".dump").getByRole("log")).not.toContainText("RESTORE");
});
