// JSON values, formatted. Only white space changes, so big numbers and the order of fields stay as they were stored.

import { html } from "lit";
import { say } from "../../strings/say.ts";
import { drawAction } from "../../ui/dom.ts";
import type { Payload } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:]+/g;
/** These would reorder the text around them. */
const DIRECTION_OVERRIDE = /[\u202a-\u202e\u2066-\u2069]/g;
const DEEPEST_INDENT = 20;

/** Those of a string, or of the entry at `index`. */
export function readPayloads({ wasm, key }: CardContext, index: number): Payload[] {
  const payloads = wasm.payloads(key, index).filter(({ text }) => isJson(text));
  return payloads.map((payload) => ({ ...payload, text: indented(payload.text) }));
}

export function drawPayloads(payloads: Payload[], close: () => void) {
  const title = say("keys-payload");
  return html`
    <div class="payloads card" role="group" aria-label=${title} @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
      <div class="row"><strong>${title}</strong><span class="dim clipped">${say("keys-payloadNote")}</span>${drawAction(say("keys-close"), close)}</div>
      ${payloads.map(({ field, text }) => html`${field && html`<code class="dim">${field}</code>`}<pre tabindex="0">${text}</pre>`)}
    </div>`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function indented(json: string): string {
  let depth = 0;
  const newLine = () => `\n${"  ".repeat(Math.min(depth, DEEPEST_INDENT))}`;
  const laidOut = Array.from(json.match(TOKEN) ?? [], (token) => {
    if (token === ":") return ": ";
    if (token === "{" || token === "[") depth++;
    if (token === "{" || token === "[" || token === ",") return token + newLine();
    if (token !== "}" && token !== "]") return token;
    depth--;
    return newLine() + token;
  });
  return laidOut.join("").replace(DIRECTION_OVERRIDE, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}
