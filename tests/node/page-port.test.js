// The page's port lets in the printed address, and nothing else.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { test } from "node:test";
import { serveFor } from "./support/server.js";

/** Starts a server with a page. `ask` sends its path as it is, which `fetch` would not. */
async function startPage(t) {
  const { hostname, port, search, origin } = new URL((await serveFor(t, { pagePort: 0 })).pageUrl);
  async function ask(path, options) {
    const [response] = await once(request({ hostname, port, path, ...options }).end(), "response");
    response.destroy();
    return response;
  }
  return { ask, statusOf: async (...asked) => (await ask(...asked)).statusCode, secret: search, origin, port };
}

const GUARDED = [
  ["GET", "/"],
  ["GET", "/feed"],
  ["POST", "/input"],
];

test("the page, its feed and its input need this server's secret", async (t) => {
  const [{ statusOf, secret }, other] = [await startPage(t), await startPage(t)];
  for (const [method, path] of GUARDED) {
    for (const query of [
      "",
      "?live=",
      secret.slice(0, -1),
      `${secret}0`,
      `${secret.slice(0, -1)}%C3%A9`,
      other.secret,
    ]) {
      assert.equal(await statusOf(path + query, { method }), 403, path + query);
    }
    assert.notEqual(await statusOf(path + secret, { method }), 403);
  }
  assert.equal(await statusOf(`/${secret}`), 200);
});

test("even with the secret, another host name or origin is refused", async (t) => {
  const { statusOf, secret, origin, port } = await startPage(t);
  const foreign = [
    { host: `example.com:${port}` },
    { host: `127.0.0.1.example.com:${port}`, origin: `http://127.0.0.1.example.com:${port}` },
    { origin: "https://example.com" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const [method, path] of [...GUARDED, ["GET", "/listscope.js"]]) {
    for (const headers of foreign) assert.equal(await statusOf(path + secret, { method, headers }), 403);
  }
  for (const headers of [{ origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }]) {
    assert.equal(await statusOf(`/${secret}`, { headers }), 200);
  }
});

test("only the package's own files are served", async (t) => {
  const { statusOf, secret } = await startPage(t);
  assert.equal(await statusOf("/listscope.js"), 200);
  const outside = ["/../package.json", "/../scripts/build.js", "/..%2fscripts%2fbuild.js", "/%2e%2e/scripts/build.js"];
  for (const path of [...outside, "//listscope.js", "/assets", "/assets/", "/%", "/service-worker.js"]) {
    assert.equal(await statusOf(path + secret), 404, path);
  }
});

test("the page cannot be framed, and tells no other site its address", async (t) => {
  const { ask, secret } = await startPage(t);
  const { headers } = await ask(`/${secret}`);
  assert.match(headers["content-security-policy"], /frame-ancestors 'none'/);
  assert.equal(headers["referrer-policy"], "no-referrer");
  assert.equal(headers["access-control-allow-origin"], undefined);
});
