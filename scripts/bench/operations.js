// The commands that walk, small and large, pipelined on both servers.

import { compare, each, inTurns, time } from "./report.js";
import { repeated, resp, send, startOurs, startReal } from "./servers.js";

/** @typedef {import("./servers.js").Command} Command */

const element = (/** @type {number} */ index) => `element-${index}`.padEnd(24, ".");

/**
 * Each is one round of commands that leaves the data as it was, and how many rounds make a batch.
 * @param {number} size
 * @returns {[name: string, round: Command[], rounds: number][]}
 */
function operationsAt(size) {
  const [middle, walks] = [size >> 1, Math.min(2000, Math.ceil(1_000_000 / size))];
  const page = Math.min(size, 100);
  return [
    ["LINDEX of the middle", [["LINDEX", "q", middle]], 2000],
    [`LRANGE of ${page} from the middle`, [["LRANGE", "q", middle - page / 2, middle + page / 2 - 1]], 2000],
    ["LRANGE of all", [["LRANGE", "q", 0, -1]], walks],
    ["LPOS of the middle", [["LPOS", "q", element(middle)]], walks],
    [
      "LINSERT and LREM in the middle",
      [
        ["LINSERT", "q", "AFTER", element(middle), "new"],
        ["LREM", "q", 1, "new"],
      ],
      walks,
    ],
    [
      "LPUSH and LTRIM",
      [
        ["LPUSH", "feed", element(0)],
        ["LTRIM", "feed", 0, size - 1],
      ],
      2000,
    ],
    [
      "EVAL of a pop and a push",
      [["EVAL", "return redis.call('RPUSH', KEYS[1], redis.call('LPOP', KEYS[1]))", 1, "feed"]],
      500,
    ],
    [`XRANGE of ${page} from the middle`, [["XRANGE", "s", middle - page / 2 + 1, "+", "COUNT", page]], 500],
    [
      `XREADGROUP of ${page}`,
      [
        ["XGROUP", "CREATE", "s", "g", 0],
        ["XREADGROUP", "GROUP", "g", "c", "COUNT", page, "STREAMS", "s", ">"],
        ["XGROUP", "DESTROY", "s", "g"],
      ],
      500,
    ],
  ];
}

/** @param {Awaited<ReturnType<typeof startOurs>>} server */
async function wakeWaiters(server) {
  /** @type {import("./servers.js").Connection[]} */
  const waiters = [];
  for (let count = 0; count < 1000; count++) waiters.push(await server.connect());
  const [pusher, wait] = [await server.connect(), resp([["BLPOP", "w", 0]])];
  const push = resp([["RPUSH", "w", ...waiters.map((_, index) => index)]]);
  const prepare = async () => {
    for (const waiter of waiters) waiter.write(wait);
    await new Promise((resolve) => setTimeout(resolve, 100));
  };
  // The second round trip makes sure that a real server has written every waiter's reply.
  const cost = await time(() => send(pusher, push).then(pusher.drain), { prepare, runs: 9 });
  for (const connection of [pusher, ...waiters]) connection.close();
  return cost;
}

export async function measure() {
  const servers = await Promise.all([startOurs(), startReal()]);
  const [ours, real] = await Promise.all([servers[0].connect(), servers[1].connect()]);
  /** @type {(name: string, round: Command[], rounds: number) => Promise<void>} */
  const race = async (name, round, rounds) => {
    const batch = resp(Array(rounds).fill(round).flat());
    const costs = await inTurns({
      ours: each(rounds, () => send(ours, batch)),
      peer: each(rounds, () => send(real, batch)),
    });
    compare(name, { ...costs, peerName: "Redis" });
  };

  for (const size of [10, 200_000]) {
    const data = Buffer.concat([
      resp([["FLUSHALL"]]),
      ...["q", "feed"].map((key) => repeated(size, (index) => ["RPUSH", key, element(index)])),
      repeated(size, (index) => ["XADD", "s", index + 1, "f", element(index)]),
    ]);
    for (const connection of [ours, real]) await send(connection, data);
    for (const [name, round, rounds] of operationsAt(size))
      await race(`${name}, at ${size.toLocaleString("en")}`, round, rounds);
  }
  await race(
    "EVAL of a loop of 100,000 steps",
    [["EVAL", "local n = 0 for i = 1, 1e5 do n = n + i end return n", 0]],
    10,
  );
  compare("Waking 1,000 waiters", {
    ours: await wakeWaiters(servers[0]),
    peer: await wakeWaiters(servers[1]),
    peerName: "Redis",
  });
  for (const connection of [ours, real]) connection.close();
  for (const server of servers) server.stop();
}
