import type { Block } from "../blocks.ts";

export const lineBreaks = (text: string) => text.split("\n").length - 1;

/** The file's lines that a block's text stands on, from 0. */
export function linesOf({ text, offset }: Block): number[] {
  return Array.from({ length: lineBreaks(text) }, (_, line) => offset + line);
}
