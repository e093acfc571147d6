import { html, nothing, render } from "lit";
import { strings } from "../strings/share.ts";

let box: HTMLElement | undefined;

/** A line above the page, until it is dismissed or another takes its place. */
export function notify(message: string, action?: { label: string; act: () => void }): void {
  box ??= document.body.appendChild(document.createElement("aside"));
  const container = box;
  const dismiss = () => render(nothing, container);
  const act = () => {
    dismiss();
    action?.act();
  };
  render(
    html`
      <div class="share-notice" role="alert">
        <span>${message}</span>
        ${action ? html`<button type="button" class="share-button" @click=${act}>${action.label}</button>` : nothing}
        <button type="button" class="share-close" aria-label=${strings.dismiss} @click=${dismiss}>×</button>
      </div>`,
    container,
  );
}
