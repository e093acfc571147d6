// What the diagram needs to know of a type of value. renderers.ts has one renderer for each.

import type { MessageId } from "../../strings/say.ts";
import type { Action, Event, ValueView } from "../../wasm/listscope.js";
import type { CardContext } from "../context.ts";
import type { Gesture } from "../follow/gestures.ts";
import type { Inside, InsideControls } from "../inside/inside.ts";
import type { Extent } from "../layout/chain-window.ts";
import type { Scene } from "./scene.ts";

export type ValueKind = ValueView["kind"];
export type ValueOf<Kind extends ValueKind> = Extract<ValueView, { kind: Kind }>;

/** A change inside a value. Its `kind` is the value's. */
export type ValueEvent = Extract<Event, { change: unknown }>;
export type ChangeOf<Kind extends ValueKind> = Extract<ValueEvent, { kind: Kind }>["change"];

export interface Description {
  badge?: string;
  /** Beside the key's name. */
  facts: string;
  /** On its tile in the overview. */
  brief: string;
  /** For the tile's bar. */
  length?: number;
}

export interface Renderer<Value = ValueView, Change = ValueEvent["change"]> {
  readonly styles?: string;
  /** Reading removes nothing, so waiting clients do not take turns. */
  readonly readersGetCopies?: true;
  describe(value: Value, waiterCount: number): Description;
  /** For a value that stands in its card as text, and has no picture. */
  drawText?(value: Value): unknown;
  /** For a value with a picture. */
  createScene?(context: CardContext): Scene<Value, Change>;
  /** For a picture that reads well only at some width, however short its entries are. */
  leastWidth?(value: Value, isBusy: boolean): number;
  /** How many things one action gave a reader to watch, if not one for each change, and how it found its place. */
  watch?(changes: Change[], action: Action): { count: number; gesture: Gesture | undefined };
  /** For a picture whose entries can be chosen, and opened down to their bytes. */
  readonly zoom?: Zoomable<Value>;
}

export interface Zoomable<Value> {
  /** Its entries are rows, which are shown a page at a time. */
  readonly isTable?: true;
  extentOf(value: Value): Extent;
  readonly jumpLabel: MessageId & `${string}-jump`;
  /** The index of the entry that `typed` names, or else what to type. */
  find(typed: string, value: Value, context: CardContext): number | string;
  drawMemory?(value: Value, context: CardContext): unknown;
  /** For a type that is not always stored in bytes that can be shown. */
  hasBytes?(value: Value): boolean;
  readonly Inside: new (context: CardContext, controls: InsideControls) => Inside;
}
