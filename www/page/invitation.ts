import { html } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { ListScope } from "../element/list-scope.ts";
import { strings } from "../strings/page.ts";
import { drawFirstLesson } from "./lessons.ts";

/** The first lesson, and a few first commands, one click each, until the reader sends a command of their own. */
export function drawInvitation(scope: ListScope) {
  const { title, examples, dismiss, dismissLabel } = strings.invitation;
  const box = createRef();
  const close = () => box.value?.remove();
  const once = { once: true };
  scope.shadowRoot?.addEventListener(
    "beforeinput",
    () => scope.addEventListener("listscope-command", close, once),
    once,
  );
  const buttons = examples.map(
    ({ transcript, effect }) => html`
      <button type="button" class="action row" @click=${() => scope.run(transcript)}><code>${transcript}</code> <span>${effect}</span></button>`,
  );
  return html`
    <div slot="intro" class="invitation callout" ${ref(box)}>
      ${drawFirstLesson()}
      <b>${title}</b>
      <div class="examples">${buttons}</div>
      <button type="button" class="dismiss action" aria-label=${dismissLabel} @click=${close}>${dismiss}</button>
    </div>`;
}
