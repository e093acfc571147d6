import { expect, test } from "./playground.js";

const LOG = `OK
1798894998.699663 [0 127.0.0.1:52114] "BLMOVE" "jobs" "working" "LEFT" "RIGHT" "0"
1798895001.200000 [0 127.0.0.1:52120] "EVALSHA" "9a31" "1" "jobs"
1798895001.200040 [0 lua] "RPUSH" "jobs" "mail-1" "mail-2"
`;

const WAYS = {
  pasted: ({ playground }) => playground.paste(LOG),
  async opened({ page }) {
    await page.getByRole("button", { name: "Share" }).click();
    const buffer = Buffer.from(LOG.replaceAll("\n", "\r\n"));
    await page.getByLabel("Open transcript").setInputFiles({ name: "monitor.log", mimeType: "text/plain", buffer });
  },
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`a MONITOR log that is ${way} plays with its clients and times, and is kept`, async ({ page, playground }) => {
    await playground.openEmpty();
    await give({ page, playground });
    await expect(playground.log).toContainText("port-52114> BLMOVE jobs working");
    await expect.poll(() => playground.now()).toBe(1798895001200);
    await page.reload();
    await expect(playground.log).toContainText("port-52114> BLMOVE jobs working");
    await expect.poll(() => playground.call("LRANGE", "working", 0, -1)).toEqual(["mail-1"]);
  });
}

test("a log's findings say what they rest on", async ({ playground }) => {
  await playground.openEmpty();
  const polls = Array.from({ length: 30 }, (_, at) => `${1798895002 + at}.000000 [0 127.0.0.1:52130] "RPOP" "mail"\n`);
  await playground.run(LOG + polls.join(""));
  await playground.openPanel("Findings");
  await expect(playground.scope.locator("[data-finding]")).toHaveText([
    /Possibly: Polling on mail\s+30 of 30 pops found nothing. That holds if there was no such data before the log/,
  ]);
});
