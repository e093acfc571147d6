// Puts rows of blocks in their places, and links and labels them.

import { say } from "../../strings/say.ts";
import type { Note } from "../follow/news.ts";
import { type Block, linesOf } from "./blocks.ts";
import { captionWidth } from "./measure.ts";
import { AXIS, ENTRY, MARGIN, NODE, nodeHeight } from "./metrics.ts";
import {
  type Box,
  bottom,
  type FoldShape,
  linkAcross,
  type NodeShape,
  nodeShapeId,
  right,
  type Shape,
  typeOf,
} from "./shapes.ts";

type BlockShape = NodeShape | FoldShape;
type EntryIds = (index: number) => string;

/** How far from a block's corner a link to another row is attached. */
const WRAP_INSET = 14;

function placeCells(block: Block & { kind: "node" }, origin: Box, entryId: EntryIds): Shape[] {
  const { node } = block;
  let folds = 0;
  return block.lines.flatMap((line, lineNumber) => {
    const y = origin.y + NODE.header + lineNumber * ENTRY.lineHeight;
    let x = origin.x + NODE.padding;
    return line.map((cell): Shape => {
      const box = { x, y, width: cell.width, height: ENTRY.height };
      x += cell.width + ENTRY.gap;
      if (cell.kind === "entry")
        return { ...cell, ...box, id: entryId(cell.index), node, variant: node.plain ? "plain" : typeOf(cell.value) };
      const id = `fold-${node.id}-${folds++}`;
      return {
        kind: "fold",
        variant: "within",
        ...box,
        id,
        index: cell.index,
        count: cell.count,
        lines: [cell.caption],
      };
    });
  });
}

function link(from: BlockShape, to: BlockShape): Shape {
  if (from.y === to.y) return linkAcross(from, to, "both", from.y + AXIS);
  const [x, y] = [right(from) - WRAP_INSET, bottom(from)];
  return { kind: "link", id: `wraps-${to.id}`, variant: "wraps", x, y, width: to.x + WRAP_INSET - x, height: to.y - y };
}

function headAndTail(tail: Box): [string, string] {
  // A row's first block may have a link coming in at its left corner, and a lone block carries both labels.
  const isCramped =
    tail.x === 0 && tail.width < captionWidth(say("diagram-head") + say("diagram-tail")) + 2 * WRAP_INSET;
  return isCramped ? [say("diagram-headShort"), say("diagram-tailShort")] : [say("diagram-head"), say("diagram-tail")];
}

export function endLabels(head: Box, tail: Box, [headText, tailText] = headAndTail(tail)): Shape[] {
  const point = { width: 0, height: 0 };
  return [
    { kind: "label", id: "head", text: headText, anchor: "start", x: head.x + 2, y: head.y, ...point },
    { kind: "label", id: "tail", text: tailText, anchor: "end", x: right(tail) - 2, y: tail.y, ...point },
  ];
}

export function placeChain(rows: Block[][], entryId: EntryIds): Shape[] {
  const chain: BlockShape[] = [];
  const cells: Shape[] = [];
  let y = MARGIN.top;
  let folds = 0;
  for (const row of rows) {
    let x = 0;
    for (const block of row) {
      const box = { x, y, width: block.width, height: nodeHeight(linesOf([block])) };
      if (block.kind === "node") {
        const { node, caption } = block;
        const about = { variant: node.plain ? "plain" : "packed", index: node.position, count: node.count };
        chain.push({ kind: "node", ...box, ...about, id: nodeShapeId(node.id), node, caption });
        cells.push(...placeCells(block, box, entryId));
      } else {
        const { index, count, text } = block;
        chain.push({ kind: "fold", variant: "nodes", ...box, id: `fold-${folds++}`, index, count, lines: text });
      }
      x += block.width + NODE.gap;
    }
    y += nodeHeight(linesOf(row)) + NODE.rowGap;
  }

  const links = chain.flatMap((block, at) => {
    const previous = chain[at - 1];
    return previous ? [link(previous, block)] : [];
  });
  const [head, tail] = [chain[0], chain.at(-1)];
  return [...chain, ...cells, ...links, ...(head && tail ? endLabels(head, tail) : [])];
}

/** Brackets the note's nodes, or those in the last row where they span several. Nothing if none is shown. */
export function placeNote(note: Note, shapes: Shape[], width: number): Shape[] {
  const nodes = shapes.filter((shape) => shape.kind === "node" && (note.nodes?.includes(shape.node.id) ?? true));
  const last = nodes.at(-1);
  const first = nodes.find((node) => node.y === last?.y);
  if (!first || !last) return [];

  const centre = (first.x + right(last)) / 2;
  const reach = captionWidth(note.text) / 2;
  const shift = Math.max(reach, Math.min(centre, width - reach)) - centre;
  const box = { x: first.x, y: bottom(last), width: right(last) - first.x, height: 0 };
  return [{ kind: "note", id: `note-${note.text}`, text: note.text, shift, ...box }];
}
