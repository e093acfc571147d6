// What ties a picture to the zoom levels around it: the strip above, and the open node's bytes below.

import { MARGIN, STRIP, ZOOM_GAP } from "../layout/metrics.ts";
import { bottom, type NodeShape, right } from "../layout/shapes.ts";
import type { Pose } from "../motion/pose.ts";
import { drawFunnel } from "./funnel.ts";

/** Shown nodes that follow one another in the list, by position. */
export function runsOf<Item extends { shape: NodeShape }>(nodes: Item[]): [Item, Item][] {
  const runs: [Item, Item][] = [];
  for (const item of nodes.toSorted((a, b) => a.shape.node.position - b.shape.node.position)) {
    const run = runs.at(-1);
    if (run && run[1].shape.node.position + 1 === item.shape.node.position) run[1] = item;
    else runs.push([item, item]);
  }
  return runs;
}

/** Where the nodes from one position to another lie on the strip. */
export function onStrip(first: number, last: number, nodeCount: number, stripWidth: number) {
  const width = Math.max(STRIP.leastWindow, ((last - first + 1) / nodeCount) * stripWidth);
  const centre = ((first + last + 1) / 2 / nodeCount) * stripWidth;
  return { x: Math.max(0, Math.min(centre - width / 2, stripWidth - width)), width };
}

export function drawStripLenses(
  nodes: { shape: NodeShape; pose: Pose }[],
  nodeCount: number,
  width: number,
  scale: number,
) {
  return runsOf(nodes.filter(({ shape }) => shape.y === MARGIN.top)).map(([first, last]) => {
    const top = onStrip(first.shape.node.position, last.shape.node.position, nodeCount, width);
    const foot = { x: first.pose.x, y: first.pose.y + 8, width: right(last.pose) - first.pose.x };
    return drawFunnel({ ...top, y: -ZOOM_GAP / scale }, foot);
  });
}

export function drawNodeLens(node: Pose, width: number, height: number, scale: number) {
  return drawFunnel({ ...node, y: bottom(node) - 8 }, { x: 0, y: height + (ZOOM_GAP + 10) / scale, width });
}
