// A stream's entries, in one row, so that each group's cursor can stand under them.

import { say } from "../../../strings/say.ts";
import { arranger } from "../../layout/blocks.ts";
import { endLabels, placeChain } from "../../layout/chain.ts";
import { growAround } from "../../layout/fold.ts";
import { captionWidth } from "../../layout/measure.ts";
import { placeSlot } from "../../layout/queue.ts";
import { right, type Shape } from "../../layout/shapes.ts";
import { entryId } from "./ids.ts";
import type { StreamWindow } from "./window.ts";

const LABEL_GAP = 12;

/** `wanted` are the indexes to show, the most wanted first. */
export function placeRow(stream: StreamWindow, wanted: number[], width: number): Shape[] {
  const { length } = stream;
  if (length === 0) return [placeSlot(say("stream-empty"))];
  const anchors = wanted.map((index) => Math.max(0, Math.min(index, length - 1)));
  const rows = growAround(stream, arranger(stream, width), anchors.slice(0, 1), anchors, 1);

  // A radix tree finds the nodes, so they have no links to one another.
  const shapes = placeChain(rows, (index) => entryId(stream.entry(index).id)).flatMap((shape): Shape[] => {
    if (shape.kind === "link" || shape.kind === "label") return [];
    if (shape.kind !== "entry") return [shape];
    const { id, pairs, deleted } = stream.entry(shape.index);
    const value = { ...shape.value, text: [id, ...pairs.map(({ text }) => text)].join(" ") };
    return [{ ...shape, variant: deleted ? "deleted" : shape.variant, value }];
  });
  const nodes = shapes.filter((shape) => shape.kind === "node");
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (!first || !last) return shapes;
  const oldest = say("stream-oldest", { count: first.node.firstIndex });
  const newest = say("stream-newest", { count: length - last.node.firstIndex - last.node.count });
  const end = Math.max(right(last), captionWidth(oldest + newest) + 2 * LABEL_GAP);
  // A row this short needs no directions, unless it leaves something out.
  if (end > right(last) && first.node.count === length) return shapes;
  return [...shapes, ...endLabels(first, { ...last, width: end - last.x }, [oldest, newest])];
}

/** Where in the row the first `passed` entries end. */
export function boundaryOf(passed: number, row: Shape[]): number {
  const cells = row
    .filter((shape) => shape.kind === "entry" || shape.kind === "fold")
    .sort((a, b) => a.index - b.index);
  const before = cells.findLast(({ index }) => index < passed);
  if (!before) return 7;
  const isWithin = before.kind === "fold" && passed < before.index + before.count;
  return isWithin ? before.x + before.width / 2 : right(before) + 2;
}
