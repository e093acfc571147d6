// Where each card stands, and how large all the pictures are drawn. It is arithmetic only.

import { sum } from "../../ui/sum.ts";

export interface Size {
  width: number;
  height: number;
}

/** The room that a card asks for. Its size is that of its picture, at a scale of 1. */
export interface Wish extends Size {
  /** The height of what does not scale, such as its heading. */
  fixedHeight: number;
  /** Whether it is the better for any room that is left over. */
  stretches: boolean;
  takesWholeRow?: boolean;
  /** Programs or simulated clients keep changing it. */
  isBusy?: boolean;
}

export interface Cell<Card> {
  card: Card;
  /** In columns. */
  span: number;
}

export interface Arrangement<Card> {
  scale: number;
  rows: Cell<Card>[][];
}

// These go with board.css and cards.css.
const COLUMNS = 12;
const GAP = 12;
/** A card's borders and padding, on both sides together. */
export const paddingAt = (roomWidth: number) => (roomWidth < 600 ? 26 : 34);

/** Few widths and few scales, so that edges line up and a small change moves nothing. */
const SPANS = [2, 3, 4, 5, 6, 7, 8, COLUMNS];
/** Each with the narrowest room in which it does not look bloated. */
const SCALES = [
  { scale: 2.25, leastWidth: 1200 },
  { scale: 1.75, leastWidth: 800 },
  { scale: 1.5, leastWidth: 600 },
  { scale: 1.3, leastWidth: 0 },
  { scale: 1.15, leastWidth: 0 },
  { scale: 1, leastWidth: 0 },
  { scale: 0.9, leastWidth: 0 },
];
/** Any smaller, and a picture's small print could not be read. A phone is held closer. */
const leastScaleAt = (roomWidth: number) => (roomWidth < 600 ? 0.8 : 0.85);

const spanOf = (cells: Cell<unknown>[]) => sum(cells.map(({ span }) => span));

export const widthOfSpan = (span: number, roomWidth: number) => (span * (roomWidth + GAP)) / COLUMNS - GAP;

/** Each group goes into the first row that has room for it, so a later card never moves an earlier one. */
function fillRows<Card extends { wish: Wish }>(groups: Card[][], width: number, scale: number): Cell<Card>[][] {
  const cellOf = (card: Card) => {
    const needed = card.wish.takesWholeRow ? Infinity : card.wish.width * scale + paddingAt(width);
    return { card, span: SPANS.find((span) => widthOfSpan(span, width) >= needed) ?? COLUMNS };
  };
  const rows: Cell<Card>[][] = [];
  for (const cells of groups.map((group) => group.map(cellOf))) {
    let row = rows.find((row) => spanOf(row) + spanOf(cells) <= COLUMNS);
    for (const cell of cells) {
      // A group that is too wide for one row runs on in the next.
      if (!row || spanOf(row) + cell.span > COLUMNS) {
        row = [];
        rows.push(row);
      }
      row.push(cell);
    }
  }
  return rows;
}

/** Hands out a row's spare columns, each to the narrowest card that can use it. Small cards grow to half a row at most. */
function stretch(row: Cell<{ wish: Wish }>[], isOnlyRow: boolean): void {
  const stretching = row.filter(({ card }) => card.wish.stretches);
  const [takers, mostSpan] = stretching.length > 0 ? [stretching, COLUMNS] : [row, isOnlyRow ? COLUMNS : COLUMNS / 2];
  while (spanOf(row) < COLUMNS) {
    const narrowest = takers.reduce((narrowest, cell) => (cell.span < narrowest.span ? cell : narrowest));
    if (narrowest.span >= mostSpan) return;
    narrowest.span += 1;
  }
}

/** Takes the largest scale, up to `mostScale`, at which everything is in sight. The cards of a group are neighbours. */
export function arrange<Card extends { wish: Wish }>(
  groups: Card[][],
  room: Size,
  mostScale: number,
): Arrangement<Card> {
  const fits = (scale: number) => {
    const heightOf = ({ card: { wish } }: Cell<Card>) => wish.height * scale + wish.fixedHeight + GAP;
    const heights = fillRows(groups, room.width, scale).map((row) => Math.max(...row.map(heightOf)));
    const widest = Math.max(...groups.flat().map(({ wish }) => wish.width));
    return sum(heights) <= room.height && widest * scale + paddingAt(room.width) <= room.width;
  };
  const { scale = room.height > 0 ? leastScaleAt(room.width) : 1 } =
    SCALES.find(({ scale, leastWidth }) => scale <= mostScale && room.width >= leastWidth && fits(scale)) ?? {};
  const rows = fillRows(groups, room.width, scale);
  for (const row of rows) stretch(row, rows.length === 1);
  return { scale, rows };
}
