// Hashes, sets and sorted sets, pipelined on both servers: many small values, and one of a million members.

import { compare, inTurns, time } from "./report.js";
import { repeated, resp, send, startOurs, startReal } from "./servers.js";

/** @typedef {(index: number) => import("./servers.js").Command} Numbered */

const BATCH = 20_000;

/** Numbers in an order that has no pattern for a tree to profit from. */
const scatter = (/** @type {number} */ index) => (index * 2_654_435_761) % 2 ** 32;

/** @param {(index: number) => number} keyOf */
function commandsOn(keyOf) {
  const member = (/** @type {number} */ index) => `job:${scatter(index)}`;
  /** @type {(name: string, type: string, rest: (index: number) => (string | number)[]) => Numbered} */
  const command = (name, type, rest) => (index) => [name, `${type}:${keyOf(index)}`, ...rest(index)];
  return {
    HSET: command("HSET", "hash", (index) => [member(index), "x".repeat(24)]),
    HDEL: command("HDEL", "hash", (index) => [member(index)]),
    SADD: command("SADD", "set", (index) => [member(index)]),
    SREM: command("SREM", "set", (index) => [member(index)]),
    ZADD: command("ZADD", "sorted", (index) => [scatter(index), member(index)]),
    ZREM: command("ZREM", "sorted", (index) => [member(index)]),
    ZPOPMIN: command("ZPOPMIN", "sorted", () => []),
    ZRANK: command("ZRANK", "sorted", (index) => [member(index)]),
    ZRANGE: command("ZRANGE", "sorted", (index) => [scatter(index), "+inf", "BYSCORE", "LIMIT", 0, 10]),
  };
}

/** Each is timed after the other, untimed, has given it something to do. */
const RACES = /** @type {const} */ ([
  ["HSET", "HDEL"],
  ["SADD", "SREM"],
  ["ZADD", "ZREM"],
  ["ZRANK", "ZADD"],
  ["ZRANGE", "ZADD"],
  ["ZPOPMIN", "ZADD"],
]);

export async function measure() {
  const servers = await Promise.all([startOurs(), startReal()]);
  const [ours, real] = await Promise.all([servers[0].connect(), servers[1].connect()]);
  for (const { shape, members, commands } of [
    { shape: "on keys of up to 20 members", members: 0, commands: commandsOn((index) => index % (BATCH / 20)) },
    { shape: "at 1,000,000 members", members: 1_000_000, commands: commandsOn(() => 0) },
  ]) {
    const data = [commands.HSET, commands.SADD, commands.ZADD].map((add) => repeated(members, (at) => add(BATCH + at)));
    for (const connection of [ours, real]) await send(connection, Buffer.concat([resp([["FLUSHALL"]]), ...data]));
    for (const [timed, preparing] of RACES) {
      const [batch, preparation] = [repeated(BATCH, commands[timed]), repeated(BATCH, commands[preparing])];
      const on = (/** @type {typeof ours} */ connection) => async () =>
        (await time(() => send(connection, batch), { runs: 1, prepare: () => send(connection, preparation) })) / BATCH;
      const costs = await inTurns({ ours: on(ours), peer: on(real) }, 7);
      compare(`${timed}, ${shape}`, { ...costs, peerName: "Redis" });
    }
  }
  for (const connection of [ours, real]) connection.close();
  for (const server of servers) server.stop();
}
