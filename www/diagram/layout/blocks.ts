// Given which entries to show: the nodes and folds that this takes, how big each is, and the rows that they fill.

import { entries, labelOf } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { Excerpt, NodeView } from "../../wasm/listscope.js";
import type { Chain } from "./chain-window.ts";
import { captionWidth } from "./measure.ts";
import { ENTRY, NODE } from "./metrics.ts";
import { chipWidth, clip } from "./text.ts";

export type Cell =
  | { kind: "entry"; width: number; index: number; value: Excerpt; label: string; caption: string }
  | { kind: "fold"; width: number; index: number; count: number; caption: string };

export type Block =
  | { kind: "node"; width: number; node: NodeView; caption: string; lines: Cell[][] }
  | { kind: "fold"; width: number; index: number; count: number; text: string[] };

export const linesOf = (row: Block[]) => Math.max(...row.map((block) => ("lines" in block ? block.lines.length : 1)));

/** Breaks items into lines of at most `width`. */
function wrap<Item extends { width: number }>(items: Item[], width: number, gap: number): Item[][] {
  const lines: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (item.width > room) {
      lines.push([]);
      room = width;
    }
    lines.at(-1)?.push(item);
    room -= item.width + gap;
  }
  return lines;
}

function foldCells(index: number, count: number): Cell[] {
  if (count === 0) return [];
  const caption = say("diagram-foldedEntries", { count });
  return [{ kind: "fold", width: captionWidth(caption) + 4, index, count, caption }];
}

/** The nodes between two shown ones, if there are any. */
function foldBlocks(before: NodeView | undefined, after: NodeView): Block[] {
  if (!before || after.position === before.position + 1) return [];
  const index = before.firstIndex + before.count;
  const count = after.firstIndex - index;
  const text = [entries(count), say("diagram-foldedNodes", { nodes: after.position - before.position - 1 })];
  return [{ kind: "fold", width: Math.max(...text.map(captionWidth)) + 2 * NODE.padding, index, count, text }];
}

/** Returns a function from ascending indexes to rows. It measures each entry once, however often it is tried. */
export function arranger(list: Chain, width: number): (indexes: number[]) => Block[][] {
  const measured = new Map<number, Cell>();

  function entryCell(index: number): Cell {
    const { value, caption } = list.face(index);
    const label = clip(labelOf(value), ENTRY.maxCells);
    const cell: Cell = {
      kind: "entry",
      width: Math.max(chipWidth(label), captionWidth(caption) + ENTRY.gap),
      index,
      value,
      label,
      caption,
    };
    measured.set(index, cell);
    return cell;
  }

  function nodeBlock(node: NodeView, indexes: number[]): Block {
    const cells: Cell[] = [];
    let next = node.firstIndex;
    for (const index of indexes) {
      cells.push(...foldCells(next, index - next), measured.get(index) ?? entryCell(index));
      next = index + 1;
    }
    cells.push(...foldCells(next, node.firstIndex + node.count - next));

    const lines = wrap(cells, width - 2 * NODE.padding, ENTRY.gap);
    const lineWidths = lines.map((line) => line.reduce((sum, cell) => sum + cell.width + ENTRY.gap, -ENTRY.gap));
    const caption = list.nodeCaption(node);
    const inner = Math.max(captionWidth(caption) + NODE.lens, ...lineWidths);
    return { kind: "node", width: inner + 2 * NODE.padding, node, caption, lines };
  }

  return (indexes) => {
    const nodes = [...new Set(indexes.map((index) => list.node(index)))];
    const indexesIn = (node: NodeView) => indexes.filter((index) => list.node(index) === node);
    const blocks = nodes.flatMap((node, at) => [...foldBlocks(nodes[at - 1], node), nodeBlock(node, indexesIn(node))]);
    return wrap(blocks, width, NODE.gap);
  };
}
