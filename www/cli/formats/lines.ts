import type { Block } from "../blocks.ts";

/** Outside a block of code, only a prompt that is plainly Redis's starts a session. */
export const REDIS_PROMPT = /^[^\S\n]*(redis|valkey|127\.0\.0\.1:|localhost:)[^\s>]*(\s[^\s>]+)?>\s*\w/m;

export const lineBreaks = (text: string) => text.split("\n").length - 1;

/** The line, from 0, that an offset in a text is on. */
export type LineAt = (offset: number) => number;

export function lineFinder(text: string): LineAt {
  let line = 0;
  const lines = new Uint32Array(text.length).map((_, offset) => (text[offset] === "\n" ? line++ : line));
  return (offset) => lines[offset] ?? line;
}

/** The file's lines that a block's text stands on, from 0. */
export function linesOf({ text, offset }: Block): number[] {
  return Array.from({ length: lineBreaks(text) }, (_, line) => offset + line);
}
