// What a picture shows of a hash, a set or a sorted set, and how it follows their changes.

import { say } from "../../../strings/say.ts";
import type { MemberChange, MemberView } from "../../../wasm/listscope.js";
import type { Transfers } from "../../follow/transfers.ts";
import type { Shape } from "../../layout/shapes.ts";
import { Scene } from "../scene.ts";
import { contentsOf, rowText } from "./captions.ts";
import type { Collection } from "./renderer.ts";
import { pageSize, placeTable, rowId } from "./table.ts";

export class CollectionScene extends Scene<Collection, MemberChange> {
  #shown: MemberView[] = [];
  #first = 0;
  /** Indexes shift as members come and go, so the chosen one is remembered by its name. */
  #pinned: { name: string; index: number } | undefined;
  /** What was read since the last picture, and since the last change. */
  #reads: { index: number; count: number }[] = [];

  follow(change: MemberChange, _: unknown, transfers: Transfers): void {
    if (change.kind === "read") {
      this.#reads.push(change);
      return;
    }
    this.#reads = [];
    if (change.kind === "converted") {
      this.remark(
        say("collection-converted", {
          cause: change.conversion.cause.kind,
          limit: "limit" in change.conversion.cause ? change.conversion.cause.limit : 0,
          encoding: change.conversion.to,
        }),
      );
      return;
    }
    const stop = { key: this.context.key, shape: rowId(change) };
    if (change.kind !== "changed") this.news.cues.set(stop.shape, "beside");
    if (change.kind !== "removed") this.news.written.add(stop.shape);
    if (change.kind === "added") transfers.inserted(stop, change.name);
    if (change.kind === "removed") transfers.removed(stop, change.name);
  }

  attend(changes: MemberChange[]): number | undefined {
    const change = changes.findLast((change) => change.kind !== "converted");
    if (change) this.#pinned = undefined;
    // The row before a removed one is sure to be there.
    return change?.kind === "removed" ? Math.max(0, change.index - 1) : change?.index;
  }

  place(collection: Collection, width: number): Shape[] {
    const { wasm, key, selection } = this.context;
    const pinned = this.#pinned;
    if (pinned && pinned.index === selection.pinned)
      selection.pinned = wasm.memberIndex(key, pinned.name) ?? pinned.index;
    const [index, size] = [selection.pinned ?? selection.focus ?? 0, pageSize(collection, width)];
    // The last page is full too, or one more member would hide all the others.
    this.#first = Math.max(0, Math.min(index - (index % size), collection.length - size));
    this.#shown = wasm.members(key, this.#first, size);
    const name = selection.pinned === undefined ? undefined : this.#shown[index - this.#first]?.name.text;
    this.#pinned = name === undefined ? undefined : { name, index };
    this.#pointOutReads();
    return placeTable(collection, this.#shown, this.#first, width);
  }

  summarise(collection: Collection): string[] {
    const rows = this.#shown.map(({ name, value }) => rowText(name.text, value?.text));
    return [
      say("collection-summary", { kind: collection.kind, count: collection.length, encoding: collection.encoding }),
      contentsOf(rows, this.#first, collection.length),
    ];
  }

  clear(): void {
    for (const member of this.#shown) this.news.cues.set(rowId(member), "beside");
  }

  override forget(): void {
    super.forget();
    this.#reads = [];
  }

  #pointOutReads(): void {
    for (const { index, count } of this.#reads) {
      const [start, end] = [index, index + count].map((place) => Math.max(0, place - this.#first));
      for (const member of this.#shown.slice(start, end)) this.news.written.add(rowId(member));
      this.remark(say("collection-read"));
    }
  }
}
