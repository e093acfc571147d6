// The room that a key's card asks for.

import type { KeyView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import { MARGIN, ONE_ROW, SLOT_WIDTH, WAITER } from "../layout/metrics.ts";
import { right } from "../layout/shapes.ts";
import { extentOf, heightOf, rendererOf } from "../values/renderers.ts";
import type { Size } from "./arrangement.ts";

/** A heading, and a note under a node, need this much. */
const LEAST_WIDTH = 250;
/** A busy value gets this much whatever it holds, and folds into it. */
const BUSY_WIDTH = 320;
/** More waiters than this are drawn small. */
const WIDE_WAITERS = 3;
/** A picture gives room back only once it needs less than this part of it. */
const SHRINKS_BELOW = 0.7;

export const LEAST_PICTURE: Size = { width: LEAST_WIDTH, height: ONE_ROW + MARGIN.bottom };

/** Lays the value out in the `widest` room that it could get, and sees how much of that it takes. */
function naturalSize({ value, waiterCount }: KeyView, context: CardContext, widest: number): Size {
  const { createScene, leastWidth } = rendererOf(value.kind);
  const placeIn = (width: number) => createScene?.({ ...context, selection: {} }).place(value, width, false) ?? [];
  // A stream's groups are parts, which take whatever width there is.
  const shapes = placeIn(widest).filter(({ kind }) => kind !== "part");
  const isFolded = shapes.filter(({ kind }) => kind === "entry").length < (extentOf(value)?.length ?? 0);
  const queue = Math.min(waiterCount, WIDE_WAITERS) * (WAITER.width + WAITER.gap);
  const taken = isFolded ? widest : Math.ceil(Math.max(SLOT_WIDTH, ...shapes.map(right))) + queue + 1;
  const width = Math.min(widest, Math.max(LEAST_WIDTH, taken, leastWidth?.(value, false) ?? 0));
  return { width, height: heightOf(leastWidth ? placeIn(width) : shapes, value.kind) };
}

/** The size to ask for in place of `before`. It changes as seldom as it can, since other cards move with it. */
export function pictureSize(view: KeyView, context: CardContext, widest: number, before: Size): Size {
  const { value, waiterCount } = view;
  if (context.isBusy) {
    const wanted = Math.max(before.width, BUSY_WIDTH, rendererOf(value.kind).leastWidth?.(value, true) ?? 0);
    return { width: Math.min(widest, wanted), height: before.height };
  }
  if (value.kind === "missing" && waiterCount === 0) return before;
  const { width, height } = naturalSize(view, context, widest);
  const keepsWidth = width < before.width && width > SHRINKS_BELOW * before.width;
  return { width: keepsWidth ? Math.min(widest, before.width) : width, height };
}
