// Under the entries, each group: a track with its cursor, and a line for each consumer with what it has pending.

import { labelOf } from "../../../strings/format.ts";
import { say } from "../../../strings/say.ts";
import type { ConsumerView, GroupView, Key, PendingView } from "../../../wasm/listscope.js";
import { captionWidth } from "../../layout/measure.ts";
import { NARROW } from "../../layout/metrics.ts";
import { type Box, bottom, type PartShape, right, type Shape } from "../../layout/shapes.ts";
import { chipWidth, clip, clipName } from "../../layout/text.ts";
import { idleFor, shortId } from "./captions.ts";
import * as draw from "./draw.ts";
import { consumerId, cursorId, entryId, pendingId } from "./ids.ts";
import { boundaryOf } from "./row.ts";
import { type StreamWindow, valuesOf } from "./window.ts";

/** What the groups need of their picture. */
interface Setting {
  stream: StreamWindow;
  row: Shape[];
  width: number;
  groupCount: number;
  /** The group that was last typed about. */
  attended: Key;
  wasAcknowledged(shape: string): boolean;
  turnTo(page: { group?: Key; consumer?: Key }): void;
}

/** Under the row there is room for a note. The other heights count from a group's top. */
const HEIGHTS = { note: 28, track: 18, flag: 36, head: 66, line: 48, pager: 28, foot: 4, gap: 10 };
const PENDING = { height: 42, leastWidth: 104, gap: 6, more: 48 };
const INSET = 10;

/** No more than this can fit on a consumer's line. */
export const mostPending = (width: number) => Math.floor(width / PENDING.leastWidth);

function part(variant: string, id: string, box: Box, draw: PartShape["draw"]): PartShape {
  return { kind: "part", variant, id, ...box, draw };
}

function placePending(group: Key, pending: PendingView, x: number, y: number, setting: Setting): PartShape {
  const id = pendingId(group, pending.id);
  const isGone = pending.pairs.length === 0;
  const label = isGone
    ? say("stream-deleted")
    : clip(labelOf(valuesOf(pending.pairs)), setting.width < NARROW ? 7 : 12);
  const caption = `${shortId(pending.id)} · ${idleFor(99_000)}`;
  const width = Math.max(PENDING.leastWidth, chipWidth(label) + 28, 0.86 * captionWidth(caption) + 14);
  return part("pending", id, { x, y, width, height: PENDING.height }, (box, clock) =>
    draw.pending(pending, label, setting.wasAcknowledged(id), box, clock),
  );
}

function placeConsumer(group: Key, consumer: ConsumerView, y: number, setting: Setting): PartShape[] {
  const id = consumerId(group, consumer.name);
  const [width, cells] = setting.width < NARROW ? [78, 9] : [112, 13];
  const box = { x: INSET, y, width, height: PENDING.height };
  const parts = [part("consumer", id, box, () => draw.consumer(consumer, clipName(consumer.name, cells)))];
  let [x, hidden] = [right(box), consumer.pendingCount];
  for (const pending of consumer.pending) {
    const shape = placePending(group, pending, x, y, setting);
    if (right(shape) + (hidden > 1 ? PENDING.more : 0) > setting.width - INSET) break;
    parts.push(shape);
    x = right(shape) + PENDING.gap;
    hidden -= 1;
  }
  if (hidden === 0) return parts;
  return [...parts, part("more", `more-${id}`, { ...box, x, width: PENDING.more }, () => draw.more(hidden))];
}

function placePager(id: string, text: string, y: number, press: () => void): PartShape {
  const box = { x: INSET, y, width: captionWidth(text) + 12, height: HEIGHTS.pager - 4 };
  return { ...part("pager", id, box, (box) => draw.pager(text, box)), press };
}

/** How each shown entry stands with the group, which is the `place`th on its page. */
function placeMarks({ name, passed }: GroupView, place: number, y: number, { stream, row }: Setting): PartShape[] {
  return row.flatMap((shape) => {
    if (shape.kind !== "entry") return [];
    const { id, deleted, pending } = stream.entry(shape.index);
    const standing = pending[place] ? "pending" : shape.index < passed ? "done" : "unread";
    if (deleted && standing !== "pending") return [];
    const box = { x: shape.x + shape.width / 2, y, width: 0, height: 0 };
    return [part("mark", `mark-${entryId(id)} ${name}`, box, () => draw.mark(standing))];
  });
}

function placeCursor(group: GroupView, top: number, stemTop: number, { row, width }: Setting): PartShape[] {
  const x = boundaryOf(group.passed, row);
  const end = Math.max(x, ...row.filter(({ kind }) => kind === "node").map((node) => right(node) - 7));
  const y = top + HEIGHTS.track;
  const name = say("stream-group", { name: clipName(group.name, width < NARROW ? 10 : 24) });
  const facts = say("stream-groupFacts", { lag: group.lag ?? -1, count: group.pendingCount });
  const nameWidth = chipWidth(name);
  const factsWidth = 8 + captionWidth(facts);
  // The facts go on the side that has the room, and push the name off centre only as far as they must.
  const isLeft = x > width / 2;
  const [least, most] = isLeft ? [factsWidth, width - nameWidth - 2] : [2, width - nameWidth - factsWidth];
  const flagX = Math.max(Math.min(least, x), Math.min(x - nameWidth / 2, most));
  const flag = { x: flagX, y: top + HEIGHTS.flag, width: nameWidth, height: 22 };
  return [
    part("ahead", `ahead-${group.name}`, { x, y, width: end - x, height: 0 }, draw.line),
    part("behind", `behind-${group.name}`, { x: 7, y, width: x - 7, height: 0 }, draw.line),
    part("stem", `stem-${group.name}`, { x, y: stemTop, width: 0, height: flag.y - stemTop }, draw.stem),
    part("cursor", cursorId(group.name), flag, (box) => draw.flag(group, name, facts, isLeft, box)),
  ];
}

function placeGroup(group: GroupView, place: number, isFirst: boolean, top: number, setting: Setting): PartShape[] {
  const { name, consumers, consumerCount } = group;
  // Only the nearest cursor reaches up between the entries. The others would cross the groups above them.
  const cell = isFirst ? setting.row.find(({ kind }) => kind === "entry") : undefined;
  const parts = [
    ...placeCursor(group, top, cell ? cell.y - 4 : top + 6, setting),
    ...placeMarks(group, place, top + HEIGHTS.track, setting),
  ];
  let y = top + HEIGHTS.head;
  for (const consumer of consumers) {
    parts.push(...placeConsumer(name, consumer, y, setting));
    y += HEIGHTS.line;
  }
  if (consumerCount > consumers.length) {
    const text = say("stream-otherConsumers", { count: consumerCount - consumers.length });
    parts.push(placePager(`consumers-${name}`, text, y, () => setting.turnTo({ consumer: consumers.at(-1)?.next })));
    y += HEIGHTS.pager;
  }
  const box = { x: 0, y: top, width: setting.width, height: y + HEIGHTS.foot - top };
  return [part("group", `group-${name}`, box, draw.panel), ...parts];
}

export function placeGroups(groups: GroupView[], setting: Setting): PartShape[] {
  const parts: PartShape[] = [];
  let y = Math.max(...setting.row.map(bottom)) + HEIGHTS.note;
  // A narrow screen is also too short for more than one.
  const leads = ({ name }: GroupView) => Number(setting.width < NARROW && name === setting.attended);
  for (const group of groups.toSorted((a, b) => leads(b) - leads(a))) {
    parts.push(...placeGroup(group, groups.indexOf(group), parts.length === 0, y, setting));
    y = Math.max(...parts.map(bottom)) + HEIGHTS.gap;
  }
  if (setting.groupCount > groups.length) {
    const text = say("stream-otherGroups", { count: setting.groupCount - groups.length });
    parts.push(placePager("groups", text, y, () => setting.turnTo({ group: groups.at(-1)?.next })));
    y += HEIGHTS.pager;
  }
  const legend = part("legend", "legend", { x: 0, y: y + HEIGHTS.foot, width: setting.width, height: 0 }, draw.legend);
  return groups.length > 0 ? [...parts, legend] : parts;
}
