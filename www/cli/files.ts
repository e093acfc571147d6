import { randomUUID } from "node:crypto";
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { access, chmod, chown, constants, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { say } from "../strings/say.ts";

const CHECKED = /\.(md|mdx|markdown|rst|html?|txt)$/i;

/** A file that is named counts whatever it is called. In folders, dependencies and hidden things are passed over. */
export function findFiles(paths: string[], report: (error: unknown) => void): string[] {
  const files = paths.flatMap((path) => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (!entry) throw new Error(say("check-noSuchPath", { path }));
    return entry.isDirectory() ? filesBelow(path, report) : [path];
  });
  return [...new Set(files)];
}

function filesBelow(folder: string, report: (error: unknown) => void): string[] {
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    report(new Error(say("check-notRead", { path: folder, cause: messageOf(error) })));
  }
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
    if (entry.isDirectory()) return filesBelow(path, report);
    return CHECKED.test(entry.name) ? [path] : [];
  });
}

/** Strictly, and with any byte order mark kept, since `--fix` writes the text back. */
export function readText(path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    throw new Error(
      error instanceof TypeError
        ? say("check-notUtf8", { path })
        : say("check-notRead", { path, cause: messageOf(error) }),
    );
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/**
 * Writes a copy and renames it, so that a failure leaves the file whole. A link stays a link.
 * write-file-atomic and atomically both take a short write for success, and so cut the file when the disk is full.
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const target = await realpath(path);
  const copy = join(dirname(target), `.listscope-${randomUUID()}`);
  try {
    // A rename would replace even a read-only file.
    await access(target, constants.W_OK);
    const { mode, uid, gid } = await stat(target);
    await writeFile(copy, text, { flag: "wx", mode, flush: true });
    await chown(copy, uid, gid);
    await chmod(copy, mode);
    await rename(copy, target);
  } catch (error) {
    await rm(copy, { force: true });
    throw new Error(say("check-notWritten", { path, cause: messageOf(error) }));
  }
}
