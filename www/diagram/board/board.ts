// The grid that the cards stand in. It keeps their order, and glides them to any new place.

import { placeChildren } from "../../ui/children.ts";
import { createElement } from "../../ui/dom.ts";
import { type Arrangement, arrange, type Size, type Wish, widthOfSpan } from "./arrangement.ts";

/** What the board has given a card. */
export interface Allotment {
  /** The card's own, in CSS pixels. */
  width: number;
  scale: number;
  /** The cards fill the diagram, and each has its picture in the middle. */
  isRoomy: boolean;
}

export interface BoardCard {
  readonly element: HTMLElement;
  readonly wish: Wish;
  allot?(allotment: Allotment): void;
}

const GLIDE = { duration: 380, easing: "cubic-bezier(0.33, 1, 0.68, 1)" };
/** A busy list is soon longer than it is now. */
const MOST_BUSY_SCALE = 1.5;
/** In a narrower card, the heading takes two lines. */
const NARROW_CARD = 600;
/** A narrower one that is busy leaves out its field for an index, which would squeeze its name. */
const TIGHT_CARD = 330;
/** A narrower one has no room for its buttons. They come back when one of its nodes is opened. */
const TINY_CARD = 260;

export class Board {
  readonly element = createElement("div", "diagram-cards");
  /** In the order in which they came. The cards of a group have exchanged elements. */
  #groups: BoardCard[][] = [];
  #scale = Infinity;
  #width = 0;
  /** All that the last arrangement followed from. */
  #inputs: unknown[] = [];

  /** Makes neighbours of two cards. Each is moved only once, so that busy cards come to rest. */
  join(from: BoardCard, to: BoardCard): void {
    this.#admit([from, to]);
    const [first, second] = [from, to].map((card) => this.#groups.find((group) => group.includes(card)));
    if (!first || !second || first === second) return;
    const [earlier, later] = this.#groups.filter((group) => group === first || group === second);
    this.#groups = this.#groups
      .filter((group) => group !== later)
      .map((group) => (group === earlier ? [...first, ...second] : group));
  }

  putFirst(card: BoardCard): void {
    this.#groups = [[card], ...this.#groups.map((group) => group.filter((other) => other !== card))];
  }

  /** Puts the cards of each tier before those of the next, and all others last. Within a tier, they keep their order. */
  sort(tiers: BoardCard[][]): void {
    this.#admit(tiers.flat());
    const inTier = (tier: BoardCard[]) => this.#groups.filter((group) => group.some((card) => tier.includes(card)));
    this.#groups = [...new Set([...tiers.flatMap(inTier), ...this.#groups])];
  }

  /** A `room` with no height keeps the pictures at their smallest, and the board as high as its cards. */
  show(cards: BoardCard[], room: Size, animate: boolean): void {
    this.#admit(cards);
    this.#groups = this.#groups
      .map((group) => group.filter((card) => cards.includes(card)))
      .filter((group) => group.length > 0);
    const inputs = [room, this.#groups.length, ...this.#groups.flat().flatMap((card) => [card, card.wish])];
    if (inputs.length === this.#inputs.length && inputs.every((input, at) => input === this.#inputs[at])) return;
    this.#inputs = inputs;

    // While anything is busy the scale only falls, so it cannot go up and down.
    const isResized = Math.abs(room.width - this.#width) > room.width / 20;
    const busyLimit = Math.min(MOST_BUSY_SCALE, isResized ? Infinity : this.#scale);
    const isBusy = cards.some(({ wish }) => wish.isBusy);
    const arrangement = arrange(this.#groups, room, isBusy ? busyLimit : Infinity);
    this.#scale = isBusy ? arrangement.scale : Infinity;
    if (isResized) this.#width = room.width;

    const standing = animate ? cards.map(({ element }) => element).filter(({ isConnected }) => isConnected) : [];
    const before = standing.map((element) => ({ element, x: element.offsetLeft, y: element.offsetTop }));
    this.#place(arrangement, room);
    for (const { element, x, y } of before) glide(element, x, y);
  }

  #admit(cards: BoardCard[]): void {
    const known = this.#groups.flat();
    for (const card of new Set(cards)) if (!known.includes(card)) this.#groups.push([card]);
  }

  #place({ scale, rows }: Arrangement<BoardCard>, room: Size): void {
    const isRoomy = scale > 1 || (room.height > 0 && rows.length === 1);
    const heights = rows.map((row) =>
      rows.length === 1 || row.some(({ card }) => card.wish.stretches) ? "auto" : "max-content",
    );
    this.element.classList.toggle("roomy", isRoomy);
    this.element.style.gridTemplateRows = heights.join(" ");
    // The flights, which are no part of the board, scale too.
    const style = this.element.parentElement?.style;
    style?.setProperty("--scale", `${scale}`);
    // Small print grows by less than the rest.
    style?.setProperty("--small-print", `${1 / Math.sqrt(Math.max(1, scale))}px`);
    for (const [at, row] of rows.entries()) {
      for (const { card, span } of row) {
        const width = widthOfSpan(span, room.width);
        card.element.style.gridArea = `${at + 1} / auto / auto / span ${span}`;
        card.element.classList.toggle("narrow", width < NARROW_CARD);
        card.element.classList.toggle("tight", width < TIGHT_CARD && Boolean(card.wish.isBusy));
        card.element.classList.toggle("tiny", width < TINY_CARD);
        card.allot?.({ width, scale, isRoomy });
      }
    }

    // The Tab key follows what the eye sees.
    const elements = rows.flat().map(({ card }) => card.element);
    placeChildren(this.element, elements);
  }
}

/** Not by a transform, which would put the card's heading beneath the flights. */
function glide(element: HTMLElement, fromX: number, fromY: number): void {
  const [x, y] = [fromX - element.offsetLeft, fromY - element.offsetTop];
  if (x === 0 && y === 0) return;
  element.animate({ left: [`${x}px`, "0px"], top: [`${y}px`, "0px"] }, { ...GLIDE, composite: "add" });
}
