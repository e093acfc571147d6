// What layout produces and drawing consumes: plain boxes, each with an id that lasts from one picture to the next.

import type { Excerpt, NodeId, NodeView, Time } from "../../wasm/listscope.js";
import type { Place } from "../follow/queue.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Identified extends Box {
  id: string;
  /** These three say what it stands for, as data attributes. Styles and tests both read them. */
  variant?: string;
  index?: number;
  count?: number;
}

export interface NodeShape extends Identified {
  kind: "node";
  node: NodeView;
  caption: string;
}

export interface EntryShape extends Identified {
  kind: "entry";
  index: number;
  node: NodeView;
  value: Excerpt;
  label: string;
  caption: string;
  /** A row of a table brings its own drawing. */
  draw?(box: Box): unknown;
}

/** Stands for what is left out: entries `within` a node, whole `nodes`, or the `crowd` at the back of a queue. */
export interface FoldShape extends Identified {
  kind: "fold";
  variant: "within" | "nodes" | "crowd";
  /** Of the first that it stands for. */
  index: number;
  count: number;
  lines: string[];
}

/** Runs from the box's origin to its far corner, so the width is negative where it `wraps` to the next row. */
export interface LinkShape extends Identified {
  kind: "link";
  variant: "both" | "wraps" | "waits";
}

interface LabelShape extends Identified {
  kind: "label";
  text: string;
  anchor: "start" | "end";
}

/** A bracket under some nodes that says what just happened to them. */
export interface NoteShape extends Identified {
  kind: "note";
  text: string;
  /** The text's centre from the bracket's, where it has to move to stay in the picture. */
  shift: number;
}

/** Where the list would be. */
export interface SlotShape extends Identified {
  kind: "slot";
  text: string;
}

export interface WaiterShape extends Identified {
  kind: "waiter";
  place: Place;
  /** From 1. None for a client that has stopped waiting. */
  index: number | undefined;
  compact: boolean;
}

/** Brings its own drawing, so that the code for it can be loaded late. */
export interface PartShape extends Identified {
  kind: "part";
  draw(box: Box, clock: Time): unknown;
  press?(): void;
}

export type Shape =
  NodeShape | EntryShape | FoldShape | LinkShape | LabelShape | NoteShape | SlotShape | WaiterShape | PartShape;

export const nodeShapeId = (node: NodeId) => `node-${node}`;
export const typeOf = (value: Excerpt) => (value.integer ? "integer" : "string");
export const right = (box: Box) => box.x + box.width;
export const bottom = (box: Box) => box.y + box.height;

/** The link between two boxes that stand side by side. */
export function linkAcross(from: Identified, to: Identified, variant: "both" | "waits", y: number): LinkShape {
  const x = right(from);
  return { kind: "link", id: `${variant}-${to.id}`, variant, x, y, width: to.x - x, height: 0 };
}
