import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

test("added clients work a queue beside what one types, and are logged only on request", async ({ playground }) => {
  const worker = playground.sim("worker-1");
  await playground.button("Add a worker").click();
  await expect(worker).toContainText("blocked");
  await playground.type("RPUSH jobs mine");
  await expect(worker).toContainText(/working\s+mine/);
  await expect(playground.log).not.toContainText("LREM");

  await playground.scope.getByRole("checkbox", { name: "Simulated lines" }).check();
  await playground.button("Add a producer").click();
  await expect(playground.log).toContainText("producer-1> RPUSH jobs task-1");
  await expect(playground.log).toContainText("worker-1> LREM working 1 mine");
});

test("a client can be paused, resumed and removed", async ({ playground }) => {
  await playground.run("@client p\n  sleep 50ms\n  RPUSH q {n}\n@end");
  const length = () => playground.scope.evaluate(({ engine }) => engine.connect().call("LLEN", "q"));
  await playground.button("Pause p").click();
  await expect(playground.sim("p")).toContainText("paused");
  const paused = await length();
  await playground.run("@wait 200");
  expect(await length()).toBe(paused);

  await playground.button("Resume p").click();
  await expect.poll(length).toBeGreaterThan(paused);
  await playground.button("Remove p").click();
  await expect(playground.sim("p")).toHaveCount(0);
});

test("a crashed worker leaves its job in the processing list, and can be restarted", async ({ playground }) => {
  await playground.run("RPUSH q a\n@client w\n  job = BLMOVE q busy LEFT RIGHT 0\n  work 60000ms\n@end");
  await expect(playground.sim("w").locator('[aria-current="step"]')).toHaveText("work 60000ms");
  await playground.button("Crash w").click();
  await expect(playground.sim("w")).toContainText("crashed");
  await playground.button("Restart w").click();
  await expect(playground.sim("w")).toContainText("blocked");
  await playground.type("LRANGE busy 0 -1");
  await expect(playground.replies.last()).toHaveText('1) "a"');
});

test("a crowd is counted, not drawn", async ({ playground }) => {
  await playground.run("@client w x500\n  BLPOP q 0\n@end");
  await expect(playground.scope.getByText("488 more clients not shown")).toBeVisible();
});
