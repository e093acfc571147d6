// Which keys have a card. Cards stand in the order in which they came, so a new key moves none of the others.

import { createElement } from "../ui/dom.ts";
import type { Key, WasmEngine } from "../wasm/listscope.js";
import { Card } from "./card.ts";

export const MOST_CARDS = 12;
const COLLAPSE_MS = 280;

export class KeyCards {
  readonly element = createElement("div", "diagram-cards");
  readonly #wasm: WasmEngine;
  readonly #cards = new Map<Key, Card>();
  readonly #invalidate: () => void;
  readonly #visibility: IntersectionObserver;
  /** How many keys there are, with or without a card. */
  total = 0;

  constructor(wasm: WasmEngine, invalidate: () => void) {
    this.#wasm = wasm;
    this.#invalidate = invalidate;
    this.#visibility = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        this.cards.find((card) => card.element === target)?.setOnScreen(isIntersecting);
      }
      invalidate();
    });
  }

  get cards(): Card[] {
    return [...this.#cards.values()];
  }

  get(key: Key): Card | undefined {
    return this.#cards.get(key);
  }

  /** The key's card, made if there is room. A typed key makes room, at the cost of the least recently typed. */
  admit(key: Key, typed: boolean, now: number): Card | undefined {
    const existing = this.#cards.get(key);
    if (existing) return existing;
    if (this.#cards.size >= MOST_CARDS) {
      if (!typed) return undefined;
      const oldest = this.cards.reduce((oldest, card) => (card.typedAt < oldest.typedAt ? card : oldest));
      if (oldest.typedAt === now) return undefined;
      this.#remove(oldest, false);
    }
    const card = new Card(this.#wasm, key, this.#invalidate);
    this.#cards.set(key, card);
    this.element.append(card.element);
    this.#visibility.observe(card.element);
    return card;
  }

  /** Counts the keys, and gives any free places to the first by name. */
  fill(now: number): void {
    const { total, keys } = this.#wasm.keys("", 0, this.#cards.size < MOST_CARDS ? MOST_CARDS : 0);
    this.total = total;
    for (const { key } of keys) this.admit(key, false, now);
  }

  /** Returns whether any card went. */
  dropVanished(now: number, animate: boolean): boolean {
    const vanished = this.cards.filter((card) => card.hasLingered(now));
    for (const card of vanished) this.#remove(card, animate);
    return vanished.length > 0;
  }

  /** Puts a key's card first, right beneath the overview that it was chosen from. */
  bringForward(key: Key, now: number): Card | undefined {
    const card = this.admit(key, true, now);
    if (!card) return undefined;
    card.typedAt = now;
    this.element.prepend(card.element);
    return card;
  }

  clear(): void {
    for (const card of this.cards) this.#remove(card, false);
  }

  dispose(): void {
    this.#visibility.disconnect();
  }

  #remove({ key, element }: Card, animate: boolean): void {
    this.#cards.delete(key);
    this.#visibility.unobserve(element);
    if (!animate) {
      element.remove();
      return;
    }
    delete element.dataset.key;
    const collapse = { height: [`${element.offsetHeight}px`, "0"], paddingBlock: "0", marginBottom: "0", opacity: 0 };
    element.animate(collapse, { duration: COLLAPSE_MS, easing: "ease-in-out" }).onfinish = () => element.remove();
  }
}
