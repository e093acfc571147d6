// The bytes of a small hash, set or sorted set. A member with a value or a score is two entries of its listpack.

import { say } from "../../../strings/say.ts";
import type { Excerpt } from "../../../wasm/listscope.js";
import { byteBudget } from "../../inside/byte-view.ts";
import { Inside, type Target } from "../../inside/inside.ts";
import { headingOf } from "./captions.ts";
import type { Collection } from "./renderer.ts";

const ROLES = { hash: ["field", "value"], set: ["member"], zset: ["member", "score"] } as const;

export class CollectionInside extends Inside {
  #roles: (typeof ROLES)[Collection["kind"]] = ROLES.set;
  /** The entry that a person chose last. It counts for as long as its member is the chosen one. */
  #chosen = 0;

  protected override heading({ value }: Target) {
    return headingOf(value as Collection);
  }

  protected override read({ value, node, index }: Target, width: number, skipped: number) {
    this.#roles = ROLES[(value as Collection).kind];
    const count = node.count * this.#roles.length;
    const chosen = this.indexOf(this.#chosen) === index ? this.#chosen : this.placeOf(index);
    const { page, textBytes } = byteBudget(node.size, count, width);
    // A name and its value stay on one page.
    const parts = this.wasm.memberBytes(this.key, chosen, page - (page % this.#roles.length), textBytes, skipped);
    return parts && { parts, lzf: undefined, count, chosen, textBytes };
  }

  protected override nameOf(place: number, value: Excerpt): string {
    return say("collection-bytes-name", { role: this.#roleOf(place), literal: this.literal(value) });
  }

  protected override meaningOf(place: number) {
    const role = this.#roleOf(place);
    return { role, sentence: role === "member" ? "" : say(`collection-bytes-meanings-${role}`) };
  }

  protected override indexOf(place: number): number {
    return Math.floor(place / this.#roles.length);
  }

  protected override placeOf(index: number): number {
    return index * this.#roles.length;
  }

  protected override choose(place: number, { node }: Target): number {
    this.#chosen = Math.max(0, Math.min(place, this.placeOf(node.count) - 1));
    return this.indexOf(this.#chosen);
  }

  #roleOf(place: number) {
    return this.#roles[place % this.#roles.length] ?? "member";
  }
}
