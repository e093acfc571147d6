// Every language has the same messages, with the same arguments, and the code uses them all.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { localesDir, readCatalogue } from "../../scripts/build/catalogue.js";
import { rootDir } from "../../scripts/lib/paths.js";
import { createEngine } from "./support/engine.js";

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

/** What the engine names: its own messages with their arguments, and the help for each command. */
async function engineMessages() {
  const rust = (path) => readFileSync(join(rootDir, "src", path), "utf8");
  const rows = rust("message.rs").matchAll(/^ {4}(\w+)\(([\w, :]*)\) =/gm);
  const own = [...rows].map(([, code, names]) => [`engine-${code}`, names.match(/(?<=^|, )\w+/g) ?? []]);

  const engine = await createEngine();
  const docsIn = ([name, docs, ...rest] = []) => {
    if (!name) return [];
    const field = (key) => docs.find((_, at) => at % 2 === 1 && docs[at - 1] === key);
    return [[name, { complexity: field("complexity") }], ...docsIn(field("subcommands")), ...docsIn(rest)];
  };
  const commands = docsIn(await engine.connect().call("COMMAND", "DOCS"));
  engine.dispose();
  const idOf = (words) => words.replace(/\W+/g, "-").replace(/^-|-$/g, "");
  const rowsOfTable = commands.filter(([name, docs]) => docs.complexity && !name.endsWith("|help"));
  const help = rowsOfTable.flatMap(([name, { complexity }]) => [
    `command-${idOf(name.toUpperCase())}`,
    // A bare formula is the same in every language.
    ...(/^O\([^)]*\)$/.test(complexity) ? [] : [`cost-${idOf(complexity)}`]),
  ]);
  const consoleWords = [...rust("inspect/suggest.rs").matchAll(/^ {4}\("@?(\w+)", /gm)].map(([, word]) => word);
  const others = [...consoleWords, "subcommands", "awaited"].map((word) => `command-${word}`);
  const asMessage = ([id, names]) => [id, { printed: new Set(names), selectors: new Set() }];
  return [...own, ...[...help, ...others].map((id) => [id, []])].map(asMessage);
}

const wanted = new Map([...[...english].filter(([id]) => isInCode(id)), ...(await engineMessages())]);
const readStart = (language) => JSON.parse(readFileSync(join(localesDir, language, "start.json"), "utf8"));
const languages = readdirSync(localesDir).filter((name) => !name.includes(".") && name !== "en");

test("there are translations", () => assert.ok(languages.includes("ru") && languages.includes("zh-Hans")));

for (const language of languages) {
  const catalogue = readCatalogue(language);

  test(`${language} lacks no message`, () => {
    assert.deepEqual(
      [...wanted.keys()].filter((id) => !catalogue.has(id)),
      [],
    );
    assert.deepEqual(Object.keys(readStart(language)), Object.keys(readStart("en")));
  });

  test(`${language} has no unused message`, () => {
    const shared = sharedIn(catalogue);
    assert.deepEqual(
      [...catalogue.keys()].filter((id) => !wanted.has(id) && !shared.has(id)),
      [],
    );
  });

  // An argument that only chooses a plural form in English may go unused.
  test(`${language} shows every argument that English shows, and asks for no other`, () => {
    const differing = [...wanted].filter(([id, { printed, selectors }]) => {
      const translated = catalogue.get(id) ?? { printed, selectors };
      const used = [...translated.printed, ...translated.selectors];
      return (
        used.some((name) => !printed.has(name) && !selectors.has(name)) ||
        [...printed].some((name) => !translated.printed.has(name))
      );
    });
    assert.deepEqual(
      differing.map(([id]) => id),
      [],
    );
  });

  test(`${language} has each message in the part that English has it in`, () => {
    const misplaced = [...catalogue].filter(([id, { part }]) => part !== (english.get(id)?.part ?? part));
    assert.deepEqual(
      misplaced.map(([id]) => id),
      [],
    );
  });
}
