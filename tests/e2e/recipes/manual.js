// Follows docs/embedding.md as a reader would, so that its snippets cannot drift from what works.

import { exec } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { distDir, rootDir } from "../../../scripts/lib/paths.js";

const manual = readFileSync(join(rootDir, "docs/embedding.md"), "utf8");

/** The fenced blocks under a heading, each with the line that introduces it. */
export function snippetsUnder(heading) {
  const section = manual.split(/^#{2,3} /m).find((part) => part.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/embedding.md has no heading "${heading}"`);
  const fences = section.matchAll(/^(.*)\n\n```(\w+)\n([\s\S]*?)^```$/gm);
  return Array.from(fences, ([, lead, language, text]) => ({ lead, language, text }));
}

export async function shell(command, cwd) {
  await promisify(exec)(command, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** Packs a copy of the package with the site under test, since packing the checkout would build it again. */
async function packInto(dir) {
  const staged = join(dir, ".staged");
  cpSync(distDir, join(staged, "dist"), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(rootDir, "package.json"), "utf8"));
  writeFiles(staged, { "package.json": JSON.stringify(manifest) });
  await shell("npm pack --ignore-scripts --pack-destination ..", staged);
  rmSync(staged, { recursive: true });
}

/** Makes a new site of `files` in `dir`, and applies a recipe to it. */
export async function followRecipe(heading, dir, files) {
  rmSync(dir, { recursive: true, force: true });
  writeFiles(dir, { "package.json": '{ "private": true }', ".npmrc": "audit=false\nfund=false\n", ...files });
  await packInto(dir);
  for (const { lead, language, text } of snippetsUnder(heading)) {
    const name = /`(.+?)`/.exec(lead)?.[1];
    if (language === "sh") await shell(`set -e\n${text}`, dir);
    else if (lead.startsWith("Add to")) appendFileSync(join(dir, name), text);
    else writeFiles(dir, { [name]: text });
  }
}
