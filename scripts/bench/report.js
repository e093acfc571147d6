// Timing, and rows of a Markdown table.

/**
 * The median of several runs, in milliseconds. `prepare` is not timed.
 * @param {() => unknown} work
 * @param {{ runs?: number, prepare?: () => unknown }} options
 */
export async function time(work, { runs = 5, prepare } = {}) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    await prepare?.();
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/**
 * Lets two sides take turns, so that a change in the machine's pace falls on both. Each tells its own cost, and the
 * first turn only warms up.
 * @param {Record<"ours" | "peer", () => number | Promise<number>>} sides
 */
export async function inTurns({ ours, peer }, turns = 15) {
  const costs = [];
  for (let turn = 0; turn <= turns; turn++) costs.push({ ours: await ours(), peer: await peer() });
  const counted = costs.slice(1);
  return { ours: median(counted.map(({ ours }) => ours)), peer: median(counted.map(({ peer }) => peer)) };
}

/**
 * A side for `inTurns`, whose work does something `count` times.
 * @param {number} count
 * @param {() => unknown} work
 */
export const each = (count, work) => async () => (await time(work, { runs: 1 })) / count;

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** @param {number} value */
export function round(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** @param {number} ms */
export function duration(ms) {
  return ms < 0.001 ? `${round(ms * 1e6)} ns` : ms < 1 ? `${round(ms * 1e3)} µs` : `${round(ms)} ms`;
}

/**
 * Both figures are costs: less is better.
 * @param {string} what
 * @param {{ ours: number, peer: number, peerName: string, show?: (value: number) => string }} figures
 */
export function compare(what, { ours, peer, peerName, show = duration }) {
  console.log(`| ${what} | ${show(ours)} | ${peerName}: ${show(peer)} | ${round(peer / ours)} |`);
}

/**
 * A figure that has no peer.
 * @param {string} what
 * @param {string} figure
 */
export function state(what, figure) {
  console.log(`| ${what} | ${figure} | | |`);
}
