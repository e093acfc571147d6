// Runs an engine on the wall clock.

import { performance } from "node:perf_hooks";
import type { WasmEngine } from "../wasm/listscope.js";

/** A longer timer of Node's would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Host {
  readonly wasm: WasmEngine;
  /** Sends the replies that are ready. It is called once in each turn of the event loop that brought inputs. */
  flush: (() => void) | undefined;
  readonly #onCrash: (error: unknown) => void;
  #isRunning = true;
  /** What to add to the monotonic clock to get the engine's. */
  #clockOffset: number;
  #endOfTurn: NodeJS.Immediate | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** By the monotonic clock, as Node's timers are. */
  #timerDue = Number.POSITIVE_INFINITY;

  constructor(wasm: WasmEngine, onCrash: (error: unknown) => void) {
    this.wasm = wasm;
    this.#onCrash = onCrash;
    this.#clockOffset = wasm.now() - performance.now();
  }

  /** Brings the engine to the present, and gives it an input. Whatever that throws counts as a crash. */
  give(input: (wasm: WasmEngine) => void): void {
    this.#guard(() => {
      // As in Redis's event loop, all that one turn reads is answered together.
      this.#endOfTurn ??= setImmediate(() => this.#guard(() => this.#endTurn()));
      this.wasm.advance(Math.max(0, this.#now() - this.wasm.now()));
      input(this.wasm);
    });
  }

  /** From now on, inputs are ignored. */
  stop(): void {
    this.#isRunning = false;
    clearTimeout(this.#timer);
  }

  /** Follows the wall clock when it jumps ahead, as after sleep. When it is set back, time passes on all the same. */
  #now(): number {
    const steady = performance.now();
    this.#clockOffset = Math.max(this.#clockOffset, Date.now() - steady);
    return steady + this.#clockOffset;
  }

  #endTurn(): void {
    this.flush?.();
    this.#setTimer();
    this.#endOfTurn = undefined;
  }

  /** A timer that has become too early stays: to fire for nothing costs less than to move it with each command. */
  #setTimer(): void {
    const due = (this.wasm.nextDue() ?? Number.POSITIVE_INFINITY) - this.#clockOffset;
    if (due >= this.#timerDue) return;
    const fire = () => {
      this.#timerDue = Number.POSITIVE_INFINITY;
      this.give(() => {});
    };
    clearTimeout(this.#timer);
    this.#timerDue = due;
    this.#timer = setTimeout(fire, Math.min(Math.max(1, Math.ceil(due - performance.now())), LONGEST_TIMER_MS));
  }

  /** After a trap the wasm's memory is in an unknown state, so it is never called again. */
  #guard(work: () => void): void {
    if (!this.#isRunning) return;
    try {
      work();
    } catch (error) {
      this.stop();
      this.#onCrash(error);
    }
  }
}
