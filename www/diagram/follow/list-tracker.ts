// Follows one list through the engine's changes, so that the next picture can be told as a move from the last.

import { strings } from "../../strings/diagram.ts";
import type { Change, End, NodeId } from "../../wasm/listscope.js";
import { nodeShapeId } from "../layout/shapes.ts";

/** Where a shape comes from or goes to: an end of the list, above or below it, in place when `done`, or another shape. */
export type Cue = End | "above" | "below" | "done" | { shape: string };

export interface Note {
  text: string;
  /** None for the whole list. */
  nodes?: NodeId[];
}

/** What has happened since the last picture. */
export interface News {
  /** By shape id, in the order of the changes. */
  cues: Map<string, Cue>;
  /** The ids of the entries that were written. */
  written: Set<string>;
  note?: Note;
}

export const noNews = (): News => ({ cues: new Map(), written: new Set() });

/** Redis merges after a split, and both belong in one note. */
function mergeNote(survivor: NodeId, earlier: Note | undefined): Note {
  const followsSplit = earlier?.text === strings.split || earlier?.text === strings.splitAndMerged;
  if (!followsSplit) return { text: strings.merged, nodes: [survivor] };
  return { text: strings.splitAndMerged, nodes: [...(earlier.nodes ?? []), survivor] };
}

export class ListTracker {
  /** The index of the latest change, unless that was at an end, which is shown anyway. */
  focus: number | undefined;
  /** The index of the entry that a person chose. It moves with that entry. */
  pinned: number | undefined;
  #length = 0;
  /** The nodes that were unpacked since the last picture, and have not been compressed again. */
  #unpacked = new Set<NodeId>();
  /** What to say if nothing weightier happens before the next picture. */
  #aside: Note | undefined;
  /** By index. Only entries that are shown, or were just written, have an id. */
  #ids = new Map<number, string>();
  #idsIssued = 0;
  #isNew = false;
  #news = noNews();

  idAt(index: number): string {
    const id = this.#ids.get(index) ?? `entry-${this.#idsIssued++}`;
    this.#ids.set(index, id);
    return id;
  }

  /** Returns the ids of the entries that the change inserted or removed. Those leave by `exit`, if it is given. */
  follow(change: Change, exit?: Cue): string[] {
    switch (change.kind) {
      case "inserted":
        return [this.#insert(change.index)];
      case "removed":
        return this.#remove(change.index, change.count, exit);
      case "replaced": {
        const { pinned } = this;
        this.#remove(change.index, 1, "below");
        this.#insert(change.index, "above");
        this.pinned = pinned;
        break;
      }
      case "decompressed":
        this.#unpacked.add(change.node);
        this.#aside = { text: strings.decompressed, nodes: [change.node] };
        break;
      case "compressed": {
        const text = this.#unpacked.delete(change.node)
          ? strings.reopened
          : strings.compressed(change.size, change.stored);
        this.#aside = { text, nodes: [change.node] };
        break;
      }
      case "converted":
        this.#news.note = { text: strings.converted(change.to, change.cause) };
        break;
      case "nodeLinked":
        // A conversion or a split that led to the new node is the better story.
        if (change.cause) this.#news.note ??= { text: strings.linked(change.cause), nodes: [change.node] };
        break;
      case "split":
        this.#news.cues.set(nodeShapeId(change.half), { shape: nodeShapeId(change.node) });
        this.#news.note = { text: strings.split, nodes: [change.node, change.half] };
        break;
      case "merged":
        this.#news.cues.set(nodeShapeId(change.absorbed), { shape: nodeShapeId(change.survivor) });
        this.#news.note = mergeNote(change.survivor, this.#news.note);
        break;
    }
    return [];
  }

  /** Says something about the whole list in the next picture. */
  remark(text: string): void {
    this.#news.note = { text };
  }

  /** The list may have shrunk unseen. */
  keepWithin(length: number): void {
    if (this.pinned !== undefined) this.pinned = Math.max(0, Math.min(this.pinned, length - 1));
    if (this.focus !== undefined && this.focus >= length) this.focus = undefined;
  }

  forget(): void {
    this.#news = noNews();
    this.#aside = undefined;
    this.#isNew = false;
  }

  /** The key was deleted or replaced, so none of its entries comes back. */
  clear(): void {
    this.#remove(0, this.#length, "above");
  }

  /** The key is new. It may have come with its entries, as from RENAME or COPY, and then no change tells of them. */
  create(): void {
    this.clear();
    this.#isNew = true;
  }

  /** Starts afresh from a picture of a list of `length`, which shows the entries at `shown`. */
  settle(length: number, shown: number[]): News {
    const news = this.#news;
    if (this.#aside) news.note ??= this.#aside;
    this.#aside = undefined;
    this.#unpacked.clear();
    this.#news = noNews();
    this.#length = length;
    this.#ids = new Map(shown.map((index) => [index, this.idAt(index)]));
    for (const id of this.#isNew ? this.#ids.values() : []) {
      if (!news.cues.has(id)) news.cues.set(id, "above");
      news.written.add(id);
    }
    this.#isNew = false;
    return news;
  }

  #insert(index: number, cue?: Cue): string {
    this.#shift(index, 1);
    const id = this.idAt(index);
    this.#news.cues.set(id, cue ?? this.#sideOf(index, 1));
    this.#news.written.add(id);
    this.#lookAt(index, 1);
    return id;
  }

  #remove(index: number, count: number, cue: Cue = this.#sideOf(index, count)): string[] {
    // The first gets an id even if it was not shown, as it may be on its way to somewhere that is.
    if (count > 0) this.idAt(index);
    const removed = [...this.#ids].filter(([at]) => at >= index && at < index + count);
    for (const [at, id] of removed) {
      this.#ids.delete(at);
      this.#news.cues.set(id, cue);
    }
    this.#lookAt(index, count);
    this.#shift(index, -count);
    return removed.map(([, id]) => id);
  }

  #shift(from: number, by: number): void {
    this.#ids = new Map([...this.#ids].map(([index, id]) => [index < from ? index : index + by, id]));
    if (this.pinned !== undefined && this.pinned >= from) this.pinned = Math.max(from, this.pinned + by);
    this.#length += by;
  }

  #lookAt(index: number, count: number): void {
    this.focus = index > 0 && index + count < this.#length ? index : undefined;
  }

  /** Entries that touch both ends, or neither, have no side. */
  #sideOf(index: number, count: number): Cue {
    const [atHead, atTail] = [index === 0, index + count >= this.#length];
    if (atHead === atTail) return "above";
    return atHead ? "head" : "tail";
  }
}
