import type { Message } from "../wasm/listscope.js";
import { sentences } from "./format.ts";
import { translate } from "./say.ts";

/** A message of the engine's, in the language in use. */
export function inWords(message: Message): string {
  return sentences(
    message.map((part) => translate(`engine-${part.code}`, part.text, Object.fromEntries(part.arguments))),
  );
}
