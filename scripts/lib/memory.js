/** @typedef {{ heap: number, wasm: number, nodes: number, listeners: number }} Memory */

/** From now on, the global `wasmBytes()` tells the size of all wasm memories. */
export function countWasmMemory() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  const instantiate = WebAssembly.instantiate;
  Reflect.set(WebAssembly, "instantiate", async (/** @type {[BufferSource]} */ ...source) => {
    const result = await instantiate(...source);
    // Node's own wasm comes compiled, and gives a bare instance.
    if (result.instance) memories.push(/** @type {WebAssembly.Memory} */ (result.instance.exports.memory));
    return result;
  });
  Reflect.set(globalThis, "wasmBytes", () => memories.map(({ buffer }) => buffer.byteLength).reduce((a, b) => a + b));
}

/**
 * Gives a way to measure what a page in Chromium holds after garbage collection. Call it before the page loads.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<() => Promise<Memory>>}
 */
export async function memoryGauge(page) {
  await page.addInitScript(countWasmMemory);
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    // What the first pass finalises, the second frees.
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize: heap }, { nodes, jsEventListeners: listeners }] = await Promise.all([
      devtools.send("Runtime.getHeapUsage"),
      devtools.send("Memory.getDOMCounters"),
    ]);
    return { heap, wasm: await page.evaluate("wasmBytes()"), nodes, listeners };
  };
}
