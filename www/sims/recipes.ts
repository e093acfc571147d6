// The ready-made clients. Each is a transcript in recipes/.

import { type ClientBlock, firstClientBlock } from "../wasm/listscope.js";

export const RECIPES = [
  "producer",
  "blocking-worker",
  "polling-worker",
  "processing-list-worker",
  "reaper",
  "leasing-worker",
  "lease-reaper",
  "stream-producer",
  "stream-consumer",
  "claimer",
  "feed-writer",
  "limited-task",
] as const;

export type Recipe = (typeof RECIPES)[number];

const texts = import.meta.glob<string>("./recipes/*.txt", { query: "?raw", import: "default", eager: true });

export function readRecipe(name: Recipe): ClientBlock {
  const block = firstClientBlock(texts[`./recipes/${name}.txt`] ?? "");
  if (!block) throw new Error(`The recipe ${name} has no client`);
  return block;
}

/** `source` ends with a line break. */
export function writeBlock({ name, count, source }: Pick<ClientBlock, "name" | "count" | "source">): string {
  return `@client ${name}${count === undefined ? "" : ` x${count}`}\n${source}@end\n`;
}
