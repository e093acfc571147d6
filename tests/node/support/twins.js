// The same connection to our engine and to a real server.

import assert from "node:assert/strict";
import { createEngine } from "./engine.js";
import { RealClient } from "./redis.js";
import { encode, toBytes, toText } from "./resp.js";

const FRESH = [
  "CLIENT KILL TYPE normal",
  "CONFIG SET list-max-listpack-size -2 list-compress-depth 0 rdbcompression yes maxmemory 0",
  "FLUSHALL",
  "CONFIG RESETSTAT",
];

class Twin {
  constructor(engine, port) {
    this.ours = engine.connect();
    this.real = new RealClient(port);
  }

  /** Sends raw bytes to both. */
  write(text) {
    this.ours.write(toBytes(text));
    this.real.write(text);
  }

  askOurs(command) {
    this.ours.write(toBytes(encode(command)));
    return toText(this.ours.read());
  }

  /** Both must have sent the same `count` replies, once `loosen` has been over them. Gives the real ones. */
  async agreeOnReplies(count, about, loosen = (reply) => reply) {
    let real = "";
    for (let reply = 0; reply < count; reply++) real += await this.real.read();
    const label = `${String(about).slice(0, 100)} → `;
    assert.equal(label + loosen(toText(this.ours.read())), label + loosen(real));
    return real;
  }

  agree(command, loosen) {
    this.write(encode(command));
    return this.agreeOnReplies(1, command, loosen);
  }

  async agreeOnAll(commands) {
    for (const command of commands) await this.agree(command);
  }

  async agreeOnStorage(key) {
    await this.agreeOnAll([`OBJECT ENCODING ${key}`, `MEMORY USAGE ${key}`, `DUMP ${key}`]);
  }
}

/** Empties the real server and starts an engine. Gives a first twin, and a way to open more. */
export async function startTwins(test, port) {
  const engine = await createEngine();
  test.after(() => engine.dispose());
  const open = () => {
    const twin = new Twin(engine, port);
    test.after(() => twin.real.close());
    return twin;
  };
  const twin = open();
  await twin.agree(FRESH[0], () => "");
  await twin.agreeOnAll(FRESH.slice(1));
  return { twin, open };
}
