// One field of a listpack as bytes in hex, with what they say beneath.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { number } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { BitRun, ByteField, ByteSubject } from "../../wasm/listscope.js";
import { fieldCaption } from "./captions.ts";

const hex = (byte: number) => byte.toString(16).padStart(2, "0");

/** A long text is shown `textBytes` at a time, and `scroll` turns to another stretch of it. */
export function drawField(
  field: ByteField,
  textBytes: number,
  subject?: ByteSubject,
  scroll?: (to: number) => void,
  units?: (count: number) => string,
) {
  const { role, size, skipped, bytes, runs } = field;
  const rest = (count: number, isEarlier: boolean, to: number) => {
    if (count === 0) return nothing;
    if (!scroll) return html`<span class="byte-rest">${`+${number(count)}`}</span>`;
    return html`
      <button type="button" class="byte-rest" aria-label=${say("bytes-showRest", { count, side: isEarlier ? "earlier" : "later" })}
        @click=${() => scroll(to)}>${`+${number(count)}`}</button>`;
  };
  const cells = bytes.map((byte) => {
    const cell = html`<code class="byte">${hex(byte)}</code>`;
    // A byte of the header that changes is a new element, which flashes as it comes.
    return subject?.kind === "header" || subject?.kind === "intsetHeader" ? keyed(byte, cell) : cell;
  });
  const drawCharacter = ({ bits, reading }: BitRun) =>
    html`<span class="character">${cells.splice(0, bits.length / 8)}<i>${reading}</i></span>`;
  const drawn = role === "text" && subject ? runs.map(drawCharacter) : cells;
  const end = skipped + bytes.length;
  return html`
    <span class="byte-field" data-role=${role}>
      <span class="field-bytes">
        ${rest(skipped, true, Math.max(0, skipped - textBytes))}${drawn}${rest(size - end, false, end)}
      </span>
      ${role === "text" || !subject ? nothing : html`<span class="field-caption dim">${fieldCaption(field, subject, units)}</span>`}
    </span>`;
}
