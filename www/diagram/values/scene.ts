import type { Action, ValueView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import { type News, noNews } from "../follow/news.ts";
import type { Transfers } from "../follow/transfers.ts";
import type { Shape } from "../layout/shapes.ts";
import type { ValueEvent } from "./renderer.ts";

/** One value's shapes. It follows the value's changes, so that the next picture can be told as a move from the last. */
export abstract class Scene<Value = ValueView, Change = ValueEvent["change"]> {
  protected readonly context: CardContext;
  protected news = noNews();

  constructor(context: CardContext) {
    this.context = context;
  }

  /** Whether it shows a time that runs on by itself. */
  get isTicking(): boolean {
    return false;
  }

  /** Notes a change in `news`, and tells `transfers` of any element that comes or goes. */
  abstract follow(change: Change, action: Action, transfers: Transfers): void;

  /** Turns to what a typed command changed, and tells the index at which it worked. */
  abstract attend(changes: Change[], action: Action): number | undefined;

  abstract place(value: Value, width: number, hasWaiters: boolean): Shape[];

  /** The shapes that `place` gave, in words. */
  abstract summarise(value: Value, shapes: Shape[]): string[];

  /** The key was deleted or replaced. */
  abstract clear(): void;

  /** The key is new. It may have come with its entries, as from RENAME or COPY, and then no change tells of them. */
  create(): void {
    this.clear();
  }

  /** The id that the entry at this index will have, if entries fly over when their key is renamed. */
  idAt(_index: number): string | undefined {
    return undefined;
  }

  /** Says something about the whole value in the next picture. */
  remark(text: string): void {
    this.news.note = { text };
  }

  /** Hands over what has happened since the last picture. The new one has these shapes, of so many entries in all. */
  settle(_shapes: Shape[], _length: number): News {
    const { news } = this;
    this.forget();
    return news;
  }

  forget(): void {
    this.news = noNews();
  }
}
