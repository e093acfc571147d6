// The latest message on each channel. The server keeps none, so this is all that remembers it.

import type { Action, ChannelKind, ClientId, Excerpt, Fact, Key } from "../../wasm/listscope.js";

export interface Delivery {
  kind: ChannelKind;
  name: Key;
  message: Excerpt;
  action: Action;
  wasHeard: boolean;
  /** Those who have subscribed since, and so did not get it. */
  latecomers: Set<ClientId | undefined>;
}

/** A publisher could name channels without end. */
const MOST_KEPT = 64;

export const channelId = ({ kind, name }: { kind: ChannelKind; name: Key }) => `${kind} ${name}`;

export class Deliveries {
  /** The oldest first. */
  readonly #latest = new Map<string, Delivery>();

  get(id: string): Delivery | undefined {
    return this.#latest.get(id);
  }

  /** Of the channels to which nobody has listened since. */
  get unheard(): Delivery[] {
    return [...this.#latest.values()].filter(({ wasHeard }) => !wasHeard);
  }

  clear(): void {
    this.#latest.clear();
  }

  dropUnheard(): void {
    for (const delivery of this.unheard) this.#latest.delete(channelId(delivery));
  }

  follow(action: Action): void {
    for (const fact of action.facts) {
      if (fact.kind === "published") this.#publish(fact, action);
      if (fact.kind !== "subscribed") continue;
      const id = channelId({ kind: fact.channelKind, name: fact.channel });
      if (this.#latest.get(id)?.wasHeard) this.#latest.get(id)?.latecomers.add(action.client);
      else this.#latest.delete(id);
    }
    // More may have been subscribed to, or published, than we were told.
    if (action.isCut || action.moreFollowed) this.clear();
  }

  #publish({ channel, channelKind, patterns, message, receivers }: Fact & { kind: "published" }, action: Action): void {
    const matched = patterns.map((name) => ({ kind: "pattern" as const, name }));
    for (const target of [{ kind: channelKind, name: channel }, ...matched]) {
      this.#latest.delete(channelId(target));
      this.#latest.set(channelId(target), {
        ...target,
        message,
        action,
        wasHeard: receivers > 0,
        latecomers: new Set(),
      });
    }
    for (const id of [...this.#latest.keys()].slice(0, -MOST_KEPT)) this.#latest.delete(id);
  }
}
