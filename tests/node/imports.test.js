// The folders of www/ import in one direction only. docs/architecture.md shows the same table.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { rootDir } from "../../scripts/lib/paths.js";

/** A folder may import from the rows above its own, and not from its neighbours. So there can be no circle. */
const LAYERS = [
  ["wasm", "locales", "offline"],
  ["lessons", "strings", "engine", "ui"],
  ["frames"],
  ["console", "diagram", "explain", "findings", "settings", "sims", "stepper", "timeline"],
  ["element", "serve"],
  ["upgrade", "share", "cli"],
  ["labs", "listscope.ts"],
  ["page"],
  ["live"],
  ["index.html", "live.html"],
];

const www = join(rootDir, "www");
const folderOf = (path) => path.split(sep)[0];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

const files = readdirSync(www, { recursive: true }).filter((path) => /\.(ts|css|html)$/.test(path));
/** Any quoted relative path counts, so types, `import()` and style sheets are all covered. */
const importsOf = (file) =>
  Array.from(readFileSync(join(www, file), "utf8").matchAll(/"(\.\.?\/[^"]+)"/g), ([, path]) =>
    join(dirname(file), path),
  );

test("every folder of www has a layer", () => {
  assert.deepEqual(new Set(files.filter((file) => layerOf(file) < 0).map(folderOf)), new Set());
});

test("a folder of www imports only from the layers before its own", () => {
  const imports = files.flatMap((file) => importsOf(file).map((target) => ({ file, target })));
  const crossing = imports.filter(({ file, target }) => folderOf(file) !== folderOf(target));
  assert.ok(crossing.length > 0);
  assert.deepEqual(
    crossing.filter(({ file, target }) => layerOf(target) < 0 || layerOf(target) >= layerOf(file)),
    [],
  );
});
