import { html } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { ListScope } from "../element/list-scope.ts";
import { say } from "../strings/say.ts";
import { drawFirstLesson } from "./lessons.ts";

const EXAMPLES = [
  { transcript: "RPUSH pets cat dog owl fox bee eel", effect: "push" },
  { transcript: "LINSERT pets AFTER dog 42", effect: "insert" },
  { transcript: "reader> BLPOP mail 30", effect: "wait" },
  { transcript: "RPUSH mail hello", effect: "wake" },
] as const;

/** The first lesson, and a few first commands, one click each, until the reader sends a command of their own. */
export function drawInvitation(scope: ListScope) {
  const box = createRef();
  const close = () => box.value?.remove();
  const once = { once: true };
  scope.shadowRoot?.addEventListener(
    "beforeinput",
    () => scope.addEventListener("listscope-command", close, once),
    once,
  );
  const buttons = EXAMPLES.map(
    ({ transcript, effect }) => html`
      <button type="button" class="action row" @click=${() => scope.run(transcript)}><code>${transcript}</code> <span>${say(`page-example-${effect}`)}</span></button>`,
  );
  return html`
    <div slot="intro" class="invitation callout" ${ref(box)}>
      ${drawFirstLesson()}
      <b>${say("page-invitation-title")}</b>
      <div class="examples">${buttons}</div>
      <button type="button" class="dismiss action" aria-label=${say("page-invitation-dismissLabel")} @click=${close}>×</button>
    </div>`;
}
