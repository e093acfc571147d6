// npm run bench [-- [commands] [operations] [types] [bulk] [socket] [loading] [page]]: the shipped build beside its peers.

import { cpus } from "node:os";
import { buildSite } from "./build/site.js";
import { readChoice } from "./lib/arguments.js";
import { setUpChromium } from "./setup/browsers.js";
import { setUpRedis } from "./setup/redis.js";

const SUITES = ["commands", "operations", "types", "bulk", "socket", "loading", "page"];

const { profile, chosen } = readChoice("suite", SUITES);
await setUpRedis();
await setUpChromium();
await buildSite(profile);

console.log(`\nNode ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(
  "Real Redis pays for a loopback socket, and listscope only in the suite socket. A ratio above 1 is in our favour.",
);
for (const name of chosen) {
  console.log(`\n## ${name}\n\n| What | listscope | Peer | Ratio |\n| --- | --- | --- | --- |`);
  await (await import(`./bench/${name}.js`)).measure();
}
