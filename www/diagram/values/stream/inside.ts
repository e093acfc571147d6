// The bytes of a stream's node. Each entry is several items of the listpack, and each item is named for its role.

import { say } from "../../../strings/say.ts";
import type { Excerpt, StreamBytes } from "../../../wasm/listscope.js";
import { byteBudget } from "../../inside/byte-view.ts";
import { Inside, type Target } from "../../inside/inside.ts";
import { itemName } from "./captions.ts";

/** A named item is about as wide as this many bytes. */
const ITEM_BYTES = 3.4;
/** A node with a few entries, and its header, is shown whole if there is the width. */
const ROWS_OF_A_LIST = 1.5;

export class StreamInside extends Inside {
  #bytes: StreamBytes | undefined;
  #page = 1;
  /** The item that a person chose, and the entry that it was chosen with. */
  #chosen: { item: number; index: number } | undefined;

  protected override read({ index }: Target, width: number, skipped: number) {
    const { page, textBytes } = byteBudget(1000 * ITEM_BYTES, 1000, width);
    this.#page = Math.round(page * ROWS_OF_A_LIST);
    if (this.#chosen?.index !== index) this.#chosen = undefined;
    this.#bytes = this.wasm.streamBytes(this.key, index, this.#chosen?.item, this.#page, textBytes, skipped);
    return (
      this.#bytes && {
        ...this.#bytes,
        lzf: undefined,
        textBytes,
        units: (count: number) => say("stream-items", { count }),
      }
    );
  }

  protected override nameOf(place: number, value: Excerpt): string {
    const [role = "value", index] = this.#roleOf(place) ?? [];
    const [entry] = role === "flags" ? this.wasm.streamEntries(this.key, index ?? 0, 1, "") : [];
    return itemName(role, value.text, entry?.id);
  }

  protected override meaningOf(place: number) {
    const [role] = this.#roleOf(place) ?? [];
    return role && { role, sentence: say(`stream-item-${role}-meaning`) };
  }

  protected override indexOf(place: number): number | undefined {
    return this.#roleOf(place)?.[1];
  }

  protected override placeOf(index: number): number | undefined {
    const at = this.#bytes?.roles.findIndex(([, other]) => other === index) ?? -1;
    return at < 0 ? undefined : this.#firstPlace + at;
  }

  protected override choose(item: number, { node, index: present }: Target): number {
    if (item < 0) return node.firstIndex - 1;
    if (item >= (this.#bytes?.count ?? 0)) return node.firstIndex + node.count;
    const index = this.wasm.streamBytes(this.key, present, item, 1, 0, 0)?.roles[0]?.[1] ?? node.firstIndex;
    this.#chosen = { item, index };
    return index;
  }

  get #firstPlace(): number {
    const subject = this.#bytes?.parts[1]?.subject;
    return subject?.kind === "entry" ? subject.place : 0;
  }

  #roleOf(place: number) {
    return this.#bytes?.roles[place - this.#firstPlace];
  }
}
