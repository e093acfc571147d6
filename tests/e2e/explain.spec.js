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
  growing: [
    `${SMALL}\nRPUSH l a b c d\nLPUSH l e`,
    /became a quicklist.*head node already held its limit of 4 entries/,
  ],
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
  "the last pop": ["RPUSH l a\nRPOP l", /took a from l.*the key is gone/],
  expiry: ["RPUSH l a\nPEXPIRE l 50\n@wait 60", /time to live of l ran out/],
  blocking: ["a> BLPOP q 0\nb> BLPOP q 90", /in line behind one other.*90\.0 s/],
  "a timeout": ["a> BLPOP q 0.05\n@wait 60", /Nothing arrived on q/],
  "a chain of wakes": [
    "a> BLMOVE q r LEFT LEFT 0\nb> BLPOP q 0\nc> BLPOP r 0\n> RPUSH q x",
    /a had waited longest.*moved x to r.*in turn woke c: it took x.*Nothing was left for the other client/,
  ],
  "a transaction": ["MULTI\nRPUSH l a\nRPUSH l b\nEXEC", /ran 2 queued commands/],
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
    /r had waited longest.*read up to 3-0.*gave 3-0 to b/,
  ],
};

test("each kind of event is explained with its own numbers", async ({ playground }) => {
  test.slow();
  for (const [name, [transcript, expected]] of Object.entries(CASES)) {
    await playground.runAtOnce(`## ${name}\n${transcript}`);
    await expect(playground.explanation.locator("p"), name).toHaveText(expected);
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
