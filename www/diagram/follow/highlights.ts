// What a picture points out for a moment after a change.

import { nodeShapeId, type Shape } from "../layout/shapes.ts";
import type { News, Note } from "./news.ts";

/** A shape that was just written, or an entry whose element is still in the air. */
export type Emphasis = "fresh" | "awaited";

const FRESH_MS = 1100;
const NOTE_MS = 4000;
/** A note goes sooner once the list has changed again, because it may no longer fit what it brackets. */
const OVERTAKEN_NOTE_MS = 1500;

export class Highlights {
  note: Note | undefined;
  #noteSince = 0;
  #noteUntil = 0;
  #fresh = new Set<string>();
  #freshUntil = 0;
  /** When each entry's element lands, by id. */
  readonly #awaited = new Map<string, number>();

  /** When the highlights change next with no news from the engine. */
  get deadlines(): number[] {
    return [this.#noteUntil, this.#freshUntil, ...this.#awaited.values()];
  }

  expect(id: string, at: number): void {
    this.#awaited.set(id, at);
  }

  /** Ends what the last change pointed out, before its time. */
  dim(): void {
    this.#fresh.clear();
  }

  /** When the last element that only passes through the key, and so is not among `shapes`, has come in. */
  passingArrivesAt(shapes: Shape[]): number {
    const passing = [...this.#awaited].filter(([id]) => !shapes.some((shape) => shape.id === id));
    return Math.max(0, ...passing.map(([, at]) => at));
  }

  update({ cues, written, note }: News, now: number): void {
    for (const [id, at] of this.#awaited) if (at <= now) this.#awaited.delete(id);

    if (written.size > 0) {
      this.#fresh = written;
      this.#freshUntil = Math.max(now, ...this.#awaited.values()) + FRESH_MS;
    }
    if (now >= this.#freshUntil) this.#fresh.clear();

    if (note) {
      this.note = note;
      this.#noteSince = now;
      this.#noteUntil = now + NOTE_MS;
    } else if (cues.size > 0) {
      this.#noteUntil = this.#noteSince + OVERTAKEN_NOTE_MS;
    }
    if (now >= this.#noteUntil) this.note = undefined;
  }

  emphasisOf(id: string): Emphasis | undefined {
    if (this.#awaited.has(id)) return "awaited";
    const isNoted = this.note?.nodes?.some((node) => nodeShapeId(node) === id);
    return isNoted || this.#fresh.has(id) ? "fresh" : undefined;
  }
}
