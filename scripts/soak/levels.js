// What it means for memory to level off.

/** @typedef {Record<string, number>} Sample Some of the measures below. */

const MB = 2 ** 20;
/** History's limit of 256 MB, and half as much again for the engine and the gaps between its allocations. */
const MOST_WASM = 384 * MB;
/** @type {Record<string, number>} The factor by which each may grow. Wasm memory grows in steps of an eighth. */
const TOLERANCES = { heap: 1.1, wasm: 1.15, resident: 1.15, nodes: 1.1, listeners: 1.1 };
const COUNTS = ["nodes", "listeners"];

/** @param {Sample} sample */
export function inWords(sample) {
  return Object.entries(sample)
    .map(([name, value]) => (COUNTS.includes(name) ? `${value} ${name}` : `${name} ${(value / MB).toFixed(2)} MB`))
    .join(", ");
}

/**
 * Compares the last third of the samples with the middle third. In the first, caches and compiled code still grow.
 * @param {Sample[]} samples
 */
export function excesses(samples) {
  const third = Math.floor(samples.length / 3);
  const [middle, last] = [samples.slice(-2 * third, -third), samples.slice(-third)];
  const found = Object.entries(TOLERANCES).flatMap(([name, tolerance]) => {
    /** @param {Sample[]} part */
    const mean = (part) => Math.round(part.reduce((sum, each) => sum + (each[name] ?? 0), 0) / third);
    return mean(last) <= mean(middle) * tolerance ? [] : [`${name} grew from ${mean(middle)} to ${mean(last)}`];
  });
  return samples.some(({ wasm = 0 }) => wasm > MOST_WASM) ? [...found, `wasm passed ${MOST_WASM / MB} MB`] : found;
}
