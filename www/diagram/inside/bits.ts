// The innermost level: one part's bits, grouped by meaning, and a sentence that reads them out.

import { html, nothing } from "lit";
import { sentences } from "../../strings/format.ts";
import type { ByteField, BytePart, ByteSubject } from "../../wasm/listscope.js";
import { describePart, runCaption } from "./captions.ts";

/** A number of more bytes than this takes smaller bits, to stay on one line. */
const LONG_PART = 6;

function drawRuns({ role, runs, size, skipped, bytes: shown }: ByteField, subject: ByteSubject) {
  let offset = 0;
  const drawn = runs.map((run) => {
    // A run may start within a byte, and lines break only between bytes.
    const inFirstByte = 8 - (offset % 8);
    const bytes = [run.bits.slice(0, inFirstByte), ...(run.bits.slice(inFirstByte).match(/.{1,8}/g) ?? [])];
    const bits = bytes.map((byte) => html`<span>${[...byte].map((bit) => html`<i data-bit=${bit}>${bit}</i>`)}</span>`);
    offset += run.bits.length;
    return html`
      <span class="bit-run" data-role=${run.role}><code>${bits}</code><span>${runCaption(run, subject)}</span></span>`;
  });
  const ellipsis = (isCut: boolean) => (role === "text" && isCut ? html`<span class="bit-rest">…</span>` : nothing);
  return [ellipsis(skipped > 0), drawn, ellipsis(skipped + shown.length < size)];
}

export function drawBits(part: BytePart, name: string, meaning = "") {
  const { subject, fields } = part;
  const runs = html`<div class="bit-runs row wraps dim" aria-hidden="true">${fields.map((field) => drawRuns(field, subject))}</div>`;
  return html`
    <div class="bits" ?data-long=${part.size > LONG_PART && !fields.some(({ role }) => role === "text")}
      data-type=${"value" in subject && subject.value.integer ? "integer" : "string"}>
      ${runs}
      <p><b>${name}</b> ${sentences([meaning, describePart(part)])}</p>
    </div>`;
}
