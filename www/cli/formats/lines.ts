import type { Block } from "../blocks.ts";

/** Outside a block of code, only a prompt that is plainly Redis's starts a session. */
export const REDIS_PROMPT = /^[^\S\n]*(redis|valkey|127\.0\.0\.1:|localhost:)[^\s>]*(\s[^\s>]+)?>\s*\w/m;

export const lineBreaks = (text: string) => text.split("\n").length - 1;

/** The file's lines that a block's text stands on, from 0. */
export function linesOf({ text, offset }: Block): number[] {
  return Array.from({ length: lineBreaks(text) }, (_, line) => offset + line);
}
