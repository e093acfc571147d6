// One long session at top speed. Clients crash and restart, and somebody types, rewinds and branches.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/element/list-scope.ts").ListScope} ListScope */

const FEWEST_SAMPLES = 6;
/** Whatever a crash leaves behind is picked up again, so the data stays small and all growth is the page's own. */
const SCENE = `@session 1 seed 1 clock 0 size 4
> XGROUP CREATE events workers 0 MKSTREAM
@client producer x4
  sleep ~200ms
  RPUSH jobs {name}-{n}
  XADD events MAXLEN 50 * job {n}
@end
@client worker x8
  job = BLMOVE jobs working LEFT RIGHT 0
  work 100..400ms
  LREM working 1 {job}
  crash every ~20s
  restart after 1..3s
@end
@client reaper
  sleep 1s
  LMOVE working jobs LEFT LEFT
  XAUTOCLAIM events workers {name} 5000 0
@end
@client consumer x3
  id, job = XREADGROUP GROUP workers {name} COUNT 1 BLOCK 0 STREAMS events >
  work 20..100ms
  XACK events workers {id}
  crash every ~20s
  restart after 1..3s
@end`;

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page, mode: string) => Promise<void>} */
const reach = (page, mode) => page.locator(`.timeline[data-mode="${mode}"]`).waitFor();
/** @type {(page: Page, transcript: string) => Promise<unknown>} */
const play = (page, transcript) =>
  page
    .locator("list-scope")
    .evaluate((/** @type {ListScope} */ scope, text) => Promise.all([scope.run(text), scope.run("")]), transcript);

/** @type {(page: Page, minutes: number) => AsyncGenerator<string>} */
export async function* session(page, minutes) {
  await play(page, SCENE);
  // History may rightly grow until it is full, which takes about five of this scene's hours.
  await page.locator("list-scope").evaluate((/** @type {ListScope} */ { engine }) => engine?.advance(8 * 3_600_000));
  for (const toggle of await page.locator('.panel-toggle[aria-expanded="false"]').elementHandles())
    await toggle.click();
  await page.getByText("The oldest history has been dropped").waitFor();
  await press(page, "More options");
  await page.getByRole("menuitemcheckbox", { name: "simulated clients" }).click();
  await press(page, "Speed 1×");
  await page.getByRole("menuitemradio", { name: "100×" }).click();
  await press(page, "Charts");

  const [start, samples] = [performance.now(), Math.max(FEWEST_SAMPLES, Math.round(minutes))];
  const elapsed = () => (performance.now() - start) / 60_000;
  let rewinds = 0;
  for (let sample = 0; sample <= samples; sample++) {
    do await rewind(page, rewinds++);
    while (elapsed() < (sample / samples) * minutes);
    // Or the garbage of the frames after a collection would be counted.
    await press(page, "Pause");
    await page.waitForTimeout(2000);
    yield `${elapsed().toFixed(1)} min, ${rewinds} rewinds, clock at ${await page.locator(".clock b").textContent()}`;
    await press(page, "Play");
  }
}

/** @type {(page: Page, round: number) => Promise<void>} */
async function rewind(page, round) {
  await page.waitForTimeout(3000);
  // A branch forgets what came after it. From far back, it would keep history from ever being full.
  const branches = round % 4 === 3;
  await page
    .getByRole("slider", { name: "Moment in history" })
    .fill(String(branches ? 998 : 1 + ((round * 377) % 990)));
  await reach(page, "past");
  await press(page, "Step back");
  await reach(page, "past");
  if (!branches) await press(page, "Go to now");
  else await play(page, "@crash worker-1");
  await reach(page, "paused");
  await press(page, "Play");
  const input = page.getByRole("textbox", { name: "Command" });
  await input.fill(round % 2 ? `RPUSH jobs typed-${round}` : `EVAL "return redis.call('LLEN', 'jobs') + ${round}" 0`);
  await input.press("Enter");
}
