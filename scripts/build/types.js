import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../lib/commands.js";
import { distDir, rootDir } from "../lib/paths.js";
import { localesDir, readCatalogue } from "./catalogue.js";

/** Writes the names and arguments of the messages, which `say` is checked against. */
export async function writeMessageTypes() {
  const rows = [...readCatalogue("en")].map(([id, { printed, selectors }]) => {
    const names = [...new Set([...printed, ...selectors])].map((name) => `"${name}"`);
    return `  "${id}": ${names.join(" | ") || "never"};\n`;
  });
  writeFileSync(join(localesDir, "messages.d.ts"), `export interface Messages {\n${rows.join("")}}\n`);
}

/** Writes the declarations of the package's modules. */
export async function writeTypes() {
  const typesDir = join(distDir, "types");
  await writeMessageTypes();
  await run("tsc", ["--project", "tsconfig.types.json", "--outDir", typesDir]);
  // tsc copies no declarations, and those of the bindings need a library that users may not have switched on.
  const bindings = readFileSync(join(rootDir, "www/wasm/listscope.d.ts"), "utf8");
  mkdirSync(join(typesDir, "wasm"), { recursive: true });
  writeFileSync(join(typesDir, "wasm/listscope.d.ts"), `/// <reference lib="esnext.disposable" />\n${bindings}`);
}
