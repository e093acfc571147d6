// The findings as plain text.

import { plain, say } from "../strings/say.ts";
import type { Finding, FindingsReport, QueueView } from "../wasm/listscope.js";
import { busiest, figures, inWords, keyName, MOST_SHOWN } from "./sentences.ts";

const more = ({ length }: unknown[]) =>
  length > MOST_SHOWN ? [say("findings-more", { count: length - MOST_SHOWN })] : [];

export function findingsText({ findings, queues, unsearched }: FindingsReport): string {
  const paragraphs = [
    say("findings-title"),
    ...(findings.length === 0 ? [say("findings-none")] : findings.slice(0, MOST_SHOWN).map(paragraph)),
    ...more(findings),
    ...(unsearched > 0 ? [say("findings-unsearched", { count: unsearched })] : []),
    ...(queues.length > 0 ? [table(busiest(queues)), ...more(queues), say("findings-queues-meanNote")] : []),
  ];
  return paragraphs.join("\n\n");
}

function paragraph(finding: Finding): string {
  const { title, counts, remedy } = inWords(finding);
  return `- ${[title, counts, remedy].map(plain).join("\n  ")}`;
}

function table(queues: QueueView[]): string {
  const named = queues.map((queue): [string, string][] => [
    [say("findings-queues"), plain(keyName(queue))],
    ...figures(queue, [queue.meanRateIn, queue.meanRateOut]),
  ]);
  const rows = [named[0]?.map(([name]) => name) ?? [], ...named.map((row) => row.map(([, value]) => value))];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const align = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](width(column));
  return rows.map((row) => row.map(align).join("   ")).join("\n");
}
