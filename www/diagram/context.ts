import type { Key, WasmEngine } from "../wasm/listscope.js";

/** What all the parts of one card share. */
export interface CardContext {
  readonly wasm: WasmEngine;
  /** A group's card turns from one to another. */
  key: Key;
  /** The indexes of the entries that the picture keeps in sight. */
  readonly selection: {
    /** The latest change's, unless that was at an end, which is shown anyway. */
    focus?: number;
    /** The one that a person chose. It moves with its entry. */
    pinned?: number;
  };
  /** Programs or simulated clients keep changing the value, so its card keeps one size. */
  isBusy: boolean;
  /** It has a phone's diagram to itself, so it moves no other card as it grows. */
  fillsPhone?: boolean;
  /** Another part of the value is to be shown. */
  layOutAgain(): void;
  /** Brings parts of the card into view, once they have been drawn. The last matters most. */
  show(...selectors: string[]): void;
  /** Only the pointer has moved. */
  paintAgain(): void;
}
