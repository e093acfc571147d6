// One field of a listpack as bytes in hex, with what they say beneath.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { strings } from "../../strings/bytes.ts";
import type { ByteField, ByteSubject } from "../../wasm/listscope.js";

const hex = (byte: number) => byte.toString(16).padStart(2, "0");

/** A long text is shown `textBytes` at a time, and `scroll` turns to another stretch of it. */
export function drawField(
  field: ByteField,
  textBytes: number,
  subject?: ByteSubject,
  scroll?: (to: number) => void,
  units?: (count: number) => string,
) {
  const { role, size, skipped, bytes, glyphs } = field;
  const rest = (count: number, isEarlier: boolean, to: number) => {
    if (count === 0) return nothing;
    if (!scroll) return html`<span class="byte-rest">${strings.rest(count)}</span>`;
    return html`
      <button type="button" class="byte-rest" aria-label=${strings.showRest(count, isEarlier)}
        @click=${() => scroll(to)}>${strings.rest(count)}</button>`;
  };
  const cells = bytes.map((byte, at) => {
    const glyph = glyphs ? html`<i>${glyphs[at]}</i>` : nothing;
    const cell = html`<span class="byte"><code>${hex(byte)}</code>${glyph}</span>`;
    // A byte of the header that changes is a new element, which flashes as it comes.
    return subject?.kind === "header" || subject?.kind === "intsetHeader" ? keyed(byte, cell) : cell;
  });
  const end = skipped + bytes.length;
  return html`
    <span class="byte-field" data-role=${role}>
      <span class="field-bytes">
        ${rest(skipped, true, Math.max(0, skipped - textBytes))}${cells}${rest(size - end, false, end)}
      </span>
      ${role === "text" || !subject ? nothing : html`<span class="field-caption dim">${strings.caption(field, subject, units)}</span>`}
    </span>`;
}
