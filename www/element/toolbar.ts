// What concerns the whole server: its settings, and starting again.

import { html, nothing } from "lit";
import { say } from "../strings/say.ts";

/** The element's own content. */
export interface Example {
  isOffered(): boolean;
  hasPlayed(): boolean;
  play(): void;
}

/** What a panel under a code block has besides. */
export interface BlockControls {
  /** Says what state it starts from. */
  opening: string;
  isStepped(): boolean;
  toggleSteps(): void;
  close(): void;
}

interface Toolbar {
  block: BlockControls | undefined;
  settings: HTMLElement;
  example: Example | undefined;
  isFolded: boolean | undefined;
  reset(): void;
  toggleFold(): void;
}

export function drawToolbar({ settings, example, block, isFolded, reset, toggleFold }: Toolbar) {
  const more = html`
    <button type="button" class="button chevron more" title=${say("element-moreEffect")} aria-expanded=${!isFolded}
      @click=${toggleFold}>${say("element-more")}</button>`;
  const showsServer = !(block && isFolded);
  return html`
    <div class="toolbar" part="toolbar">
      <slot name="brand"></slot>
      ${block ? html`<p class="opening">${block.opening}</p>` : nothing}
      ${showsServer ? settings : nothing}
      ${example ? drawButton(example.hasPlayed() ? "replay" : "play", example.play) : nothing}
      ${block ? drawButton("step", block.toggleSteps, block.isStepped()) : nothing}
      ${showsServer ? drawButton("reset", reset) : nothing}
      ${isFolded === undefined ? nothing : more}
      ${block ? drawButton("close", block.close) : nothing}
      <slot name="actions"></slot>
    </div>`;
}

function drawButton(name: "play" | "replay" | "step" | "reset" | "close", onClick: () => void, isPressed?: boolean) {
  return html`
    <button type="button" class="button" data-action=${name} title=${say(`element-${name}Effect`)}
      aria-pressed=${isPressed ?? nothing} @click=${onClick}>${say(`element-${name}`)}</button>`;
}
