// The room that a key's card asks for.

import type { KeyView, ValueView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import { MARGIN, NARROW, ONE_ROW, SLOT_WIDTH, WAITER } from "../layout/metrics.ts";
import { right } from "../layout/shapes.ts";
import { extentOf, heightOf, rendererOf } from "../values/renderers.ts";
import type { Size, Wish } from "./arrangement.ts";

/** A heading, and a note under a node, need this much. */
const LEAST_WIDTH = 250;
/** Less than half of a phone's column of text. */
const LEAST_NARROW_WIDTH = 130;
/** A busy value gets this much whatever it holds, and folds into it. */
const BUSY_WIDTH = 312;
/** On a phone, two pictures of this width stand side by side. */
const HALF_A_PHONE = 145;
/** More waiters than this are drawn small. */
const WIDE_WAITERS = 3;
/** A picture gives room back only once it needs less than this part of it. */
const SHRINKS_BELOW = 0.7;

const HEADING_HEIGHT = 60;
const TEXT_WISH: Wish = { width: 150, height: 30, fixedHeight: HEADING_HEIGHT + 14, stretches: false };

/** Lays the value out in the `widest` room that it could get, and sees how much of that it takes. */
function naturalSize(value: ValueView, waiterCount: number, context: CardContext, widest: number): Size {
  const { createScene, leastWidth, readersGetCopies } = rendererOf(value.kind);
  const placeIn = (width: number) => createScene?.({ ...context, selection: {} }).place(value, width, false) ?? [];
  // A stream's groups are parts, which take whatever width there is.
  const shapes = placeIn(widest).filter(({ kind }) => kind !== "part");
  const isFolded = shapes.filter(({ kind }) => kind === "entry").length < (extentOf(value)?.length ?? 0);
  const waiter = widest < NARROW ? WAITER.compactWidth + WAITER.compactGap : WAITER.width + WAITER.gap;
  const queue = Math.min(waiterCount, WIDE_WAITERS) * waiter;
  const own = Math.ceil(Math.max(SLOT_WIDTH, ...shapes.map(right))) + 1;
  // Only a stream has entries and waiters at one time.
  const taken = isFolded ? widest : Math.max(own, (readersGetCopies ? own : SLOT_WIDTH + 1) + queue);
  const least = widest < NARROW ? LEAST_NARROW_WIDTH : LEAST_WIDTH;
  const width = Math.min(widest, Math.max(least, taken, leastWidth?.(value, false) ?? 0));
  return { width, height: heightOf(leastWidth ? placeIn(width) : shapes, value.kind) };
}

/** What a card shows, beside its value. */
interface Showing {
  hasPicture: boolean;
  /** As it was last laid out, or else 0. */
  pictureHeight: number;
  /** Of the levels around the picture. */
  zoomHeight: number;
  isZoomedIn: boolean;
  /** A group has a long heading. */
  isGroup: boolean;
}

/** One card's wish. It changes as seldom as it can, since other cards move with it. */
export class CardSize {
  /** The same object for as long as nothing changes. */
  wish = TEXT_WISH;
  readonly #context: CardContext;
  #picture: Size = { width: 0, height: ONE_ROW + MARGIN.bottom };
  /** Clients that have waited here are likely to come back. */
  #mostWaiters = 0;
  /** What the picture was last measured for. */
  #measured = "";

  constructor(context: CardContext) {
    this.#context = context;
  }

  /** The picture may have changed where the key's view does not tell. */
  expire(): void {
    this.#measured = "";
  }

  /** A picture could be as wide as `widest`. */
  update({ value, waiterCount }: KeyView, widest: number, showing: Showing): void {
    const { isBusy } = this.#context;
    this.#mostWaiters = Math.max(this.#mostWaiters, waiterCount);
    const inputs = JSON.stringify([value, this.#mostWaiters, widest]);
    if (inputs !== this.#measured) this.#picture = this.#measure(value, widest);
    this.#measured = inputs;

    const withPicture: Wish = {
      width: this.#picture.width,
      height: (isBusy && showing.pictureHeight) || this.#picture.height,
      fixedHeight: HEADING_HEIGHT + showing.zoomHeight,
      stretches: true,
      takesWholeRow: showing.isZoomedIn,
    };
    const withText = { ...TEXT_WISH, takesWholeRow: showing.isZoomedIn, ...(showing.isGroup && { width: BUSY_WIDTH }) };
    const wish = { ...(showing.hasPicture ? withPicture : withText), isBusy };
    if (JSON.stringify(wish) !== JSON.stringify(this.wish)) this.wish = wish;
  }

  #measure(value: ValueView, widest: number): Size {
    const before = { ...this.#picture, width: Math.min(widest, this.#picture.width) };
    const measure = () => naturalSize(value, this.#mostWaiters, this.#context, widest);
    if (this.#context.isBusy) {
      // It keeps half a phone only until it first outgrows that.
      if (widest < NARROW && before.width <= HALF_A_PHONE && measure().width <= HALF_A_PHONE)
        return { ...before, width: HALF_A_PHONE };
      const least = Math.max(BUSY_WIDTH, rendererOf(value.kind).leastWidth?.(value, true) ?? 0);
      return { ...before, width: Math.max(before.width, Math.min(widest, least)) };
    }
    const natural = measure();
    // The last entries of a key that has vanished are still on their way out.
    const keepsWidth = value.kind === "missing" || natural.width > Math.max(HALF_A_PHONE, SHRINKS_BELOW * before.width);
    const height = value.kind === "missing" ? Math.max(before.height, natural.height) : natural.height;
    return { width: Math.max(natural.width, keepsWidth ? before.width : 0), height };
  }
}
