#!/usr/bin/env node
// `listscope check`: replays the transcripts in Markdown or text files, and says where a printed reply is wrong.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { strings } from "../strings/cli.ts";
import { checkDocument } from "./check.ts";
import { decode, findFiles, replaceFile } from "./files.ts";
import { correct } from "./fix.ts";
import { Summary } from "./summary.ts";

const WRONG = 1;
const MISUSED = 2;

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { fix: { type: "boolean" }, sequence: { type: "boolean" }, help: { type: "boolean", short: "h" } },
  });
  const [command, ...paths] = positionals;
  if (values.help) {
    console.log(strings.usage);
    return 0;
  }
  if (command !== "check" || paths.length === 0) throw new Error(strings.usage);

  const summary = new Summary({ isFixing: values.fix ?? false });
  for (const path of findFiles(paths)) {
    const text = decode(path, readFileSync(path));
    const outcomes = await checkDocument(path, text, { inSequence: values.sequence ?? false });
    const { corrected, fixed } = correct(text, values.fix ? outcomes.flatMap(({ mismatches }) => mismatches) : []);
    if (fixed.size > 0) await replaceFile(path, corrected);
    summary.add(path, outcomes, fixed);
  }
  summary.print();
  return summary.hasPassed ? 0 : WRONG;
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return MISUSED;
});
