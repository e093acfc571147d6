// What a picture shows of a stream, and how it follows the stream's changes.

import { commaList } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { GroupView, StreamChange, StreamId } from "../../../wasm/listscope.js";
import type { News } from "../../follow/news.ts";
import type { Stop, Transfers } from "../../follow/transfers.ts";
import { NARROW, READERS_ROOM } from "../../layout/metrics.ts";
import type { Shape } from "../../layout/shapes.ts";
import type { ValueOf } from "../renderer.ts";
import { Scene } from "../scene.ts";
import { summariseGroup } from "./captions.ts";
import { mostPending, placeGroups } from "./groups.ts";
import { consumerId, cursorId, entryId, pendingId } from "./ids.ts";
import { placeRow } from "./row.ts";
import { type StreamWindow, streamWindow, valuesOf } from "./window.ts";

/** More acknowledged entries than this are never on their way out at once. */
const MOST_REMEMBERED = 64;

export class StreamScene extends Scene<ValueOf<"stream">, StreamChange> {
  /** The group and the consumer whose pages are shown. */
  #page = { group: "", consumer: "" };
  #groups: GroupView[] = [];
  /** The entries in the last picture. */
  #shown: { id: StreamId; index: number; title: string }[] = [];
  /** The stream's newest entry when a person last turned to another. */
  #newestThen: StreamId | undefined;
  /** Indexes shift as nodes go, so the chosen entry is remembered by its ID. */
  #pinned: { id: StreamId; index: number } | undefined;
  #reads: { first: StreamId; last: StreamId }[] = [];
  /** The latest pending entries to leave in that way, as shapes. */
  #acknowledged: string[] = [];
  #keepsRoomForWaiters = false;

  /** It may show an idle time. */
  override get isTicking(): boolean {
    return this.#groups.some(({ pendingCount }) => pendingCount > 0);
  }

  /** Also turns to the group and the consumer. */
  attend(changes: StreamChange[]): number | undefined {
    // Of an addition and the trim that comes with it, the addition.
    const change = changes.findLast(({ kind }) => kind === "added") ?? changes.at(-1);
    if (!change) return undefined;
    if ("group" in change) this.#page.group = change.group;
    if ("consumer" in change) this.#page.consumer = change.consumer;
    this.#newestThen = undefined;
    if (change.kind === "trimmed") return change.exact && change.count > 0 ? 0 : undefined;
    const id = "id" in change ? change.id : "cursor" in change ? change.cursor : "last" in change && change.last;
    return id ? (this.#indexOf(id) ?? 0) : undefined;
  }

  follow(change: StreamChange, _: unknown, transfers: Transfers): void {
    const { cues, written } = this.news;
    const { served } = transfers;
    const held = "group" in change && "id" in change ? pendingId(change.group, change.id) : "";
    switch (change.kind) {
      case "added":
        cues.set(entryId(change.id), "tail");
        written.add(entryId(change.id));
        if (change.overflow) this.#note(say("stream-notes-newNode"), change.id);
        break;
      case "deleted":
        if (change.nodeDropped) cues.set(entryId(change.id), "below");
        if (change.nodeDropped) this.#note(say("stream-notes-nodeDropped"));
        else this.#note(say("stream-notes-deleted"), change.id);
        break;
      case "trimmed":
        for (const { id } of this.#shown) if (this.#indexOf(id) === undefined) cues.set(entryId(id), "head");
        if (change.count > 0) this.#note(say("stream-notes-trimmed", { count: change.count, nodes: change.nodes }));
        break;
      case "read":
        if (served) {
          this.#send(change.last, [served], transfers);
          break;
        }
        this.#reads.push(change);
        this.#note(say("stream-notes-read", { entries: change.count }));
        break;
      case "groupCreated":
      case "cursorSet":
        written.add(cursorId(change.group));
        break;
      case "delivered": {
        const consumer = consumerId(change.group, change.consumer);
        const stop = { key: this.context.key, shape: change.pending ? held : consumer, orElse: consumer };
        written.add(held);
        this.#send(change.id, served ? [served, stop] : [stop], transfers);
        break;
      }
      case "redelivered":
      case "claimed":
        written.add(held);
        break;
      case "acknowledged":
        this.#acknowledged = [...this.#acknowledged.slice(-MOST_REMEMBERED), held];
        cues.set(held, "done");
        break;
      case "forgotten":
        cues.set(held, "below");
        break;
    }
  }

  place(view: ValueOf<"stream">, width: number, hasWaiters: boolean): Shape[] {
    const { wasm, key, layOutAgain } = this.context;
    const { group, consumer } = this.#page;
    const stream = streamWindow(this.context, view, group);
    this.#groups = wasm.groups(key, group, consumer, mostPending(width));
    // The room stays, or else the row would fold and unfold with every wait.
    this.#keepsRoomForWaiters ||= hasWaiters;
    const waitersRoom = this.#keepsRoomForWaiters && width >= NARROW ? READERS_ROOM : 0;

    const wanted = [...this.#chosenIn(stream), view.held - 1, ...this.#groups.map(({ passed }) => passed - 1), 0];
    const row = placeRow(stream, wanted, width - waitersRoom);
    this.#shown = row.flatMap((shape) => {
      if (shape.kind !== "entry") return [];
      const { id, deleted } = stream.entry(shape.index);
      return [{ id, index: shape.index, title: deleted ? say("stream-summary-deleted", { id }) : shape.value.text }];
    });
    const groups = placeGroups(this.#groups, {
      stream,
      row,
      width,
      groupCount: view.groupCount,
      attended: group,
      wasAcknowledged: (shape) => this.#acknowledged.includes(shape),
      turnTo: (page) => {
        Object.assign(this.#page, page);
        layOutAgain();
      },
    });
    // An ID can be pending again, after a cursor was set back.
    this.#acknowledged = this.#acknowledged.filter((id) => !groups.some((shape) => shape.id === id));
    return [...row, ...groups];
  }

  clear(): void {
    this.#keepsRoomForWaiters = false;
  }

  override settle(shapes: Shape[], length: number): News {
    for (const { first, last } of this.#reads) {
      const [from = 0, to = 0] = [first, last].map((id) => this.#indexOf(id));
      const read = this.#shown.filter(({ index }) => (index - from) * (index - to) <= 0);
      for (const { id } of read) this.news.written.add(entryId(id));
    }
    return super.settle(shapes, length);
  }

  override forget(): void {
    super.forget();
    this.#reads = [];
  }

  summarise({ length, nodeCount, groupCount }: ValueOf<"stream">): string[] {
    const contents =
      this.#shown.length > 0
        ? [say("stream-summary-contents", { entries: commaList(this.#shown.map(({ title }) => title)) })]
        : [];
    const hasPages =
      groupCount > this.#groups.length || this.#groups.some((group) => group.consumerCount > group.consumers.length);
    return [
      say("stream-summary-stream", { entries: length, nodes: nodeCount }),
      ...contents,
      ...this.#groups.map(summariseGroup),
      ...(hasPages ? [say("stream-summary-pages")] : []),
    ];
  }

  /** The entry that a person chose or typed about, if there is one. A typed one gives way once more is added. */
  #chosenIn(stream: StreamWindow): number[] {
    const [{ selection }, { length }] = [this.context, stream];
    if (length === 0) return [];
    const newest = stream.entry(length - 1).id;
    this.#newestThen ??= newest;
    if (newest !== this.#newestThen) selection.focus = undefined;
    if (this.#pinned && this.#pinned.index === selection.pinned) selection.pinned = this.#indexOf(this.#pinned.id) ?? 0;
    const index = selection.pinned;
    this.#pinned = index === undefined ? undefined : { id: stream.entry(index).id, index };
    const chosen = index ?? selection.focus;
    return chosen === undefined ? [] : [chosen];
  }

  #indexOf(id: StreamId): number | undefined {
    return this.context.wasm.streamIndex(this.context.key, id);
  }

  #note(text: string, about?: StreamId): void {
    const index = about && this.#indexOf(about);
    const node = typeof index === "number" ? this.context.wasm.nodeAt(this.context.key, index) : undefined;
    this.news.note = node ? { text, nodes: [node.id] } : { text };
  }

  #send(id: StreamId, stops: Stop[], transfers: Transfers): void {
    const [entry] = this.context.wasm.streamEntries(this.context.key, this.#indexOf(id) ?? 0, 1, "");
    if (entry?.id !== id) return;
    const value = valuesOf(entry.pairs);
    for (const { outcome } of stops) if (outcome) outcome.value ??= value;
    const shape = entryId(id);
    const route = [{ key: this.context.key, shape }, ...stops.map((stop) => ({ orElse: shape, ...stop }))];
    transfers.copied(value, route);
  }
}
