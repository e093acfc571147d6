// What concerns the whole server: its settings, and starting again.

import { html, nothing } from "lit";
import { strings } from "../strings/element.ts";

/** The element's own content. */
export interface Example {
  isOffered(): boolean;
  hasPlayed(): boolean;
  play(): void;
}

interface Toolbar {
  settings: HTMLElement;
  example: Example | undefined;
  isFolded: boolean | undefined;
  reset(): void;
  toggleFold(): void;
}

export function drawToolbar({ settings, example, isFolded, reset, toggleFold }: Toolbar) {
  const more = html`
    <button type="button" class="button chevron more" title=${strings.moreEffect} aria-expanded=${!isFolded}
      @click=${toggleFold}>${strings.more}</button>`;
  return html`
    <div class="toolbar" part="toolbar">
      <slot name="brand"></slot>
      ${settings}
      ${example ? drawButton(example.hasPlayed() ? "replay" : "play", example.play) : nothing}
      ${drawButton("reset", reset)}
      ${isFolded === undefined ? nothing : more}
      <slot name="actions"></slot>
    </div>`;
}

function drawButton(name: "play" | "replay" | "reset", onClick: () => void) {
  return html`<button type="button" class="button" data-action=${name} title=${strings[`${name}Effect`]} @click=${onClick}>${strings[name]}</button>`;
}
