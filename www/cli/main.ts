#!/usr/bin/env node

// `listscope check`: replays the sessions in a tutorial's files, and says where a printed reply is wrong.

import { parseArgs } from "node:util";
import { loadWasm } from "../engine/create.ts";
import { loadLanguage } from "../strings/catalogue.ts";
import { chooseLanguage } from "../strings/language.ts";
import { say } from "../strings/say.ts";
import { checkDocument } from "./check.ts";
import { findFiles, messageOf, readText, replaceFile } from "./files.ts";
import { correct } from "./fix.ts";
import { Summary } from "./summary.ts";

const WRONG = 1;
const TROUBLE = 2;

const flag = { type: "boolean" } as const;

function report(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = TROUBLE;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { fix: flag, json: flag, sequence: flag, strict: flag, verbose: flag, help: { ...flag, short: "h" } },
  });
  // Programs read the JSON, so it is the same on every machine.
  await loadLanguage(chooseLanguage(values.json ? [] : [new Intl.DateTimeFormat().resolvedOptions().locale]), "cli");
  const [command, ...paths] = positionals;
  if (values.help) return console.log(say("check-usage"));
  if (command !== "check" || paths.length === 0) throw new Error(say("check-usage"));

  const summary = new Summary(values);
  const checkFile = async (path: string) => {
    const check = (text: string) => checkDocument(path, text, { inSequence: values.sequence ?? false });
    const text = readText(path);
    const outcomes = check(text);
    if (!values.fix) return summary.add(path, outcomes, []);
    const { corrected, fixed } = correct(text, outcomes);
    if (fixed.length > 0) await replaceFile(path, corrected);
    summary.add(path, fixed.length > 0 ? check(corrected) : outcomes, fixed);
  };

  const files = findFiles(paths, report);
  await loadWasm();
  for (const path of files) await checkFile(path).catch(report);
  summary.print();
  // That usually means a wrong path.
  if (summary.isEmpty) report(say("check-noSessions"));
  if (summary.hasFailed) process.exitCode ??= WRONG;
}

await main().catch(report);
