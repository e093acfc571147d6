import { say } from "../../strings/say.ts";
import type { ValueView } from "../../wasm/listscope.js";
import { MARGIN, ONE_ROW } from "../layout/metrics.ts";
import { bottom, type Shape } from "../layout/shapes.ts";
import { collectionRenderer } from "./collection/renderer.ts";
import { listRenderer } from "./list/renderer.ts";
import type { ChangeOf, Renderer, ValueKind, ValueOf } from "./renderer.ts";
import { streamRenderer } from "./stream/renderer.ts";
import { stringRenderer } from "./string.ts";

const RENDERERS: { [Kind in ValueKind]: Renderer<ValueOf<Kind>, ChangeOf<Kind>> } = {
  missing: {
    describe: (_, waiterCount) => ({
      facts: say("diagram-missing"),
      brief: say("diagram-overview-awaited", { count: waiterCount }),
    }),
  },
  string: stringRenderer,
  list: listRenderer,
  stream: streamRenderer,
  hash: collectionRenderer,
  set: collectionRenderer,
  zset: collectionRenderer,
};

/** Give it only values and changes of this same kind. */
export const rendererOf = (kind: ValueKind): Renderer => RENDERERS[kind];

export const extentOf = (value: ValueView) => rendererOf(value.kind).zoom?.extentOf(value);

/** The height of a picture with these shapes. All but a table have room for a row of nodes, even while empty. */
export const heightOf = (shapes: Shape[], kind: ValueKind) =>
  Math.max(rendererOf(kind).zoom?.isTable ? 0 : ONE_ROW, ...shapes.map(bottom)) + MARGIN.bottom;

export const valueStyles = Object.values(RENDERERS)
  .map(({ styles }) => styles)
  .join("");
