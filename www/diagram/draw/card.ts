// The words around a picture: a card's heading and spoken summary, and what stands before and after the cards.

import { html, nothing } from "lit";
import { strings } from "../../strings/diagram.ts";
import { drawAction } from "../../ui/dom.ts";
import type { KeyView, Time } from "../../wasm/listscope.js";
import type { Shape } from "../layout/shapes.ts";
import { visible } from "../layout/text.ts";

const NAMES_SPOKEN = 3;

function facts({ value, waiterCount }: KeyView): string {
  const parts = [];
  if (value.kind === "list") parts.push(strings.listFacts(value.length, value.nodeCount, value.bytes));
  else if (value.kind === "stream") parts.push(strings.streamFacts(value.length, value.nodeCount, value.bytes));
  else parts.push(value.kind === "string" ? strings.bytes(value.value.length) : strings.missing);
  if (waiterCount > 0) parts.push(strings.waiting(waiterCount, value.kind !== "stream"));
  return parts.join(" · ");
}

export function drawHeading(view: KeyView, lastCommand: string, clock: Time) {
  const { key, value, expiresAt } = view;
  const badge = value.kind === "list" ? value.encoding : value.kind;
  return html`
    <span class="key-name" title=${key}>${visible(key)}</span>
    ${badge === "missing" ? nothing : html`<span class="key-badge" data-encoding=${badge}>${badge}</span>`}
    <span class="key-facts">${facts(view)}</span>
    ${expiresAt === undefined ? nothing : html`<span class="key-expiry">${strings.expiresIn(expiresAt - clock)}</span>`}
    <span class="key-command" aria-hidden="true">${lastCommand}</span>`;
}

export function drawString({ value }: KeyView) {
  if (value.kind !== "string") return nothing;
  return html`<p class="key-string" title=${value.value.text}>${visible(value.value.text)}</p>`;
}

function summariseList({ value }: KeyView, shapes: Shape[]): string[] {
  const { summary } = strings;
  const sentences = [
    value.kind === "list" ? summary.list(value.encoding, value.length, value.nodeCount) : summary.noList,
  ];

  const contents: string[] = [];
  let next = 0;
  for (const entry of shapes.filter((shape) => shape.kind === "entry")) {
    if (entry.index > next) contents.push(strings.foldedEntries(entry.index - next));
    contents.push(entry.label);
    next = entry.index + 1;
  }
  if (contents.length > 0) sentences.push(summary.contents(contents));
  return sentences;
}

/** The picture in words. A stream brings its own `opening`. */
export function summarise(view: KeyView, shapes: Shape[], opening = summariseList(view, shapes)): string {
  const sentences = [...opening];
  const names = shapes.flatMap((shape) => (shape.kind === "waiter" && !shape.place.outcome ? [shape.place.name] : []));
  if (names.length > 0) sentences.push(strings.summary.waiters(view.waiterCount, names.slice(0, NAMES_SPOKEN)));
  return sentences.join(" ");
}

export function drawEmptyState() {
  const { title, invitation, command } = strings.empty;
  return html`
    <div class="diagram-empty">
      <div class="diagram-sketch" aria-hidden="true"><i></i><i></i><i></i></div>
      <strong>${title}</strong>
      <span>${invitation}</span>
      <code>${command}</code>
    </div>`;
}

export function drawFooter(save: () => void) {
  return html`<p class="diagram-footer"><span>${strings.zoomHint}</span>${drawAction(strings.save, save)}</p>`;
}
