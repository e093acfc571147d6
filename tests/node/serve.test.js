// `listscope serve` and `listscope/server`: starting, ending, and the Redis port.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { distDir } from "../../scripts/lib/paths.js";
import { startServe } from "../../scripts/lib/served.js";
import { HOST, RealClient, startRedis } from "./support/redis.js";
import { encode } from "./support/resp.js";
import { serveFor, startServer } from "./support/server.js";

const PATIENCE = { timeout: 120_000 };
const HOUR_MS = 3_600_000;
const MEGABYTE = "x".repeat(2 ** 20);
const realPort = await startRedis();

function listscope(...args) {
  const env = { ...process.env, LC_ALL: "en_US.UTF-8" };
  return spawnSync(process.execPath, [join(distDir, "cli.js"), ...args], { env, encoding: "utf8", timeout: 30_000 });
}

async function until(client, command, part) {
  while (!(await client.ask(command)).includes(part));
}

describe("the command", PATIENCE, () => {
  for (const signal of ["SIGINT", "SIGTERM"]) {
    test(`says that it keeps nothing, and ends on ${signal} with a client still waiting`, async () => {
      const server = await startServe();
      const [worker, other] = [new RealClient(server.port), new RealClient(server.port)];
      worker.write("BLPOP jobs 600\r\n");
      await until(other, "INFO clients", "blocked_clients:1");
      const { code, stdout, stderr } = await server.stop(signal);
      assert.deepEqual([code, stderr, await worker.read()], [0, "", ""]);
      assert.match(stdout, /nothing is kept/);
    });
  }

  test("names a port that is in use, and its option", () => {
    for (const [taken, free] of [
      ["--port", "--page-port"],
      ["--page-port", "--port"],
    ]) {
      const { status, stdout, stderr } = listscope("serve", taken, `${realPort}`, free, "0");
      assert.deepEqual([status, stdout], [2, ""]);
      assert.ok(stderr.startsWith(`Port ${realPort} is already in use. Choose another with ${taken},`), stderr);
    }
  });

  test("refuses what is no port", () => {
    for (const port of ["", "redis", "65536", "1e3"]) {
      const { status, stderr } = listscope("serve", "--page-port=0", `--port=${port}`);
      assert.deepEqual([status, stderr], [2, `--port needs a number from 0 to 65535, not "${port}".\n`]);
    }
    assert.match(listscope("serve", `--port=${realPort}`, `--page-port=${realPort}`).stderr, /must differ/);
  });

  test("says that the engine has crashed, closes its connections and fails", async () => {
    const server = await startServe({ nodeOptions: ["--import", import.meta.resolve("./support/trap.js")] });
    assert.equal(await new RealClient(server.port).ask("PING"), "");
    const { code, stderr } = await server.ended;
    assert.equal(code, 2);
    assert.match(stderr, /The engine crashed.*unreachable/);
  });
});

describe("the export", PATIENCE, () => {
  test("starts servers that share nothing, without a page, and frees their ports", async (t) => {
    const [first, second] = [await serveFor(t), await serveFor(t)];
    assert.deepEqual([first.url, first.pageUrl], [`redis://${HOST}:${first.port}`, undefined]);
    assert.equal(await new RealClient(first.port).ask("RPUSH q a"), ":1\r\n");
    assert.equal(await new RealClient(second.port).ask("LLEN q"), ":0\r\n");
    await assert.rejects(startServer({ port: first.port }), { code: "EADDRINUSE" });
    await first.close();
    await serveFor(t, { port: first.port });
  });
});

describe("the Redis port", PATIENCE, () => {
  test("closes a connection that speaks HTTP, as a real server does", async (t) => {
    for (const port of [realPort, (await serveFor(t)).port]) {
      for (const head of ["POST / HTTP/1.1", "PUT / HTTP/1.1\r\nhost: localhost", "MULTI\r\npost\r\nEXEC"]) {
        const socket = connect(port, HOST);
        socket.write(`${head}\r\n\r\nSET written 1\r\n`);
        assert.equal(await text(socket), "");
      }
      assert.equal(await new RealClient(port).ask("EXISTS written"), ":0\r\n");
    }
  });

  test("knows a connection by its socket's address", async (t) => {
    const { port } = await serveFor(t);
    const [monitor, other] = [new RealClient(port), new RealClient(port)];
    await monitor.ask("MONITOR");
    const socket = connect(port, HOST).resume();
    socket.write("PING\r\n");
    const line = await monitor.read();
    const address = `${HOST}:${socket.localPort}`;
    assert.ok(line.endsWith(` [0 ${address}] "PING"\r\n`), line);
    assert.ok((await other.ask("CLIENT LIST")).includes(`addr=${address} laddr=${HOST}:${port} `));
    other.write(`CLIENT KILL ${address}\r\n`);
    await once(socket, "close");
  });

  test("answers a client that has finished writing", async (t) => {
    const socket = connect((await serveFor(t)).port, HOST).end("RPUSH q a\r\nLLEN q\r\n");
    assert.equal(await text(socket), ":1\r\n:1\r\n");
  });

  test("ends a short wait that began after a longer one, with no command to wake it", async (t) => {
    const { port } = await serveFor(t);
    const [patient, hasty] = [new RealClient(port), new RealClient(port)];
    patient.write("BLPOP jobs 100000000\r\n");
    await until(hasty, "INFO clients", "blocked_clients:1");
    for (const seconds of [0.02, 0.001]) assert.equal(await hasty.ask(`BLPOP none ${seconds}`), "*-1\r\n");
  });

  test("follows the wall clock forwards, and lets time pass when that is set back", async (t) => {
    const client = new RealClient((await serveFor(t)).port);
    const { now } = Date;
    let step = 0;
    t.mock.method(Date, "now", () => now() + step);
    await client.ask("SET lease 1 EX 600");
    step = HOUR_MS;
    assert.equal(await client.ask("EXISTS lease"), ":0\r\n");
    step = -HOUR_MS;
    assert.equal(await client.ask("BLPOP none 0.02"), "*-1\r\n");
  });

  test("keeps a slow reader's replies and goes on with its commands", async (t) => {
    const { port } = await serveFor(t);
    const other = new RealClient(port);
    const slow = connect(port, HOST).pause();
    for (let round = 0; round < 30; round++) slow.write(encode(["ECHO", MEGABYTE]));
    slow.write("RPUSH done 1\r\nQUIT\r\n");
    await until(other, "LLEN done", ":1");
    const expected = `${`$${MEGABYTE.length}\r\n${MEGABYTE}\r\n`.repeat(30)}:1\r\n+OK\r\n`;
    assert.ok((await text(slow)) === expected);
  });

  test("gives a slow subscriber its backlog in order, and then the news", async (t) => {
    const { port } = await serveFor(t);
    const publisher = new RealClient(port);
    const slow = connect(port, HOST).pause();
    t.after(() => slow.destroy());
    slow.write("SUBSCRIBE news\r\n");
    await until(publisher, "PUBSUB NUMSUB news", ":1");
    const messages = Array.from({ length: 200 }, (_, number) => `${number}`.padEnd(100_000, "."));
    for (const message of messages) await publisher.ask(["PUBLISH", "news", message]);

    const chunks = [];
    slow.on("data", (chunk) => chunks.push(chunk)).resume();
    let expected = "*3\r\n$9\r\nsubscribe\r\n$4\r\nnews\r\n:1\r\n";
    const receive = async (messages) => {
      expected += messages.map((message) => encode(["message", "news", message])).join("");
      while (slow.bytesRead < expected.length) await once(slow, "data");
    };
    await receive(messages);
    await Promise.all([receive(["news"]), publisher.ask("PUBLISH news news")]);
    assert.ok(chunks.join("") === expected);
  });

  test("drops a subscriber that does not read, and no other", async (t) => {
    const { port } = await serveFor(t);
    const [reader, publisher] = [new RealClient(port), new RealClient(port)];
    const stalled = connect(port, HOST).pause();
    t.after(() => stalled.destroy());
    stalled.write("SUBSCRIBE news\r\n");
    await reader.ask("SUBSCRIBE news");
    await until(publisher, "PUBSUB NUMSUB news", ":2");
    const receivers = [];
    while (receivers.at(-1) !== ":1\r\n" && receivers.length < 100) {
      receivers.push(await publisher.ask(["PUBLISH", "news", MEGABYTE]));
      assert.ok((await reader.read()).length > MEGABYTE.length);
    }
    assert.ok(receivers.length > 32 && receivers.length < 100, `${receivers.length} messages were sent.`);
  });

  test("forgets a thousand waiters that come and go, and gives them no job", async (t) => {
    const { port } = await serveFor(t);
    const producer = new RealClient(port);
    for (let round = 0; round < 10; round++) {
      const waiters = Array.from({ length: 100 }, () => connect(port, HOST));
      for (const socket of waiters) socket.write("BLPOP jobs 0\r\n");
      await until(producer, "INFO clients", "blocked_clients:100\r");
      for (const socket of waiters) round % 2 === 0 ? socket.end() : socket.resetAndDestroy();
      await until(producer, "INFO clients", "connected_clients:1\r");
    }
    await producer.ask("RPUSH jobs a");
    assert.equal(await producer.ask("LLEN jobs"), ":1\r\n");
  });
});
