// A group of keys, such as `job:*`. Its card shows one member, and turns to the last written at a pace that can be read.

import { html } from "lit";
import { say } from "../strings/say.ts";
import { drawAction } from "../ui/dom.ts";
import type { Key, KeyGroupView, KeyView } from "../wasm/listscope.js";
import { drawName } from "./draw/card.ts";
import { clipName, visible } from "./layout/text.ts";

const TURN_MS = 700;
const LONGEST_MEMBER = 24;

export class Group {
  view: KeyGroupView;
  /** Somebody is reading the member on show. */
  isHeld = false;
  readonly #showAll: (group: KeyGroupView) => void;
  /** What was the last written at the latest turn. A typed command may have turned the card to another. */
  #followed: Key;
  #turnsAt = -Infinity;

  constructor(view: KeyGroupView, showAll: (group: KeyGroupView) => void) {
    this.view = view;
    this.#followed = view.latest;
    this.#showAll = showAll;
  }

  /** When its card is to turn to the last written member. */
  get dueAt(): number {
    return this.isHeld || this.view.latest === this.#followed ? Infinity : this.#turnsAt;
  }

  noteTurn(now: number): void {
    this.#followed = this.view.latest;
    this.#turnsAt = now + TURN_MS;
  }

  drawHeading({ id, key, database }: KeyView) {
    const { name, pattern, kind, count, latest, isLatestGuessed } = this.view;
    const isLatest = !isLatestGuessed && id === this.#followed && !(this.isHeld && id !== latest);
    const member = { key: clipName(visible(key), LONGEST_MEMBER) };
    const facts = count === 0 ? say("keys-noneLeft") : say(isLatest ? "keys-showingLatest" : "keys-showing", member);
    return html`
      ${drawName(pattern, database)}
      <span class="key-badge badge" data-encoding="group">${say("keys-count", { count, kind })}</span>
      <span class="key-facts clipped" title=${key}>${facts}</span>
      <span class="key-command"></span>
      <span class="key-tools row">${drawAction(say("keys-all"), () => this.#showAll(this.view), say("keys-allLabel", { pattern: name }))}</span>`;
  }
}
