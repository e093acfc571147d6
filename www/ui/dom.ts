// Small helpers that the panels share.

import { html, nothing } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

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

/** A button that looks like a link. `label` is its spoken name, where the text alone would not say enough. */
export function drawAction(text: string, onClick: () => void, label = text) {
  return html`<button type="button" class="action" aria-label=${label} @click=${onClick}>${text}</button>`;
}

/** Not lit's `ref`: under `keyed`, that keeps every element that it has been on. */
class Fraction extends Directive {
  render(_fraction: number) {
    return nothing;
  }

  override update({ element }: ElementPart, [fraction]: [number]) {
    if (element instanceof HTMLElement) element.style.setProperty("--fraction", fraction.toFixed(3));
    return nothing;
  }
}

/** Gives an element a `--fraction`. That goes through the CSSOM, because a strict CSP refuses style attributes. */
export const withFraction = directive(Fraction);

export function drawBar(fraction: number) {
  return html`<span class="bar" ${withFraction(fraction)}></span>`;
}

/** Whether a key press belongs to an input method. Safari ends the composition first, and tells only by the code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** An invisible copy of its `text` gives the `field` its height, and each line its number and its highlight. */
export function drawNumbered(field: unknown, text: string, wrongLine: number | undefined) {
  const copy = text.split("\n").map((line, at) => html`<div ?data-wrong=${at + 1 === wrongLine}>${line || " "}</div>`);
  return html`<div class="numbered growing"><div class="numbered-lines" aria-hidden="true">${copy}</div>${field}</div>`;
}
