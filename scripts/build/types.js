import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../lib/commands.js";
import { distDir, rootDir } from "../lib/paths.js";

/** Writes the declarations of the package's two modules. */
export async function writeTypes() {
  const typesDir = join(distDir, "types");
  await run("tsc", ["--project", "tsconfig.types.json", "--outDir", typesDir]);
  // tsc copies no declarations, and those of the bindings need a library that users may not have switched on.
  const bindings = readFileSync(join(rootDir, "www/wasm/listscope.d.ts"), "utf8");
  mkdirSync(join(typesDir, "wasm"), { recursive: true });
  writeFileSync(join(typesDir, "wasm/listscope.d.ts"), `/// <reference lib="esnext.disposable" />\n${bindings}`);
}
