// What a picture shows of a list, and how it follows the list's changes.

import { factOf } from "../../../frames/actions.ts";
import { commaList } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { Action, Change, NodeId } from "../../../wasm/listscope.js";
import type { Cue, News, Note } from "../../follow/news.ts";
import type { Transfers } from "../../follow/transfers.ts";
import { placeChain } from "../../layout/chain.ts";
import { foldToFit } from "../../layout/fold.ts";
import { nodeShapeId, type Shape } from "../../layout/shapes.ts";
import type { ValueOf } from "../renderer.ts";
import { Scene } from "../scene.ts";
import { destinationOf, gestureOf } from "./gestures.ts";
import { listWindow } from "./window.ts";

export class ListScene extends Scene<ValueOf<"list">, Change> {
  #length = 0;
  /** The nodes that were unpacked since the last picture, and have not been compressed again. */
  #unpacked = new Set<NodeId>();
  /** What to say if nothing weightier happens before the next picture. */
  #aside: Note | undefined;
  /** The nodes of the latest split since the last picture, and those that they merged with. */
  #split: NodeId[] | undefined;
  /** By index. Only entries that are shown, or were just written, have an id. */
  #ids = new Map<number, string>();
  #idsIssued = 0;
  #isNew = false;

  override idAt(index: number): string {
    const id = this.#ids.get(index) ?? `entry-${this.#idsIssued++}`;
    this.#ids.set(index, id);
    return id;
  }

  follow(change: Change, action: Action, transfers: Transfers): void {
    const { key, selection } = this.context;
    switch (change.kind) {
      case "inserted":
        transfers.inserted({ key, shape: this.#insert(change.index) }, change.value);
        break;
      case "removed":
        for (const shape of this.#remove(change.index, change.count, factOf(action, "trimmed") && "below"))
          transfers.removed({ key, shape }, change.value);
        break;
      case "replaced": {
        const { pinned } = selection;
        this.#remove(change.index, 1, "below");
        this.#insert(change.index, "above");
        selection.pinned = pinned;
        break;
      }
      case "decompressed":
        this.#unpacked.add(change.node);
        this.#aside = { text: say("list-decompressed"), nodes: [change.node] };
        break;
      case "compressed": {
        const text = this.#unpacked.delete(change.node)
          ? say("list-reopened")
          : say("list-compressed", { size: change.size, stored: change.stored });
        this.#aside = { text, nodes: [change.node] };
        break;
      }
      case "converted":
        this.news.note = {
          text: say("list-converted", {
            to: change.to,
            cause: change.cause?.kind ?? "none",
            limit: change.cause && "limit" in change.cause ? change.cause.limit : 0,
          }),
        };
        break;
      case "nodeLinked":
        // A conversion or a split that led to the new node says more.
        if (change.cause)
          this.news.note ??= { text: say("list-linked", { cause: change.cause.kind }), nodes: [change.node] };
        break;
      case "split":
        this.news.cues.set(nodeShapeId(change.half), { shape: nodeShapeId(change.node) });
        this.#split = [change.node, change.half];
        this.news.note = { text: say("list-split"), nodes: this.#split };
        break;
      case "merged":
        this.news.cues.set(nodeShapeId(change.absorbed), { shape: nodeShapeId(change.survivor) });
        // Redis merges after a split, and both belong in one note.
        this.#split?.push(change.survivor);
        this.news.note = {
          text: this.#split ? say("list-splitAndMerged") : say("list-merged"),
          nodes: this.#split ?? [change.survivor],
        };
        break;
    }
  }

  attend(changes: Change[], action: Action): number | undefined {
    // What LTRIM leaves is at the ends, which are shown anyway.
    const edit = factOf(action, "trimmed") ? undefined : changes.findLast((change) => "index" in change);
    const gesture = gestureOf(changes, action);
    return edit?.index ?? (gesture?.kind === "walked" ? destinationOf(gesture) : undefined);
  }

  place(list: ValueOf<"list">, width: number): Shape[] {
    const { pinned, focus } = this.context.selection;
    const { isBusy, fillsPhone } = this.context;
    const rows = foldToFit(listWindow(this.context, list), width, pinned ?? focus, isBusy && !fillsPhone);
    return placeChain(rows, (index) => this.idAt(index));
  }

  summarise({ encoding, length, nodeCount }: ValueOf<"list">, shapes: Shape[]): string[] {
    const contents: string[] = [];
    let next = 0;
    for (const entry of shapes.filter((shape) => shape.kind === "entry")) {
      if (entry.index > next) contents.push(say("diagram-foldedEntries", { count: entry.index - next }));
      contents.push(entry.label);
      next = entry.index + 1;
    }
    return [
      say("list-summary", { encoding, entries: length, nodes: nodeCount }),
      say("list-contents", { values: commaList(contents) }),
    ];
  }

  clear(): void {
    this.#remove(0, this.#length, "above");
  }

  override create(): void {
    this.clear();
    this.#isNew = true;
  }

  override settle(shapes: Shape[], length: number): News {
    const { news } = this;
    if (this.#aside) news.note ??= this.#aside;
    this.#length = length;
    this.#ids = new Map(shapes.filter((shape) => shape.kind === "entry").map(({ index, id }) => [index, id]));
    for (const id of this.#isNew ? this.#ids.values() : []) {
      if (!news.cues.has(id)) news.cues.set(id, "above");
      news.written.add(id);
    }
    return super.settle(shapes, length);
  }

  override forget(): void {
    super.forget();
    this.#aside = this.#split = undefined;
    this.#unpacked.clear();
    this.#isNew = false;
  }

  #insert(index: number, cue?: Cue): string {
    this.#shift(index, 1);
    const id = this.idAt(index);
    this.news.cues.set(id, cue ?? this.#sideOf(index, 1));
    this.news.written.add(id);
    this.#lookAt(index, 1);
    return id;
  }

  #remove(index: number, count: number, cue: Cue = this.#sideOf(index, count)): string[] {
    // The first gets an id even if it was not shown, as it may be on its way to somewhere that is.
    if (count > 0) this.idAt(index);
    const removed = [...this.#ids].filter(([at]) => at >= index && at < index + count);
    for (const [at, id] of removed) {
      this.#ids.delete(at);
      this.news.cues.set(id, cue);
    }
    this.#lookAt(index, count);
    this.#shift(index, -count);
    return removed.map(([, id]) => id);
  }

  #shift(from: number, by: number): void {
    this.#ids = new Map([...this.#ids].map(([index, id]) => [index < from ? index : index + by, id]));
    const { selection } = this.context;
    if (selection.pinned !== undefined && selection.pinned >= from)
      selection.pinned = Math.max(from, selection.pinned + by);
    this.#length += by;
  }

  #lookAt(index: number, count: number): void {
    this.context.selection.focus = index > 0 && index + count < this.#length ? index : undefined;
  }

  /** Entries that touch both ends, or neither, have no side. */
  #sideOf(index: number, count: number): Cue {
    const [atHead, atTail] = [index === 0, index + count >= this.#length];
    if (atHead === atTail) return "above";
    return atHead ? "head" : "tail";
  }
}
