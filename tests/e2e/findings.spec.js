import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

const panel = (playground) => playground.scope.getByRole("region", { name: "Findings" });
const finding = (playground, kind) => playground.scope.locator(`[data-finding="${kind}"]`);

const LOSS = `> LPUSH mail '{"id": 7, "to": "<b>ann</b>"}'\nworker> BRPOP mail 0\n@wait 2s\n@crash worker`;

test("the panel can be opened with nothing to say, and follows a queue", async ({ playground }) => {
  await expect(panel(playground)).toBeHidden();
  await playground.openPanel("Findings");
  await expect(panel(playground)).toContainText("Nothing found");
  await playground.run("> RPUSH jobs a b c\n@wait 60s\n> LPOP jobs");
  const figures = playground.scope.locator('[data-queue="jobs"] dd');
  await expect(figures).toHaveText([/^3 · 0\/s/, /^1 · /, "2", /^60(\.\d)? s/, /^(59|6[01])(\.\d)? s/]);
});

test("a finding opens the panel, and Show goes to its moment", async ({ page, playground }) => {
  await playground.run(`${LOSS}\n${"poller> LPOP retries\n".repeat(25)}`);
  const loss = finding(playground, "closedAfterTaking");
  await expect(loss).toContainText(/worker popped .*id.*7.* from mail and closed 2(\.\d+)? s later/);
  await expect(finding(playground, "polling")).toContainText("25 of 25 pops found nothing.");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const show = loss.getByRole("button", { name: /^Show/ });
  await show.click();
  await expect(panel(playground)).toContainText("Counted up to the moment that is shown.");
  await expect(finding(playground, "polling")).toBeHidden();
  await expect(show).toBeFocused();
});
