// What is drawn equals what the engine holds.

import { dice } from "../support/dice.js";
import { nodesOfDump } from "./dump.js";
import { expect, test } from "./playground.js";

const VALUES = ["a", "b", "7", "-1", "1000", "70000", "9000000000", "007", "zzzzzzzzzzzzzzz", "zzzzzzzzzzzzzzy"];

function randomCommands(seed, count) {
  const { below, pick } = dice(seed);
  const value = () => pick(VALUES);
  const push = () => [pick(["LPUSH", "RPUSH"]), "k", value(), value(), VALUES.at(-1), VALUES.at(-2)];
  const makers = [
    push,
    () => [pick(["LPOP", "RPOP"]), "k", 1 + below(2)],
    () => ["LINSERT", "k", pick(["BEFORE", "AFTER"]), value(), value()],
    () => ["LINSERT", "k", "AFTER", VALUES.at(-1), value()],
    () => ["LSET", "k", below(6) - 3, value()],
    () => ["LREM", "k", pick([-1, 1]), value()],
    () => ["LTRIM", "k", below(2), 13],
    () => ["LMOVE", "k", "k", "LEFT", "RIGHT"],
    () => ["LPOS", "k", value()],
  ];
  return [...Array.from({ length: count }, () => pick(makers)()), push(), ["LTRIM", "k", 0, 15]];
}

/** Sends commands with a frame after each, so that the diagram follows them. Then tells what the engine holds. */
async function send(playground, commands) {
  const { dump, elements } = await playground.scope.evaluate(async ({ engine }, commands) => {
    const client = engine.connect();
    for (const command of commands) {
      await client.call(...command).catch(() => {});
      await new Promise(requestAnimationFrame);
    }
    // Reading can change which nodes are compressed, so the dump comes last.
    return { elements: await client.call("LRANGE", "k", 0, -1), dump: [...(await client.callBytes("DUMP", "k"))] };
  }, commands);
  return { nodes: nodesOfDump(dump), elements };
}

const shapes = (playground, kind) => playground.scope.locator(`[data-shape="${kind}"]:not([data-leaving])`);

async function expectDrawn(playground, { nodes, elements }) {
  const read = (kind) =>
    shapes(playground, kind).evaluateAll((all) =>
      all
        .toSorted((a, b) => a.dataset.index - b.dataset.index)
        .map(({ dataset, firstElementChild }) =>
          dataset.shape === "entry" ? firstElementChild.textContent : [Number(dataset.count), "compressed" in dataset],
        ),
    );
  await expect.poll(() => read("entry")).toEqual(elements);
  await expect.poll(() => read("node")).toEqual(nodes.map(({ count, compressed }) => [count, compressed]));

  await playground.scope.locator(".key-picture").press("Home");
  for (const [position, { bytes }] of nodes.entries()) {
    if (position > 0) await playground.button("Next node").press("Enter");
    const drawn = () => playground.scope.locator(".byte-parts code").allTextContents();
    await expect.poll(async () => (await drawn()).join("")).toBe(bytes.toString("hex"));
  }
}

async function start(playground, depth) {
  // Wide enough for every entry and every byte.
  await playground.page.setViewportSize({ width: 2400, height: 1200 });
  await playground.openEmpty();
  const settings = ["list-max-listpack-size", 4, "list-compress-depth", depth, "rdbcompression", "no"];
  await playground.call("CONFIG", "SET", ...settings);
  // A card keeps its size while a program works on it, so the list is typed at its widest.
  await playground.runAtOnce(`RPUSH k ${[...VALUES, ...Array(10).fill(VALUES.at(-1))].join(" ")}`);
  await playground.button("Bytes").click();
}

for (const [seed, depth] of [
  [11, 0],
  [12, 1],
]) {
  test(`nodes, entries and bytes are the engine's after random commands (compress depth ${depth})`, async ({
    playground,
  }) => {
    await start(playground, depth);
    for (const round of [1, 2, 3]) {
      await expectDrawn(playground, await send(playground, randomCommands(1000 * seed + round, 12)));
    }
  });
}

test("they are the engine's after a rewind, and after stepping forward again", async ({ playground }) => {
  await start(playground, 1);
  const before = await send(playground, randomCommands(13, 10));
  const edits = [
    ["LINSERT", "k", "BEFORE", before.elements[2], "new"],
    ["LPOP", "k", 2],
  ];
  const after = await send(playground, edits);
  await expectDrawn(playground, after);

  // Each `send` ends with two reads.
  const steps = edits.length + 2;
  for (let n = 0; n < steps; n++) await playground.button("Step back").click();
  await expectDrawn(playground, before);
  for (let n = 0; n < steps; n++) await playground.button("Step forward").click();
  await expectDrawn(playground, after);
});

test("a rewind leaves no key, note or waiter from the future", async ({ playground }) => {
  await playground.openEmpty();
  await playground.run("> CONFIG SET list-max-listpack-size 2\n> RPUSH k a b");
  await playground.run("> RPUSH k c\n> RPUSH later x\nw> BLPOP mail 0");
  await expect(shapes(playground, "waiter")).toHaveCount(1);
  for (let n = 0; n < 3; n++) await playground.button("Step back").click();
  await expect(shapes(playground, "entry").locator(".value")).toHaveText(["a", "b"]);
  expect(await playground.scope.locator('[data-key], [data-shape="note"], [data-shape="waiter"]').count()).toBe(1);
});
