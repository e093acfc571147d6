import { expect, test } from "./playground.js";

test.beforeEach(({ playground }) => playground.openEmpty());

const SMALL = "CONFIG SET list-max-listpack-size 4";
const TEN = `${SMALL}\nRPUSH l a b c d e f g h i j`;
const STREAM = "> XADD s 1-0 f v\n> XADD s 2-0 f v\n> XGROUP CREATE s g 0";
const HELD = `${STREAM}\n> XREADGROUP GROUP g a STREAMS s >`;
const LONG = "x".repeat(60);

/** A transcript, and what must be said of its last line. */
const CASES = {
  "a new list": ["RPUSH l a", /no l, so it made a new list, with a\..*listpack/],
  growing: [`${SMALL}\nRPUSH l a b c d\nLPUSH l e`, /became a quicklist.*head node had reached its limit of 4 entries/],
  "the byte limit": [`@fill l 2 4000\nRPUSH l ${"x".repeat(500)}`, /tail node would pass its limit of 8,192 B/],
  shrinking: [`${TEN}\nLTRIM l 0 1`, /8 elements off the tail.*2 nodes were left empty.*back into a single block/],
  "a split": [`${TEN}\nLINSERT l AFTER b X`, /compared 2 entries.*limit of 4 entries.*split in two.*none merged/],
  "a merge": [`${TEN}\nLINSERT l AFTER f X\nLINSERT l BEFORE d Y`, /split in two.*so they merged/],
  "a plain node": [`RPUSH l ${"x".repeat(9000)}`, /9,000 B is larger than a whole node \(8,192 B\)/],
  compression: [
    `${SMALL}\nCONFIG SET list-compress-depth 1\n@fill l 8 60\nRPUSH l ${LONG}`,
    /One node away from the ends was compressed, from \d+ B to \d+ B/,
  ],
  "a hop": [`${TEN}\nLINDEX l 7`, /began at the tail.*hopped over 1 node/],
  "the last pop": ["RPUSH l a\nRPOP l", /took a from the tail of l.*the key is gone/],
  expiry: ["RPUSH l a\nPEXPIRE l 50\n@wait 60", /time to live of l ran out/],
  blocking: ["a> BLPOP q 0\nb> BLPOP q 90", /in line behind one other.*after 90 s/],
  "a timeout": ["a> BLPOP q 0.05\n@wait 60", /timeout ran out before q had anything for it/],
  "a chain of wakes": [
    "a> BLMOVE q r LEFT LEFT 0\nb> BLPOP q 0\nc> BLPOP r 0\n> RPUSH q x",
    /a had waited longest.*moved x to r.*Nothing was left for the other client.*c was blocked on r.*it took x/,
  ],
  "a transaction": ["MULTI\nRPUSH l a\nRPUSH l b\nEXEC", /ran 2 commands/],
  "a pop from nothing": ["LPOP nothing", /took nothing.*does not wait/],
  "a new stream": ["XADD s 1-0 f v", /made a new stream.*added entry 1-0/],
  "a stream's new node": ["CONFIG SET stream-node-max-entries 1\nXADD s 1-0 f v\nXADD s 2-0 f v", /limit of 1 entry/],
  "a read": [`${STREAM}\n> XRANGE s - +`, /read 2 entries.*removes nothing/],
  "a deletion": [`${STREAM}\n> XDEL s 1-0`, /marked 1-0 as deleted/],
  "a trim": [`${STREAM}\n> XTRIM s MAXLEN 1`, /trimmed the oldest entry, by marking only/],
  "a loose trim": [`${STREAM}\n> XTRIM s MAXLEN ~ 1`, /trimmed nothing.*whole node/],
  "a delivery": [HELD, /gave 1-0 and 2-0 to a.*pending until XACK/],
  "a claim": [`${HELD}\n> XCLAIM s g b 0 1-0`, /b claimed 1-0 from a/],
  "a claim too soon": [`${HELD}\n> XCLAIM s g b 99999 1-0`, /Nothing was claimed/],
  "an acknowledgement": [`${HELD}\n> XACK s g 2-0`, /2-0 is no longer pending in g/],
  "a blocked reader": [`${HELD}\nw> XREADGROUP GROUP g a BLOCK 0 STREAMS s >`, /nothing new in s.*only one reader/],
  "woken readers": [
    `${HELD}\nr> XREAD BLOCK 0 STREAMS s $\nw> XREADGROUP GROUP g b BLOCK 0 STREAMS s >\n> XADD s 3-0 f v`,
    /r was blocked on s.*read up to 3-0.*gave 3-0 to b/,
  ],
};

test("each kind of event is explained with its own numbers", async ({ playground }) => {
  for (const [name, [transcript, expected]] of Object.entries(CASES)) {
    await playground.runLastApart(`## ${name}\n${transcript}`);
    await expect(playground.explanation.locator("p"), name).toHaveText(expected);
  }
});

const WAITS_IN_GROUP = (name) => `${name}> XREADGROUP GROUP g ${name} BLOCK 0 STREAMS s >`;
const ADDED = "It added entry 3-0 at the end of s. A new ID must be above the stream’s last one.";
const TWELVE = Array.from({ length: 12 }, (_, index) => `XADD s ${index + 1}-0 f v`).join("\n");

/** Transcripts that invite a wrong guess at what happened, and all that may be said of them. */
const CORNERS = {
  "one entry for two consumers": [
    `${HELD}\n${WAITS_IN_GROUP("b")}\n${WAITS_IN_GROUP("c")}\n> XADD s 3-0 f v`,
    `${ADDED} b was blocked on s, so Redis woke it: its group gave 3-0 to b. There was nothing new for c, so it is still blocked.`,
  ],
  "one entry for two readers": [
    `${STREAM}\nb> XREAD BLOCK 0 STREAMS s $\nc> XREAD BLOCK 0 STREAMS s $\n> XADD s 3-0 f v`,
    `${ADDED} b was blocked on s, so Redis woke it: it read up to 3-0, which stays in the stream. c was blocked on s, so Redis woke it: it read up to 3-0, which stays in the stream.`,
  ],
  "a timeout behind a client that was served": [
    "a> BLPOP q 0\nb> BLPOP q 60\n> RPUSH q x\n@wait 61s",
    "Its timeout ran out before q had anything for it, so the client left the line with nothing.",
  ],
  "a move onto itself": [
    "RPUSH a x\nLMOVE a a LEFT RIGHT",
    "It took x off a and put it back at the tail, in one step.",
  ],
  "a sort onto itself": [
    "RPUSH a 2 1\nSORT a STORE a",
    "It read the whole of a, and sorted a copy of its 2 elements. It stored a new value at a.",
  ],
  "a pop of none": ["RPUSH a x\nLPOP a 0", "The key exists, but the count asks for none of its entries."],
  "an empty range": ["RPUSH a x y z\nLRANGE a 2 1", /^The list exists, but no element lies there/],
  "a range of none": [
    `${STREAM}\n> XRANGE s - + COUNT 0`,
    "The key exists, but the count asks for none of its entries.",
  ],
  "a place in each line": [
    "a> BLPOP k2 0\nb> BLPOP k2 0\nc> BLPOP k9 k2 0",
    /On k9 it is first in line. On k2 it is in line behind 2 others./,
  ],
  "a claim that gives up": [
    `${TWELVE}\nXGROUP CREATE s g 0\nXREADGROUP GROUP g a STREAMS s >\nXCLAIM s g a 0 12-0 IDLE 900000\nXAUTOCLAIM s g a 600000 0 COUNT 1`,
    "It stopped after looking at 10 pending entries, ten times its COUNT. Later ones may be idle: call it again from 11-0.",
  ],
  "a counter with a time to live": ["SET n 1 EX 100\nINCR n", "It stored a new value at n."],
  "a copy over a key": ["RPUSH a x\nRPUSH b y\nCOPY a b REPLACE", "It copied the whole value of a to b."],
  "a pop from the tail of all": ["RPUSH a x y\nRPOP a 2", /^It took 2 elements from the tail of a/],
  "a waiter that fails": [
    "SET b x\nw> BLMOVE a b LEFT LEFT 0\n> RPUSH a x",
    /w was blocked on a, so Redis woke it: its command failed with WRONGTYPE.$/,
  ],
  "a deleted stream's consumer": [`${HELD}\n${WAITS_IN_GROUP("b")}\n> DEL s`, /^s is gone.*failed with NOGROUP.$/],
  "a stream in a transaction": ["MULTI\nXREAD BLOCK 0 STREAMS s $\nEXEC", /XREAD found nothing, and did not wait/],
  "more than is recorded": [`RPUSH a${" x".repeat(3000)}`, /with 3,000 copies of x. It made too many changes/],
};

test("corner cases are told as they happened", async ({ playground }) => {
  for (const [name, [transcript, expected]] of Object.entries(CORNERS)) {
    await playground.runLastApart(`## ${name}\n${transcript}`);
    await expect(playground.explanation.locator("p"), name).toHaveText(expected);
  }
});

test("a script that was stopped and undone is not said to have changed anything", async ({ playground }) => {
  await playground.type("RPUSH l a");
  await expect(playground.explanation).toBeVisible();
  await playground.type(`EVAL "redis.call('RPUSH', 'l', 'b') return string.rep('x', 1e12)" 0`);
  await expect(playground.replies.last()).toContainText("nothing was changed");
  await expect(playground.explanation).toBeHidden();
});

test("CLIENT UNBLOCK is not told as a timeout", async ({ playground }) => {
  await playground.runAtOnce("w> CLIENT ID\nw> BLPOP q 0");
  const id = (await playground.replies.last().textContent()).replace("(integer) ", "");
  await playground.run(`> CLIENT UNBLOCK ${id} ERROR`);
  await expect(playground.explanation.locator("p")).toHaveText("w had to stop waiting, with nothing.");
});

test("a client that has gone by the next frame is still named", async ({ playground }) => {
  await playground.scope.evaluate(({ engine }) => {
    const client = engine.connect("visitor");
    void client.call("RPUSH", "q", "a");
    client.close();
  });
  await expect(playground.explanation).toContainText("What visitor’s RPUSH did");
});

test("a client that has stopped waiting is no longer said to be blocked", async ({ playground }) => {
  await playground.type("BLPOP q 0");
  await expect(playground.explanation).toContainText("is blocked");
  await playground.button("Stop waiting").click();
  await expect(playground.explanation).toBeHidden();
});

/** A set-up, a command, and its node visits, entries scanned and bytes moved. */
const COSTS = [
  [`RPUSH a${" x y".repeat(500)}`, "LREM a 0 x", ["1", "1,000", "750,000"]],
  [`RPUSH a${" x".repeat(500)}`, "LTRIM a 400 -1", ["1", "400", "300"]],
  [`${SMALL}\n@fill a 100000 1`, "COPY a b", ["25,000", "0", "475,000"]],
  [`${SMALL}\n@fill a 100000 1`, "DEL a", ["25,000", "0", "0"]],
];

test("the meter counts the work that Redis does", async ({ playground }) => {
  for (const [setUp, command, figures] of COSTS) {
    await playground.runAtOnce(`## ${command}\n${setUp}`);
    await playground.type(command);
    await expect(playground.explanation.locator("[data-figure] b"), command).toHaveText(figures);
  }
});

test("the meter shows the engine's counts", async ({ playground }) => {
  await playground.run("@fill l 5000\nLPOS l absent");
  await expect(playground.explanation.locator('[data-figure="entriesScanned"]')).toHaveText("5,000 entries scanned");
});

test("an error leaves no explanation of an earlier command", async ({ playground }) => {
  for (const wrong of ["LSET l 9 x", "NONSENSE", "LPOP"]) {
    await playground.type("RPUSH l a");
    await expect(playground.explanation).toBeVisible();
    await playground.type(wrong);
    await expect(playground.explanation).toBeHidden();
  }
});

test("simulated clients are explained and announced only when they wake a typed one", async ({ playground }) => {
  const spoken = playground.scope.locator(".console > [aria-live]");
  await playground.run("@client p\n  sleep 20ms\n  RPUSH q {n}\n@end\nRPUSH mine a\n@wait 100");
  await expect(spoken).toContainText("no mine, so it made a new list");
  await playground.run("> BLPOP mail 0\n@client postman\n  sleep 50ms\n  RPUSH mail hello\n@end");
  await expect(spoken).toContainText(/postman’s RPUSH.*woke it: it took hello/);
});

test("a command that only looks leaves the change before it explained", async ({ playground }) => {
  const title = playground.explanation.locator(".explanation-title");
  await playground.run("RPUSH l a b\nLRANGE l 0 -1\nOBJECT ENCODING l");
  await expect(title).toHaveText("What RPUSH did");
  for (const command of ["OBJECT ENCODING l", "MEMORY USAGE l", "TYPE l", "PING"]) await playground.type(command);
  await expect(playground.replies.last()).toHaveText("PONG");
  await expect(title).toHaveText("What RPUSH did");

  await playground.type("LINDEX l 1");
  await expect(title).toHaveText("What LINDEX did");
  await playground.button("What RPUSH did").click();
  await expect(title).toHaveText("What RPUSH did");
  await expect(playground.button("What LINDEX did")).toBeFocused();
});

test("the explanation goes when a simulated client starts to change the picture", async ({ playground }) => {
  await playground.openEmpty();
  await playground.run("RPUSH q a");
  await expect(playground.scope.locator(".explanation")).toBeVisible();
  await playground.run("@client worker\n  LPOP q\n  sleep 1h\n@end");
  await expect(playground.scope.locator(".explanation")).toBeHidden();
});
