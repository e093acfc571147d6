import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

const REPLAY = "Replay history with this setting";

test("a new node size is a visible command, and reaches old lists through a replay", async ({ playground }) => {
  await playground.type("RPUSH l a b c d e f");
  await playground.choose("Settings", "2 entries");
  await expect(playground.lines("command").last()).toHaveText("menu> CONFIG SET list-max-listpack-size 2");
  await expect(playground.settings).toContainText("not Redis’s default");
  expect(await playground.call("OBJECT", "ENCODING", "l")).toBe("listpack");

  await playground.button(REPLAY).click();
  await expect(playground.lines("replayed")).toBeVisible();
  await expect(playground.button(REPLAY)).toBeHidden();
  expect(await playground.call("OBJECT", "ENCODING", "l")).toBe("quicklist");
  expect(await playground.call("LRANGE", "l", 0, -1)).toEqual([..."abcdef"]);
});

test("a typed setting moves the menu, and offers a replay only if there are lists", async ({ playground }) => {
  await playground.type("CONFIG SET list-max-listpack-size 7");
  await expect(playground.menu("Settings")).toContainText("Node size: 7 entries");
  await expect(playground.button(REPLAY)).toBeHidden();
  await playground.run("RPUSH l a\nCONFIG SET list-compress-depth 2");
  await playground.menu("Settings").click();
  await expect(playground.scope.getByRole("menuitemradio", { checked: true })).toHaveText([
    "7 entries",
    /All but 2 nodes/,
  ]);
  await expect(playground.button(REPLAY)).toBeVisible();
});

for (const command of ["BLPOP q 0", "MULTI"]) {
  test(`the menus work after ${command}`, async ({ playground }) => {
    await playground.run(command);
    await playground.choose("Settings", /All but (1|one) node/);
    await expect(playground.lines("command").last()).toHaveText("menu> CONFIG SET list-compress-depth 1");
    await expect(playground.replies.last()).toHaveText("OK");
  });
}
