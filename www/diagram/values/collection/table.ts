// Lays one page of members out as a table, which runs on in further columns.

import { nothing, svg } from "lit";
import { labelOf, number } from "../../../strings/format.ts";
import type { MemberView, NodeView } from "../../../wasm/listscope.js";
import { captionWidth } from "../../layout/measure.ts";
import { MARGIN, NODE } from "../../layout/metrics.ts";
import { type Box, type EntryShape, nodeShapeId, type Shape, typeOf } from "../../layout/shapes.ts";
import { cellsIn, chipWidth, clip } from "../../layout/text.ts";
import { captionOf, rowText } from "./captions.ts";
import type { Collection } from "./renderer.ts";

const ROW = { height: 24, step: 28 };
const COLUMN_GAP = 14;
/** A page has as many columns as fit at this width. */
const LEAST_WIDTH = { hash: 230, set: 100, zset: 250 };
const LONGEST_TEXT = 40;

const ROWS = { most: 5, wide: 3 };

const rowsAt = (width: number) => (width < 3 * LEAST_WIDTH.zset ? ROWS.most : ROWS.wide);
const roomAt = (width: number) => width - 2 * NODE.padding + COLUMN_GAP;

const columnsAt = ({ kind }: Collection, width: number) => Math.max(1, Math.floor(roomAt(width) / LEAST_WIDTH[kind]));

export const pageSize = (collection: Collection, width: number) => rowsAt(width) * columnsAt(collection, width);

/** The least width at which one page holds every member. */
export const widthForAll = ({ kind, length }: Collection) =>
  length <= ROWS.most ? 0 : Math.ceil(length / ROWS.most) * LEAST_WIDTH[kind] + 2 * NODE.padding - COLUMN_GAP;

/** A row goes by its name, so that it can be seen to move. */
export const rowId = ({ name }: Pick<MemberView, "name">) => `member-${name.length}-${name.text}${name.label ?? ""}`;

/** The zoom knows only nodes, so the whole table counts as one. */
function asNode({ length, size = 0, limit }: Collection): NodeView {
  const fullness = Math.min(1, length / (limit ?? length));
  return { id: 0, position: 0, firstIndex: 0, count: length, size, fullness, plain: false, compressedSize: undefined };
}

/** The widths of a column's three parts. Where it is cramped, names and values share the room. */
function measure(members: MemberView[], rank: number, room: number) {
  const widest = (texts: string[]) => Math.max(0, ...texts.map((text) => chipWidth(clip(text, LONGEST_TEXT))));
  const names = widest(members.map(({ name }) => labelOf(name)));
  const values = widest(members.flatMap(({ value }) => (value ? labelOf(value) : [])));
  const shared = Math.max(0, room - rank);
  const name = Math.min(names, Math.max(shared / 2, shared - values));
  return { rank, name, value: Math.min(values, shared - name) };
}

function drawRow(
  { name, value }: MemberView,
  { label, caption, variant }: EntryShape,
  rank: string,
  { width, height }: Box,
) {
  return svg`
    <title>${rowText(name.text, value?.text)}</title>
    ${rank ? svg`<text class="rank" x="-6" y=${height / 2}>${rank}</text>` : nothing}
    <rect class="chip" width=${width} height=${height} rx=${variant === "integer" ? height / 2 : 6} />
    <text class="value" x=${width / 2} y=${height / 2}>${label}</text>
    ${value ? svg`<text class="attribute" x=${width + 9} y=${height / 2}>${caption}</text>` : nothing}`;
}

/** `members` start at the index `first`. */
export function placeTable(collection: Collection, members: MemberView[], first: number, width: number): Shape[] {
  // Names alone read well side by side. With values, they read better one under the other.
  const runsAcross = collection.kind === "set";
  const columns = runsAcross
    ? Math.min(members.length, columnsAt(collection, width))
    : Math.ceil(members.length / rowsAt(width));
  const rows = Math.ceil(members.length / columns);
  // Without its mark, a rank would pass for the score of the row to its left.
  const rankOf = (index: number) => (collection.kind === "zset" ? `#${number(index)}` : "");
  const rankWidth = collection.kind === "zset" ? captionWidth(rankOf(first + members.length - 1)) + 8 : 0;
  const parts = measure(members, rankWidth, roomAt(width) / columns - COLUMN_GAP);
  const step = parts.rank + parts.name + parts.value + COLUMN_GAP;
  const node = asNode(collection);
  const isPacked = collection.size !== undefined;

  const entries = members.map((member, at) => {
    // Long names are cut, and then two may look alike.
    const isTwin = members.slice(0, at).some((other) => rowId(other) === rowId(member));
    const column = runsAcross ? at % columns : Math.floor(at / rows);
    const row = runsAcross ? Math.floor(at / columns) : at % rows;
    const entry: EntryShape = {
      kind: "entry",
      id: rowId(member) + (isTwin ? `\n${at}` : ""),
      variant: isPacked ? typeOf(member.name) : "string",
      index: first + at,
      node,
      value: member.name,
      label: clip(labelOf(member.name), cellsIn(parts.name)),
      caption: member.value ? clip(labelOf(member.value), cellsIn(parts.value)) : "",
      x: NODE.padding + column * step + parts.rank,
      y: MARGIN.slim + NODE.header + row * ROW.step,
      width: parts.name,
      height: ROW.height,
      draw: (box) => drawRow(member, entry, rankOf(first + at), box),
    };
    return entry;
  });

  const caption = captionOf(collection);
  const box = {
    x: 0,
    y: MARGIN.slim,
    width: Math.max(columns * step - COLUMN_GAP, captionWidth(caption) + NODE.lens) + 2 * NODE.padding,
    height: NODE.header + rows * ROW.step + (isPacked ? NODE.footer + 3 : 5),
  };
  const variant = isPacked ? "packed" : "table";
  return [{ kind: "node", id: nodeShapeId(node.id), variant, node, caption, ...box }, ...entries];
}
