// Which keys and groups of keys have a card. The board decides where each stands.

import { byTraffic } from "../engine/queues.ts";
import {
  type Frame,
  type Key,
  type KeyGroupView,
  type KeyRow,
  type KeysView,
  keyId,
  keysIn,
  type QueueView,
  type WasmEngine,
} from "../wasm/listscope.js";
import { Card } from "./card.ts";
import { Group } from "./group.ts";

export const MOST_CARDS = 12;
/** So many of the cards may go to the busiest queues. */
const MOST_QUEUES = 6;
const QUEUE_RANK = 3;

/** When the cards are all taken, queues and awaited keys go before groups, and groups before other keys. */
function rankOf({ view: { value, waiterCount }, group }: KeyRow): number {
  if (group) return 1;
  return waiterCount > 0 || value.kind === "list" || value.kind === "stream" ? 2 : value.kind === "missing" ? 1 : 0;
}

const rowOf = ({ view, group }: Card): KeyRow => ({ view, group: group?.view });

export class KeyCards {
  readonly #wasm: WasmEngine;
  /** By the id of their key or group. */
  readonly #cards = new Map<string, Card>();
  /** These keys keep their own cards, even in a group: a person chose them, or clients have waited on them. */
  readonly #apart = new WeakSet<Card>();
  readonly #invalidate: () => void;
  readonly #showGroup: (group: KeyGroupView) => void;
  readonly #visibility: IntersectionObserver;
  /** The keys that may have a card, where not all may. */
  readonly #only: Set<Key> | undefined;
  /** How many keys and groups there are, with or without a card. */
  #total = 0;
  /** These keep their cards while they are empty, as the queues of healthy programs mostly are. */
  #queues = new Set<Key>();

  constructor(wasm: WasmEngine, invalidate: () => void, showGroup: (group: KeyGroupView) => void, only?: Key[]) {
    this.#only = only && new Set(only);
    this.#wasm = wasm;
    this.#invalidate = invalidate;
    this.#showGroup = showGroup;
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

  get hasGroups(): boolean {
    return this.cards.some(({ group }) => group);
  }

  /** Whether there are keys that no card shows. */
  get hidesKeys(): boolean {
    return this.#total > MOST_CARDS || this.hasGroups;
  }

  /** Whether the key or group with this id has a card of its own. */
  has(id: string): boolean {
    return this.#cards.has(id);
  }

  /** The key's own card, or that of its group while it shows the key. */
  get(key: Key): Card | undefined {
    return this.#cards.get(key) ?? this.cards.find((card) => card.key === key);
  }

  /** The card that shows the key, made if there is room. A typed key makes room, and turns its group's card to itself. */
  admit(key: Key, typed: boolean, now: number): Card | undefined {
    const own = this.#cards.get(key);
    if (own) return own;
    const group = this.#wasm.groupOfKey(key);
    const card = this.#cards.get(group?.id ?? key) ?? this.#add(key, group, typed ? Infinity : 0, now);
    if (!card?.group || !group) return card;
    card.group.view = group;
    if (typed && card.key !== key) card.turnTo(key, now);
    if (card.key === key) return card;
    card.noteOtherMember(now);
    return undefined;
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

  /** Takes the cards of the keys that a group now stands for, and gives cards to the most wanted keys and groups. */
  fill(now: number): void {
    for (const card of this.cards) {
      if (card.view.waiterCount > 0) this.#apart.add(card);
      if (!card.group && !this.#apart.has(card) && this.#wasm.groupOfKey(card.key)) this.#remove(card);
    }
    const { total, keys } = this.#listKeys();
    this.#total = total;
    for (const row of keys) {
      const { view, group } = row;
      if (!this.#cards.has(group?.id ?? view.id)) this.#add(view.id, group, rankOf(row), now);
    }
  }

  /** Gives cards to the queues that the most elements have gone through. */
  followQueues(queues: QueueView[], now: number): void {
    const keys = byTraffic(queues).map(({ database, key }) => keyId(database, key));
    this.#queues = new Set(keys.filter((key) => !this.#wasm.groupOfKey(key)).slice(0, MOST_QUEUES));
    for (const key of this.#queues) if (!this.#cards.has(key)) this.#add(key, undefined, QUEUE_RANK, now);
  }

  /** What should stand before the keys that libraries keep for themselves: the queues and a person's keys, then groups. */
  get leading(): Card[][] {
    const { cards } = this;
    const first = cards.filter(({ key, typedAt }) => this.#queues.has(key) || typedAt > -Infinity);
    return [first, cards.filter(({ group }) => group), cards];
  }

  /** Brings the groups up to date, and drops the cards of what has vanished. Returns whether any card went. */
  update(now: number): boolean {
    const before = this.#cards.size;
    for (const card of this.cards) {
      const group = card.group && this.#wasm.keyGroup(card.group.view.id);
      if (group) card.followGroup(group, now);
      if (this.#queues.has(card.key)) card.lingering.extend(now);
      if ((card.group && !group) || card.hasLingered(now)) this.#remove(card);
    }
    return this.#cards.size < before;
  }

  /** The card of a key that a person asked for. */
  bringForward(key: Key, now: number): Card | undefined {
    const card = this.#cards.get(key) ?? this.#add(key, undefined, Infinity, now);
    if (!card) return undefined;
    card.typedAt = now;
    this.#apart.add(card);
    return card;
  }

  clear(): void {
    for (const card of this.cards) this.#remove(card);
  }

  dispose(): void {
    this.#visibility.disconnect();
  }

  #add(key: Key, group: KeyGroupView | undefined, rank: number, now: number): Card | undefined {
    if (this.#cards.size >= MOST_CARDS && !this.#makeRoom(rank, now)) return undefined;
    this.#only?.add(key);
    const card = new Card(
      this.#wasm,
      group?.latest ?? key,
      this.#invalidate,
      group && new Group(group, this.#showGroup),
    );
    this.#cards.set(group?.id ?? key, card);
    this.#visibility.observe(card.element);
    return card;
  }

  /** What a person turns to has an infinite rank. Only that can take the place of a card that they turned to before. */
  #makeRoom(rank: number, now: number): boolean {
    const worthOf = (card: Card) => (this.#queues.has(card.key) ? QUEUE_RANK : rankOf(rowOf(card)));
    const canGo = (card: Card) =>
      rank === Infinity ? card.typedAt < now : card.typedAt === -Infinity && worthOf(card) < rank;
    const byWorth = (a: Card, b: Card) => a.typedAt - b.typedAt || worthOf(a) - worthOf(b);
    const [least] = this.cards.filter(canGo).sort(byWorth);
    if (least) this.#remove(least);
    return least !== undefined;
  }

  #listKeys(): KeysView {
    if (!this.#only) return this.#wasm.keys(0, MOST_CARDS);
    const rows = Array.from(this.#only, (key) => ({ view: this.#wasm.key(key), group: this.#wasm.groupOfKey(key) }));
    const keys = rows.filter(({ view }) => view.value.kind !== "missing" || view.waiterCount > 0);
    return { total: keys.length, keys };
  }

  #remove({ key, group, element }: Card): void {
    this.#cards.delete(group?.view.id ?? key);
    this.#visibility.unobserve(element);
  }
}
