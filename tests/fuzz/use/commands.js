// Random commands on a few keys, which often vanish, change their type or join a group.

import { below, pick } from "../../node/support/fuzz.js";

const value = () => pick(["a", below(1000), "x".repeat(below(90)), `{"id":${below(99)},"class":"Mail"}`, "日本語", ""]);
const anyKey = () => pick(["q", "w", "s", "h", "z", "t", "k", `job:${below(30)}`, `l:${below(20)}`]);
const mostly = (key) => (below(12) ? key : anyKey());
const list = () => mostly(pick(["q", "q", "w", `l:${below(20)}`]));
const [group, consumer, field] = [() => `g${below(4)}`, () => `c${below(5)}`, () => `f${below(200)}`];

const UPHEAVALS = [
  () => ["FLUSHALL"],
  () => ["FLUSHDB"],
  () => ["SWAPDB", 0, 1],
  () => ["CONFIG", "SET", "list-max-listpack-size", pick([2, 4, -2])],
  () => ["CONFIG", "SET", "list-compress-depth", below(3)],
  () => ["CONFIG", "SET", "stream-node-max-entries", 3],
];

const KINDS = [
  () => ["RPUSH", list(), value(), value()],
  () => ["RPUSH", list(), ...Array.from({ length: 1 + below(200) }, value)],
  () => ["LPUSH", list(), value()],
  () => ["LPOP", list(), below(4)],
  () => ["RPOP", list()],
  () => ["LMOVE", list(), list(), "LEFT", "RIGHT"],
  () => ["LTRIM", list(), below(3), below(12)],
  () => ["LREM", list(), below(3), "a"],
  () => ["LINSERT", list(), "BEFORE", "a", value()],
  () => ["LSET", list(), below(5), value()],
  () => ["LINDEX", list(), below(50)],
  () => ["LPOS", list(), "a"],
  () => ["LRANGE", list(), below(5), below(50)],
  () => ["XADD", mostly("s"), "*", "f", value()],
  () => ["XADD", mostly("s"), "MAXLEN", below(6), "*", "f", value()],
  () => ["XTRIM", mostly("s"), "MAXLEN", below(3)],
  () => ["XGROUP", "CREATE", mostly("s"), group(), 0, "MKSTREAM"],
  () => ["XGROUP", "DESTROY", "s", group()],
  () => ["XREADGROUP", "GROUP", group(), consumer(), "COUNT", 2, "STREAMS", "s", ">"],
  () => ["XAUTOCLAIM", "s", group(), consumer(), 0, 0],
  () => ["HSET", mostly(pick(["h", `job:${below(30)}`])), field(), value()],
  () => ["HDEL", "h", field()],
  () => ["ZADD", mostly("z"), below(50), field()],
  () => ["ZPOPMIN", "z", below(4)],
  () => ["SADD", mostly("t"), below(10) ? below(600) : value()],
  () => ["SPOP", "t", below(4)],
  () => ["SET", mostly("k"), value()],
  () => ["INCR", "k"],
  () => ["DEL", anyKey()],
  () => ["DEL", anyKey(), anyKey()],
  () => ["RENAME", anyKey(), anyKey()],
  () => ["COPY", anyKey(), anyKey(), "REPLACE"],
  () => ["MOVE", anyKey(), 1],
  () => ["PEXPIRE", anyKey(), below(900)],
  () => ["PUBLISH", `news${below(3)}`, value()],
  () => (below(10) ? ["PING"] : pick(UPHEAVALS)()),
];

const line = () => Array.from(pick(KINDS)(), (word) => JSON.stringify(String(word))).join(" ");

const clients = () => `@client producer${below(3)} x2
  sleep ~${1 + below(900)}ms
  RPUSH q job-{n}
@end
@client worker${below(3)} x3
  job = BLMOVE q w LEFT RIGHT 0
  work ~50ms
  LREM w 1 {job}
  crash every ~5s
  restart after 1s
@end`;

const PASTES = [
  line,
  line,
  clients,
  () => Array.from({ length: 6 }, line).join("\n"),
  () => `MULTI\n${line()}\n${line()}\nEXEC`,
  () => `waiter${below(4)}> BLPOP ${list()} ${list()} ${below(3)}`,
  () => `waiter${below(4)}> XREAD BLOCK 900 STREAMS s $`,
  () => `listener${below(2)}> SUBSCRIBE news${below(3)}`,
  () => `EVAL "redis.call('RPUSH', 'q', 'a') return redis.call('LPOP', 'q')" 0`,
  () => `@fill ${list()} ${below(5000)}`,
  () => "@wait 5s",
];

export const randomPaste = () => pick(PASTES)();

/** What a program is to send over and over, and how many of those commands in a tenth of a second. */
export function randomTraffic() {
  const kinds = below(2) ? KINDS : Array.from({ length: 5 }, () => pick(KINDS));
  const commands = Array.from({ length: 499 }, () => pick(kinds)().map(String));
  return { commands, rate: pick([0, 0, 1, 6, 30, 240, 900]) };
}
