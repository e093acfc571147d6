import { html, nothing, render } from "lit";
import { say } from "../strings/say.ts";

const box = document.body.appendChild(document.createElement("aside"));
let shown: string | undefined;

/** A line above the page, until it is dismissed or another takes its place. */
export function notify(message: string, action?: { label: string; act: () => void }): void {
  shown = message;
  const dismiss = () => withdraw(message);
  const act = () => {
    dismiss();
    action?.act();
  };
  render(
    html`
      <div class="share-notice card row" role="alert">
        <span>${message}</span>
        ${action ? html`<button type="button" class="button" @click=${act}>${action.label}</button>` : nothing}
        <button type="button" class="share-close action" aria-label=${say("share-dismiss")} @click=${dismiss}>×</button>
      </div>`,
    box,
  );
}

/** Takes the notice away if it still says this. */
export function withdraw(message: string): void {
  if (shown !== message) return;
  if (box.matches(":focus-within")) document.querySelector<HTMLElement>("nav [aria-current]")?.focus();
  render(nothing, box);
}
