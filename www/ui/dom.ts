// Small helpers that the panels share.

import { html } from "lit";

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** The attributes of a field that takes code. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** A button that looks like a link. `label` is its spoken name, where the text alone would not say enough. */
export function drawAction(text: string, onClick: () => void, label = text) {
  return html`<button type="button" class="action" aria-label=${label} @click=${onClick}>${text}</button>`;
}

/** A button that stays focusable where it leads nowhere, so that someone who pages by keyboard keeps their place. */
export function drawPager(sign: string, label: string, isPossible: boolean, turn: () => void) {
  return html`<button type="button" class="action" aria-label=${label} aria-disabled=${!isPossible} @click=${() => isPossible && turn()}>${sign}</button>`;
}

/** For the `style` property. A strict CSP refuses the attribute. */
export const fractionStyle = (fraction: number) => `--fraction: ${fraction.toFixed(3)}`;

export function drawBar(fraction: number) {
  return html`<span class="bar" .style=${fractionStyle(fraction)}></span>`;
}

/** An invisible copy of its `text` gives the `field` its height, and each line its number and its highlight. */
export function drawNumbered(field: unknown, text: string, wrongLine: number | undefined) {
  const copy = text.split("\n").map((line, at) => html`<div ?data-wrong=${at + 1 === wrongLine}>${line || " "}</div>`);
  return html`<div class="numbered growing"><div class="numbered-lines" aria-hidden="true">${copy}</div>${field}</div>`;
}
