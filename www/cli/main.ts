#!/usr/bin/env node

// The command line. `listscope check` replays the sessions in a tutorial's files, and says where a printed reply is wrong.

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

const systemLanguage = () => chooseLanguage([new Intl.DateTimeFormat().resolvedOptions().locale]);

async function serve(): Promise<void> {
  // Loaded on demand, so that a check need not wait for it.
  const [command] = await Promise.all([import("./serve.ts"), loadLanguage(systemLanguage(), "cli")]);
  await command.serve(process.argv.slice(3));
}

async function check(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { fix: flag, json: flag, sequence: flag, strict: flag, verbose: flag, help: { ...flag, short: "h" } },
  });
  // Programs read the JSON, so it is the same on every machine.
  await loadLanguage(values.json ? chooseLanguage([]) : systemLanguage(), "cli");
  const [command, ...paths] = positionals;
  const usage = () => (command === "check" ? say("check-usage") : `${say("check-usage")}\n\n${say("serve-usage")}`);
  if (values.help) return console.log(usage());
  if (command !== "check" || paths.length === 0) throw new Error(usage());

  const summary = new Summary(values);
  const checkFile = async (path: string) => {
    const checkText = (text: string) => checkDocument(path, text, { inSequence: values.sequence ?? false });
    const text = readText(path);
    const outcomes = checkText(text);
    if (!values.fix) return summary.add(path, outcomes, []);
    const { corrected, fixed } = correct(text, outcomes);
    if (fixed.length > 0) await replaceFile(path, corrected);
    summary.add(path, fixed.length > 0 ? checkText(corrected) : outcomes, fixed);
  };

  const files = findFiles(paths, report);
  await loadWasm();
  for (const path of files) await checkFile(path).catch(report);
  summary.print();
  // That usually means a wrong path.
  if (summary.isEmpty) report(say("check-noSessions"));
  if (summary.hasFailed) process.exitCode ??= WRONG;
}

await (process.argv[2] === "serve" ? serve() : check()).catch(report);
