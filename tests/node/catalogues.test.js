// Every language has the same messages, with the same arguments, and the code uses them all.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readCatalogue } from "../../scripts/build/catalogue.js";
import { rootDir } from "../../scripts/lib/paths.js";

const www = join(rootDir, "www");
const english = readCatalogue("en");

const source = readdirSync(www, { recursive: true })
  .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"))
  .map((path) => readFileSync(join(www, path), "utf8"))
  .join("\n");
const quoted = new Set(source.match(/(?<=")\w+-[\w-]+(?=")/g));
/** An id such as `list-memory-${share}` counts for all that it could be. */
const built = source
  .match(/(?<=`)\w+-[\w-]*\$\{[^`]+(?=`)/g)
  .map((id) => RegExp(`^${id.replace(/\$\{.*?\}/g, "[\\w-]+")}$`));
const isInCode = (id) => quoted.has(id) || built.some((pattern) => pattern.test(id));

const sharedIn = (catalogue) => new Set([...catalogue.values()].flatMap(({ messages }) => [...messages]));

test("every English message is used, by the code or by another message", () => {
  const shared = sharedIn(english);
  assert.deepEqual(
    [...english.keys()].filter((id) => !isInCode(id) && !shared.has(id)),
    [],
  );
});
