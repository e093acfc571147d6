import { render } from "lit";
import type { Frame } from "../wasm/listscope.js";
import { drawBranched, drawReset, type LogLineOf } from "./lines.ts";

type UndoableLine = LogLineOf<"reset" | "branched">;

/**
 * The log's resets and branches, for as long as they can be undone. One reset is pinned, so that no paste scrolls it away:
 * the latest, or of a paste with several titles the first, since that one dropped the reader's own work.
 */
export class ResetLines {
  readonly #undo: (id: number) => void;
  readonly #undoable = new Map<HTMLElement, UndoableLine>();
  #pinned: HTMLElement | undefined;
  #pasteHasReset = false;

  constructor(undo: (id: number) => void) {
    this.#undo = undo;
  }

  add(line: UndoableLine, entry: HTMLElement): void {
    if (line.undo !== undefined) this.#undoable.set(entry, line);
    this.#draw(entry, line);
    if (line.kind === "branched") return;
    if (line.title === undefined || !this.#pasteHasReset) this.#pin(line.restored === undefined ? entry : undefined);
    this.#pasteHasReset = line.title !== undefined;
  }

  offersUndo(entry: HTMLElement): boolean {
    return this.#undoable.has(entry);
  }

  update({ undoable, playing }: Frame): void {
    if (playing === undefined) this.#pasteHasReset = false;
    for (const [entry, line] of this.#undoable) {
      if (undoable.some((id) => id === line.undo)) continue;
      this.#undoable.delete(entry);
      this.#draw(entry, line);
    }
  }

  clear(): void {
    this.#undoable.clear();
    this.#pinned = undefined;
  }

  #pin(entry: HTMLElement | undefined): void {
    const previous = this.#pinned;
    this.#pinned = entry;
    for (const [each, line] of this.#undoable) {
      if (each === previous || each === entry) this.#draw(each, line);
    }
  }

  #draw(entry: HTMLElement, line: UndoableLine): void {
    const id = this.#undoable.get(entry)?.undo;
    const isPinned = id !== undefined && entry === this.#pinned;
    entry.toggleAttribute("data-pinned", isPinned);
    const undo = id === undefined ? undefined : () => this.#undo(id);
    const unpin = isPinned ? () => this.#pin(undefined) : undefined;
    render(line.kind === "reset" ? drawReset(line, undo, unpin) : drawBranched(undo), entry);
  }
}
