// Which keys have a card. The board decides where each stands.

import { type Frame, type Key, keyId, keysIn, type WasmEngine } from "../wasm/listscope.js";
import { Card } from "./card.ts";

export const MOST_CARDS = 12;

export class KeyCards {
  readonly #wasm: WasmEngine;
  readonly #cards = new Map<Key, Card>();
  readonly #invalidate: () => void;
  readonly #visibility: IntersectionObserver;
  /** The keys that may have a card, where not all may. */
  readonly #only: Set<Key> | undefined;
  /** How many keys there are, with or without a card. */
  total = 0;

  constructor(wasm: WasmEngine, invalidate: () => void, only?: Key[]) {
    this.#only = only && new Set(only);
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
    this.#only?.add(key);
    if (this.#cards.size >= MOST_CARDS) {
      if (!typed) return undefined;
      const oldest = this.cards.reduce((oldest, card) => (card.typedAt < oldest.typedAt ? card : oldest));
      if (oldest.typedAt === now) return undefined;
      this.#remove(oldest);
    }
    const card = new Card(this.#wasm, key, this.#invalidate);
    this.#cards.set(key, card);
    this.#visibility.observe(card.element);
    return card;
  }

  /** A command may name a key and leave no event, as GET does. Returns whether more keys may have a card now. */
  noteKeysNamed({ lines, clients }: Frame): boolean {
    if (!this.#only) return false;
    const before = this.#only.size;
    for (const line of lines) {
      if (line.kind !== "command") continue;
      const database = clients.find(({ name }) => name === line.client)?.database ?? 0;
      for (const key of keysIn(line.text)) this.#only.add(keyId(database, key));
    }
    return this.#only.size > before;
  }

  /** Counts the keys, and gives any free places to the first. */
  fill(now: number): void {
    const { total, keys } = this.#listKeys();
    this.total = total;
    for (const { id } of keys) this.admit(id, false, now);
  }

  /** Returns whether any card went. */
  dropVanished(now: number): boolean {
    const vanished = this.cards.filter((card) => card.hasLingered(now));
    for (const card of vanished) this.#remove(card);
    return vanished.length > 0;
  }

  /** The card of a key that a person asked for. */
  bringForward(key: Key, now: number): Card | undefined {
    const card = this.admit(key, true, now);
    if (!card) return undefined;
    card.typedAt = now;
    return card;
  }

  clear(): void {
    for (const card of this.cards) this.#remove(card);
  }

  dispose(): void {
    this.#visibility.disconnect();
  }

  #listKeys() {
    if (!this.#only) {
      const { total, keys } = this.#wasm.keys(0, this.#cards.size < MOST_CARDS ? MOST_CARDS : 0);
      return { total: Math.max(total, this.#wasm.keyCount()), keys: keys.map(({ view }) => view) };
    }
    const views = Array.from(this.#only, (key) => this.#wasm.key(key));
    const keys = views.filter(({ value, waiterCount }) => value.kind !== "missing" || waiterCount > 0);
    return { total: keys.length, keys };
  }

  #remove({ key, element }: Card): void {
    this.#cards.delete(key);
    this.#visibility.unobserve(element);
  }
}
