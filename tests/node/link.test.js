// Seeded mutation of share links. `npm run fuzz -- link` makes a long run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { joinedMessages } from "../../scripts/build/locales.js";
import { below, mutate, pick, rounds } from "./support/fuzz.js";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
// Node 20 reads no TypeScript, and the build exports no link functions.
const { pack, unpack, ShareError } = (await runnerImport(local("support/link.js"), { plugins: [joinedMessages] }))
  .module;

const MAX_MS = 10_000;
const MAX_RESIDENT_BYTES = 1 << 30;
const SPICES = [..."#.=%-_+/ \n\0é🎉", "0", "-1", "1e9", "0x1", "9".repeat(30), "%2E", "#s="];

/** Changes the zlib stream and states its length truly, so that the damage gets past the header. */
function mutatePacked(link) {
  const packed = Buffer.from(link.split(".")[2], "base64url").toString("latin1");
  const data = Buffer.from(mutate(packed, SPICES), "latin1").toString("base64url");
  return `#s=1.${data.length}.${data}`;
}

test("a changed link opens as its own text, or is refused with a message for the reader", async (context) => {
  const texts = [
    "",
    "PING",
    "RPUSH очередь 队列 🎉\n".repeat(99),
    readFileSync(local("../cases/list-corners.txt"), "utf8"),
  ];
  const links = await Promise.all(texts.map(pack));
  const outcomes = new Map();

  for (const _ of rounds(2000)) {
    const chosen = below(links.length);
    const link = pick([mutate, mutatePacked])(links[chosen], SPICES);
    const start = performance.now();
    const result = await unpack(link).catch((error) => error);
    const shown = JSON.stringify(link);
    assert.ok(result === texts[chosen] || result instanceof ShareError, `${result} from ${shown}`);
    assert.ok(performance.now() - start < MAX_MS && process.memoryUsage.rss() < MAX_RESIDENT_BYTES, shown);
    const outcome = result.message ?? "Opened.";
    outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
  }
  for (const [outcome, count] of outcomes) context.diagnostic(`${count} × ${outcome}`);
  assert.equal(outcomes.size, 4, "opened, cut short, damaged and too new must all come up");
});
