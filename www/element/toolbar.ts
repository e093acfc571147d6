// What concerns the whole server: the optional panels, the settings, and starting again.

import { html, nothing } from "lit";
import { number } from "../strings/format.ts";
import { say } from "../strings/say.ts";
import { drawItem } from "../ui/menu.ts";
import type { Layout } from "./layout.ts";
import type { OptionalPanel } from "./optional-panels.ts";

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
  layout: Layout;
  /** Programs depend on the server, so it has no settings and no Reset here. */
  isServed: boolean;
  reset(): void;
  toggleFold(): void;
  togglePanel(panel: OptionalPanel): void;
}

export function drawToolbar({ settings, example, block, layout, isServed, reset, toggleFold, togglePanel }: Toolbar) {
  const { isFolded, toggles } = layout;
  const more = html`
    <button type="button" class="action chevron more" title=${say("element-moreEffect")} aria-expanded=${!isFolded}
      @click=${toggleFold}>${say("element-more")}</button>`;
  const showsServer = !(block && isFolded) && !isServed;
  return html`
    <div class="toolbar" part="toolbar">
      <slot name="brand"></slot>
      ${block ? html`<p class="opening">${block.opening}</p>` : nothing}
      ${toggles.map((panel) => drawToggle(panel, () => togglePanel(panel)))}
      ${showsServer ? settings : nothing}
      ${example ? drawButton(example.hasPlayed() ? "replay" : "play", example.play) : nothing}
      ${block ? drawButton("step", block.toggleSteps, block.isStepped()) : nothing}
      ${showsServer ? drawButton("reset", reset) : nothing}
      ${isFolded === undefined ? nothing : more}
      ${block ? drawButton("close", block.close) : nothing}
      <slot name="actions"></slot>
    </div>`;
}

/** The same buttons as a part of a menu. */
export function drawPanelChoices({ toggles }: Layout, togglePanel: Toolbar["togglePanel"]) {
  const drawChoice = (panel: OptionalPanel) =>
    drawItem("menuitemcheckbox", say(`element-toggle-${panel.name}`), () => togglePanel(panel), panel.isOpen);
  return html`<div class="panel-choices" role="group">${toggles.map(drawChoice)}</div>`;
}

function drawToggle({ name, isOpen, badge }: OptionalPanel, toggle: () => void) {
  return html`
    <button type="button" class="action panel-toggle" data-panel=${name} aria-expanded=${isOpen} @click=${toggle}>
      ${say(`element-toggle-${name}`)}${badge > 0 ? html` <span class="badge">${number(badge)}</span>` : nothing}
    </button>`;
}

function drawButton(name: "play" | "replay" | "step" | "reset" | "close", onClick: () => void, isPressed?: boolean) {
  return html`
    <button type="button" class="action" data-action=${name} title=${say(`element-${name}Effect`)}
      aria-pressed=${isPressed ?? nothing} @click=${onClick}>${say(`element-${name}`)}</button>`;
}
