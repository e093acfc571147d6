// Which keys have a card. Cards stand in the order in which they came, so a new key moves none of the others.

import type { Core, Key } from "../wasm/listscope.js";
import { Card } from "./card.ts";

const PAGE = 12;
const COLLAPSE_MS = 280;

export class Deck {
  readonly element = document.createElement("div");
  readonly #core: Core;
  readonly #cards = new Map<Key, Card>();
  readonly #visibility: IntersectionObserver;
  #capacity = PAGE;
  #total = 0;

  constructor(core: Core, invalidate: () => void) {
    this.#core = core;
    this.element.className = "diagram-cards";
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

  /** How many keys have no card. */
  get unshown(): number {
    return this.#total - this.cards.filter((card) => card.isListed).length;
  }

  get(key: Key): Card | undefined {
    return this.#cards.get(key);
  }

  /** The key's card, made if there is room. A typed key makes room, at the cost of the least recently typed. */
  admit(key: Key, typed: boolean, now: number): Card | undefined {
    const existing = this.#cards.get(key);
    if (existing) return existing;
    if (this.#cards.size >= this.#capacity) {
      if (!typed) return undefined;
      const oldest = this.cards.reduce((oldest, card) => (card.typedAt < oldest.typedAt ? card : oldest));
      if (oldest.typedAt === now) return undefined;
      this.#remove(oldest, false);
    }
    const card = new Card(this.#core, key);
    this.#cards.set(key, card);
    this.element.append(card.element);
    this.#visibility.observe(card.element);
    return card;
  }

  /** Counts the keys, and gives any free places to the first by name. */
  fill(now: number): void {
    const { total, keys } = this.#core.keys(0, this.#cards.size < this.#capacity ? this.#capacity : 0);
    this.#total = total;
    for (const { key } of keys) this.admit(key, false, now);
  }

  /** Returns whether any card went. */
  dropVanished(now: number, animate: boolean): boolean {
    const vanished = this.cards.filter((card) => card.hasLingered(now));
    for (const card of vanished) this.#remove(card, animate);
    return vanished.length > 0;
  }

  showMore(): void {
    this.#capacity += 2 * PAGE;
  }

  clear(): void {
    for (const card of this.cards) this.#remove(card, false);
    this.#capacity = PAGE;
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
