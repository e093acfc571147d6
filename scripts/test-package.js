// npm run test:package: installs the package as its users would, in empty folders outside the checkout, and uses it.
// The git URL gives the last commit, and builds it from nothing, so this takes minutes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ask, run } from "./lib/commands.js";
import { rootDir } from "./lib/paths.js";
import { startServe } from "./lib/served.js";
import { setUpRedis } from "./setup/redis.js";

const PROGRAM = `import { createEngine } from "listscope/engine";
import { startServer } from "listscope/server";
import "listscope";

const client = (await createEngine({ seed: 1 })).connect("test");
await client.call("RPUSH", "q", "a", 2);
const printed = await client.cli("EVAL \\"return redis.call('LLEN', 'q')\\" 0");
if (printed.trim() !== "(integer) 2") throw new Error(printed);
const server = await startServer();
if (!server.url.endsWith(server.port.toFixed())) throw new Error(server.url);
await server.close();
export const start = () => document.querySelector("list-scope")?.run("PING");
`;
const TYPED = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "esnext,dom"];

const home = mkdtempSync(join(tmpdir(), "listscope-package-"));

/** @param {string} source */
async function installAndUse(source) {
  const cwd = mkdtempSync(join(home, "user-"));
  /** @type {(program: string, ...args: string[]) => unknown} */
  const inFolder = (program, ...args) => execFileSync(program, args, { cwd, stdio: "inherit" });
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  for (const name of ["program.js", "program.ts"]) writeFileSync(join(cwd, name), PROGRAM);
  writeFileSync(join(cwd, "page.md"), "```\n> RPUSH q a\n(integer) 1\n```\n");

  inFolder("npm", "install", "--no-audit", "--no-fund", source);
  inFolder("node", "program.js");
  inFolder(join(rootDir, "node_modules/.bin/tsc"), ...TYPED, "program.ts");
  inFolder(join(cwd, "node_modules/.bin/listscope"), "check", "page.md");
  await useServe(join(cwd, "node_modules/.bin/listscope"));
}

/** @param {string} cli */
async function useServe(cli) {
  const server = await startServe({ cli });
  assert.equal(ask("redis-cli", ["-u", server.url, "EVAL", "return redis.call('RPUSH', 'q', 'a')", "0"]), "1");
  const page = await (await fetch(server.pageUrl)).text();
  const [, script = "no script"] = /<script[^>]* src="([^"]+)"/.exec(page) ?? [];
  assert.equal((await fetch(new URL(script, server.pageUrl))).status, 200);
  assert.equal((await server.stop()).code, 0);
}

await setUpRedis();
await run("npm", ["pack", "--pack-destination", home]);
await installAndUse(join(home, readdirSync(home).find((name) => name.endsWith(".tgz")) ?? "no tarball"));
await installAndUse(`git+${pathToFileURL(rootDir)}`);
await run("cargo", ["package", "--allow-dirty"]);
rmSync(home, { recursive: true });
console.log("\nThe tarball, the git URL and the crate all work.");
