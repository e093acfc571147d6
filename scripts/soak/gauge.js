// Loaded into a Node process with --expose-gc and --import, it answers each message with what that holds.

import { countWasmMemory } from "../lib/memory.js";

countWasmMemory();
process.on("message", () => {
  // What the first pass finalises, the second frees.
  for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { heapUsed: heap, rss: resident } = process.memoryUsage();
  process.send?.({ heap, wasm: Reflect.get(globalThis, "wasmBytes")(), resident });
});
process.channel?.unref();
