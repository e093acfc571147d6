// The findings of a served engine: as data for a test suite, and as text when `listscope serve` ends.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { startServe } from "../../scripts/lib/served.js";
import { serveFor } from "./support/server.js";

/** Sends inline commands on a connection of its own, and waits until the server has closed its end too. */
async function visit(port, ...commands) {
  const socket = connect(port, "127.0.0.1").resume();
  socket.end(commands.map((command) => `${command}\r\n`).join(""));
  await once(socket, "close");
}

const times = (count, command) => Array.from({ length: count }, (_, number) => command(number));

test("a test suite can read the findings, also after the server has closed", async (t) => {
  const server = await serveFor(t);
  await visit(server.port, "LPUSH mail first second");
  await visit(server.port, "BRPOP mail 0", "QUIT");
  assert.deepEqual(server.findings().findings, []);

  await visit(server.port, "CLIENT SETNAME mailer", "BRPOP mail 0");
  await server.close();
  const { findings, queues } = server.findings();
  assert.deepEqual(
    findings.map(({ kind, client, element, latest }) => [kind, client, element.text, latest.key]),
    [["closedAfterTaking", "mailer", "second", "mail"]],
  );
  assert.deepEqual(
    queues.map(({ key, added, removed, depth }) => [key, added, removed, depth]),
    [["mail", 2, 2, 0]],
  );
});

test("serve prints the findings when it ends, with control characters escaped", async (t) => {
  const server = await startServe();
  t.after(() => server.stop());
  await visit(server.port, ...times(20, () => 'LPOP "re\\x1b[2Jtries"'));
  await visit(
    server.port,
    "SELECT 2",
    ...times(30, (n) => `LPUSH active ${n}`),
    ...times(10, (n) => `LREM active 1 ${n}`),
  );
  const { stdout } = await server.stop();
  assert.ok(stdout.includes("- Polling on re\\x1b[2Jtries\n  20 of 20 pops found nothing.\n  BLPOP,"), stdout);
  assert.match(stdout, /LREM searches active in database 2 from the far end\n {2}10 calls compared 255 elements/);
  assert.match(stdout, /\nactive in database 2 +30 · [\d.]+\/s +10 · [\d.]+\/s +20 +– +–\n/);
});
