// What it means for memory to level off.

/** @typedef {import("../lib/memory.js").Memory} Memory */

const MB = 2 ** 20;
/** History's limit of 256 MB, and half as much again for the engine and the gaps between its allocations. */
const MOST_WASM = 384 * MB;
/** @type {[keyof Memory, number][]} The factor by which each may grow. Wasm memory grows in steps of an eighth. */
const TOLERANCES = [
  ["heap", 1.1],
  ["wasm", 1.15],
  ["nodes", 1.1],
  ["listeners", 1.1],
];

/** @param {Memory} memory */
export function inWords({ heap, wasm, nodes, listeners }) {
  return `heap ${(heap / MB).toFixed(2)} MB, wasm ${(wasm / MB).toFixed(1)} MB, ${nodes} nodes, ${listeners} listeners`;
}

/**
 * Compares the last third of the samples with the middle third. In the first, caches and compiled code still grow.
 * @param {Memory[]} samples
 */
export function excesses(samples) {
  const third = Math.floor(samples.length / 3);
  const [middle, last] = [samples.slice(-2 * third, -third), samples.slice(-third)];
  const found = TOLERANCES.flatMap(([name, tolerance]) => {
    const mean = (/** @type {Memory[]} */ part) => Math.round(part.reduce((sum, each) => sum + each[name], 0) / third);
    return mean(last) <= mean(middle) * tolerance ? [] : [`${name} grew from ${mean(middle)} to ${mean(last)}`];
  });
  return samples.some(({ wasm }) => wasm > MOST_WASM) ? [...found, `wasm passed ${MOST_WASM / MB} MB`] : found;
}
