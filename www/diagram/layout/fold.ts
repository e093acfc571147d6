// Chooses which entries to show: both ends and the focus, then their neighbours for as long as there is room.

import { arranger, type Block, linesOf } from "./blocks.ts";
import type { Chain } from "./chain-window.ts";
import { NARROW } from "./metrics.ts";

/** A longer list cannot fit on any screen, so it is not read to find that out. */
const LONGEST_UNFOLDED = 100;
/** A node of up to this many entries is shown whole or not at all. */
const SMALL_NODE = 8;

const range = (from: number, count: number) => Array.from({ length: count }, (_, offset) => from + offset);
const linesUsed = (rows: Block[][]) => rows.reduce((sum, row) => sum + linesOf(row), 0);

function lineBudget({ length, nodeCount }: Chain, width: number): number {
  // A row of nodes is twice as tall as a line of entries, and a phone has room for two.
  if (width < NARROW) return nodeCount > 1 ? 2 : 4;
  // A chain of big nodes is mostly folds, and reads better as one row than as a few more entries.
  const hasBigNodes = nodeCount > 1 && length / nodeCount > 2 * SMALL_NODE;
  return hasBigNodes ? 1 : 2;
}

/** A list that `isBusy` keeps to one line where it can, so that its card does not grow and shrink with it. */
export function foldToFit(list: Chain, width: number, focus: number | undefined, isBusy: boolean): Block[][] {
  const { length } = list;
  const arrange = arranger(list, width);
  const budget = isBusy ? 1 : lineBudget(list, width);

  if (length <= LONGEST_UNFOLDED) {
    const whole = arrange(range(0, length));
    if (linesUsed(whole) <= budget) return whole;
  }

  const anchors = focus !== undefined && focus < length ? [focus, 0, length - 1] : [0, length - 1];
  return growAround(list, arrange, anchors, anchors, budget);
}

/** Shows the `required` indexes whatever it takes. Then the `anchors` and their neighbours, within so many `lines`. */
export function growAround(
  list: Chain,
  arrange: (indexes: number[]) => Block[][],
  required: number[],
  anchors: number[],
  lines: number,
): Block[][] {
  const { length } = list;
  let shown: number[] = [];
  const including = (indexes: number[]) => [...new Set([...shown, ...indexes])].sort((a, b) => a - b);
  shown = including(required);
  const budget = Math.max(lines, linesUsed(arrange(shown)));

  function tryToShow(indexes: number[]): boolean {
    const wider = including(indexes);
    const fits = linesUsed(arrange(wider)) <= budget;
    if (fits) shown = wider;
    return fits;
  }

  function tryToReach(index: number): boolean {
    if (index < 0 || index >= length) return false;
    const { firstIndex, count } = list.node(index);
    if (count <= SMALL_NODE && tryToShow(range(firstIndex, count))) return true;
    const isOpen = shown.some((other) => other >= firstIndex && other < firstIndex + count);
    return (isOpen || count > SMALL_NODE) && tryToShow([index]);
  }

  // The anchors take turns to grow, so that none of them starves the others.
  let fronts = anchors.flatMap((index) => [-1, 1].map((step) => ({ index, step })));
  for (const index of anchors) if (!tryToReach(index)) tryToShow([index]);
  while (fronts.length > 0) {
    fronts = fronts.filter((front) => {
      while (shown.includes(front.index)) front.index += front.step;
      return tryToReach(front.index);
    });
  }
  return arrange(shown);
}
