// What `listscope serve` streams to its pages, as a socket sees it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import { Redis } from "ioredis";
import { serveFor } from "./support/server.js";

const addressOf = (server, path) => server.pageUrl.replace("/?", `/${path}?`);

function connect(t, server) {
  const client = new Redis(server.url, { retryStrategy: () => null }).on("error", () => {});
  t.after(() => client.disconnect());
  return client;
}

/** The feed up to a text in it. */
async function readUntil(response, text) {
  let feed = "";
  for await (const bytes of response) {
    feed += bytes.toString("latin1");
    if (feed.includes(text)) return feed;
  }
  assert.fail(`The feed ended without ${text}`);
}

test("a page that stops reading is not queued for, and starts again from a snapshot", async (t) => {
  const server = await serveFor(t, { pagePort: 0 });
  const client = connect(t, server);
  const [response] = await once(get(addressOf(server, "feed")), "response");
  assert.equal(response.headers["listscope-redis"], server.url);
  const filler = "x".repeat(1 << 20);
  for (let megabytes = 0; megabytes < 200; megabytes++) {
    await client.exists(filler);
    if (megabytes === 150) await client.set("written-while-it-slept", "1");
  }
  const feed = await readUntil(response, "written-while-it-slept");
  assert.ok(feed.length < 50 << 20, `${feed.length} bytes were kept for it`);
});

test("input that is damaged or too large is refused, and the server goes on", async (t) => {
  const server = await serveFor(t, { pagePort: 0 });
  const post = async (body) => (await fetch(addressOf(server, "input"), { method: "POST", body })).status;
  assert.equal(await post("FLUSHALL"), 400);
  assert.equal(await post(Buffer.alloc((16 << 20) + 1)), 413);
  assert.equal(await connect(t, server).ping(), "PONG");
});
