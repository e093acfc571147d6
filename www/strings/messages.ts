import type { Message, MessagePart } from "../wasm/listscope.js";
import { sentences } from "./format.ts";
import { translate } from "./say.ts";

/** A message of the engine's, in the language in use. */
export function inWords(message: Message): string {
  return sentences(message.map(translatePart));
}

function translatePart({ code, text, arguments: all }: MessagePart): string {
  const values = all.map(({ name, text, isNumber }) => [name, isNumber ? Number(text) : text]);
  return translate(`engine-${code}`, text, Object.fromEntries(values));
}
