// Lines the blocked clients up behind the list, or behind the slot where it would be.

import { number } from "../../strings/format.ts";
import { say } from "../../strings/say.ts";
import type { Place } from "../follow/queue.ts";
import { captionWidth } from "./measure.ts";
import { AXIS, MARGIN, NODE, READERS_ROOM, SLOT_WIDTH, WAITER } from "./metrics.ts";
import { bottom, linkAcross, right, type Shape, type SlotShape } from "./shapes.ts";

const LEAST_CROWD_WIDTH = 48;
/** On both sides of a caption together. */
const PADDING = 12;
const SLOT_HEIGHT = 60;

export function placeSlot(text: string): SlotShape {
  const y = MARGIN.top + AXIS - SLOT_HEIGHT / 2;
  return {
    kind: "slot",
    id: "slot",
    text,
    x: 0,
    y,
    width: Math.max(SLOT_WIDTH, captionWidth(text) + PADDING),
    height: SLOT_HEIGHT,
  };
}

/** `waiting` counts all the clients that still wait, of which `places` holds only the front. */
export function placeQueue(places: Place[], waiting: number, list: Shape[], width: number, isBusy: boolean): Shape[] {
  const end = list.findLast((shape) => shape.kind === "node" || shape.kind === "slot");
  if (!end || places.length === 0) return [];

  // Clients that are leaving with their elements may find a list that takes the whole row.
  const enough = list.some(({ kind }) => kind === "part") ? READERS_ROOM : Infinity;
  const needed = Math.min(enough, places.length * (WAITER.compactWidth + WAITER.compactGap));
  const isBeside = end.kind === "slot" || width - right(end) >= needed;
  // A busy card does not grow for those who are only leaving.
  if (!isBeside && isBusy && waiting === 0) return [];
  const besideAxis = end.y + (end.kind === "slot" ? end.height / 2 : AXIS);
  const below = Math.max(bottom(end) + NODE.rowGap, ...list.map((shape) => bottom(shape) + WAITER.compactGap));
  const axis = isBeside ? besideAxis : below + WAITER.height / 2;
  const room = isBeside ? width - right(end) : width;

  const compact = places.length * (WAITER.width + WAITER.gap) > room;
  const [chip, gap] = compact ? [WAITER.compactWidth, WAITER.compactGap] : [WAITER.width, WAITER.gap];
  const crowdWidth = Math.max(LEAST_CROWD_WIDTH, captionWidth(say("diagram-crowd")) + PADDING);
  const hasCrowd = waiting > places.length || places.length * (chip + gap) > room;
  const shown = places.slice(0, Math.max(1, Math.floor((room - (hasCrowd ? crowdWidth + gap : 0)) / (chip + gap))));

  const shapes: Shape[] = [];
  let ahead: Shape | undefined = isBeside ? end : undefined;
  const nextBox = (width: number) => {
    return { x: ahead ? right(ahead) + gap : 0, y: axis - WAITER.height / 2, width, height: WAITER.height };
  };
  const join = (shape: Shape, isWaiting: boolean) => {
    shapes.push(shape);
    if (ahead && isWaiting) shapes.push(linkAcross(ahead, shape, "waits", axis));
    ahead = shape;
  };

  let rank = 0;
  for (const place of shown) {
    const isWaiting = place.state === "waiting";
    const index = isWaiting ? ++rank : undefined;
    join({ kind: "waiter", id: place.id, variant: place.state, place, index, compact, ...nextBox(chip) }, isWaiting);
  }
  const count = waiting - shown.filter((place) => !place.outcome || place.waitsAgain).length;
  if (count > 0) {
    const crowd = { id: "crowd", index: waiting - count, count, lines: [`+${number(count)}`, say("diagram-crowd")] };
    join({ kind: "fold", variant: "crowd", ...crowd, ...nextBox(crowdWidth) }, true);
  }
  return shapes;
}
