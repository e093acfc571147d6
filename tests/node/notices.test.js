// The notices file, against what is shipped according to sources that the build does not use.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask } from "../../scripts/lib/commands.js";
import { distDir, rootDir } from "../../scripts/lib/paths.js";

const sections = readFileSync(join(distDir, "third-party-notices.txt"), "utf8").split(/^={80}\n/m);

function assertNotice(name, version) {
  const section = sections.find((text) => text.startsWith(`${name} ${version} (`));
  assert.match(section ?? "", /permission|redistribution/i, `${name} ${version} has its licence's terms`);
}

test("every package that the page or the checker imports has its notice, as have those that it needs", () => {
  const files = readdirSync(join(rootDir, "www"), { recursive: true }).filter((name) => /\.(ts|css)$/.test(name));
  const sources = files.map((name) => readFileSync(join(rootDir, "www", name), "utf8")).join("\n");
  const imports = sources.matchAll(/^(?:@?import|import .* from|\} from) "((?:@[\w-]+\/)?[\w-][\w.-]*)["/]/gm);
  const { packages } = JSON.parse(readFileSync(join(rootDir, "package-lock.json"), "utf8"));
  // markdown-it's own command line, and Lit's parts for types, servers and a base class that we do not use.
  const notShipped = [
    "argparse",
    "@types/trusted-types",
    "@lit-labs/ssr-dom-shim",
    "lit-element",
    "@lit/reactive-element",
  ];

  const paths = new Set([...imports].map(([, name]) => `node_modules/${name}`));
  assert.ok(paths.has("node_modules/lit") && paths.has("node_modules/@fontsource-variable/inter"));
  for (const path of paths) {
    const { version, dependencies = {} } = packages[path];
    assertNotice(path.split("node_modules/").at(-1), version);
    for (const name of Object.keys(dependencies).filter((name) => !notShipped.includes(name))) {
      paths.add([`${path}/node_modules/${name}`, `node_modules/${name}`].find((place) => place in packages));
    }
  }
});

test("every crate that either wasm file is linked with has its notice", () => {
  const options = ["--format-version", "1", "--filter-platform", "wasm32-unknown-unknown", "--features", "lua-module"];
  const { packages, resolve } = JSON.parse(ask("cargo", ["metadata", ...options]));
  const ids = new Set([resolve.root]);
  for (const id of ids) {
    const { name, version, targets } = packages.find((crate) => crate.id === id);
    if (targets.some(({ kind }) => kind.includes("proc-macro"))) continue;
    // Optional dependencies of num-traits and postcard. No shipped build turns them on, but Cargo lists them for all.
    if (["libm", "embedded-io"].includes(name)) continue;
    if (id !== resolve.root) assertNotice(name, version);
    const { deps } = resolve.nodes.find((node) => node.id === id);
    for (const { pkg, dep_kinds } of deps) if (dep_kinds.some(({ kind }) => kind === null)) ids.add(pkg);
  }
  assert.ok(ids.size > 20);
});
