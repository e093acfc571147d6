// Seeded mutation of share links. `npm run fuzz -- link` makes a long run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { joinedMessages } from "../../scripts/build/locales.js";
import { dice } from "../support/dice.js";

const local = (path) => fileURLToPath(new URL(path, import.meta.url));
// Node 20 reads no TypeScript, and the build exports no link functions.
const { pack, unpack, ShareError } = (await runnerImport(local("support/link.js"), { plugins: [joinedMessages] }))
  .module;

const ROUNDS = 2000;
const MAX_MS = 10_000;
const MAX_RESIDENT_BYTES = 1 << 30;
const SPICES = [..."#.=%-_+/ \n\0é🎉", "0", "-1", "1e9", "0x1", "9".repeat(30), "%2E", "#s="];

const { below, pick } = dice(Number(process.env.SEED ?? 1));

function mutate(text) {
  // The header is a small part of a link, and most of its grammar.
  const start = below(pick([12, text.length + 1, text.length + 1]));
  const end = start + pick([0, 0, 1, 1, 2, 9, text.length]);
  const inserted = pick([
    "",
    String.fromCharCode(below(256)),
    pick(SPICES),
    text.slice(below(text.length)).slice(0, 24),
  ]);
  const mutated = text.slice(0, start) + inserted + text.slice(end);
  return below(2) ? mutate(mutated) : mutated;
}

/** Changes the zlib stream and states its length truly, so that the damage gets past the header. */
function mutatePacked(link) {
  const packed = Buffer.from(link.split(".")[2], "base64url").toString("latin1");
  const data = Buffer.from(mutate(packed), "latin1").toString("base64url");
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
  const deadline = performance.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
  const outcomes = new Map();

  for (let round = 0; round < ROUNDS || performance.now() < deadline; round++) {
    const chosen = below(links.length);
    const link = pick([mutate, mutatePacked])(links[chosen]);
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
