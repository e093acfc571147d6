// The innermost level: one part's bits, grouped by meaning, and a sentence that reads them out.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { strings } from "../../strings/bytes.ts";
import type { ByteField, BytePart, ByteSubject } from "../../wasm/listscope.js";

function drawRuns({ role, runs, size, skipped }: ByteField, subject: ByteSubject) {
  let offset = 0;
  const drawn = runs.map((run) => {
    const bits = [...run.bits].map(
      (bit) => html`<i data-bit=${bit} ?data-starts-byte=${offset++ % 8 === 0}>${bit}</i>`,
    );
    return html`
      <span class="bit-run" data-role=${run.role}><code>${bits}</code><span>${strings.run(run, subject)}</span></span>`;
  });
  const ellipsis = (isCut: boolean) => (role === "text" && isCut ? html`<span class="bit-rest">…</span>` : nothing);
  return [ellipsis(skipped > 0), drawn, ellipsis(skipped + runs.length < size)];
}

export function drawBits(part: BytePart) {
  const { subject, fields } = part;
  const runs = html`<div class="bit-runs" aria-hidden="true">${fields.map((field) => drawRuns(field, subject))}</div>`;
  return html`
    <div class="bits" data-type=${subject.kind === "entry" && subject.value.integer ? "integer" : "string"}>
      ${keyed(part.offset, runs)}
      <p>${strings.sentence(part)}</p>
    </div>`;
}
