import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { strings } from "../strings/cli.ts";

const CHECKED = /\.(md|mdx|markdown|txt)$/i;

/** A file that is named counts whatever it is called. In folders, dependencies and hidden things are passed over. */
export function findFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (!entry) throw new Error(strings.noSuchPath(path));
    return entry.isDirectory() ? filesBelow(path) : [path];
  });
  return [...new Set(files)];
}

function filesBelow(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return filesBelow(path);
    return CHECKED.test(entry.name) ? [path] : [];
  });
}

/** Strictly, and with any byte order mark kept, since `--fix` writes the text back. */
export function decode(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(strings.notUtf8(path));
  }
}
