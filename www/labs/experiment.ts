// A long computation on scratch servers, cut into slices so that the page stays alive.

import { createWasmEngine } from "../engine/create.ts";
import { nextTask } from "../ui/next-task.ts";
import type { WasmEngine } from "../wasm/listscope.js";

const SLICE_MS = 25;

export class Experiment {
  /** From 0 to 1. */
  progress = 0;
  readonly cancellation = new AbortController();
  readonly #onProgress: () => void;
  #sliceBegan = performance.now();

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** Lends out an empty server. Its clock starts at 0, so that only the seed decides a run. */
  async onServer<Result>(use: (wasm: WasmEngine) => Result | Promise<Result>, seed = 0): Promise<Result> {
    const wasm = await createWasmEngine({ seed, now: 0 });
    try {
      this.cancellation.signal.throwIfAborted();
      return await use(wasm);
    } finally {
      wasm.free();
    }
  }

  /** Lets the browser in if the slice is used up. Throws once the experiment has been cancelled. */
  async reportProgress(progress: number): Promise<void> {
    this.progress = progress;
    if (performance.now() - this.#sliceBegan > SLICE_MS) {
      this.#onProgress();
      await nextTask();
      this.#sliceBegan = performance.now();
    }
    this.cancellation.signal.throwIfAborted();
  }
}
