import { html } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { strings } from "../strings/page.ts";
import { drawFirstLesson } from "./lessons.ts";

/** The first lesson, and a few first commands, one click each. */
export function drawInvitation(run: (transcript: string) => void) {
  const { title, examples, dismiss, dismissLabel } = strings.invitation;
  const box = createRef();
  const buttons = examples.map(
    ({ transcript, effect }) => html`
      <button type="button" @click=${() => run(transcript)}><code>${transcript}</code> <span>${effect}</span></button>`,
  );
  return html`
    <div slot="intro" class="invitation" ${ref(box)}>
      ${drawFirstLesson()}
      <b>${title}</b>
      <div class="examples">${buttons}</div>
      <button type="button" class="dismiss" aria-label=${dismissLabel} @click=${() => box.value?.remove()}>${dismiss}</button>
    </div>`;
}
