// Seeded mutation of texts. `npm run fuzz` makes a long run of each test that uses it.

import { dice } from "../../support/dice.js";

export const { below, pick } = dice(Number(process.env.SEED ?? 1));

/** Counts so many rounds, and in a long run goes on until its time is up. */
export function* rounds(least) {
  const deadline = performance.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
  for (let round = 0; round < least || performance.now() < deadline; round++) yield round;
}

/** `spices` are pieces that mean something to the parser. */
export function mutate(text, spices) {
  // A header is a small part of a text, and may be most of its grammar.
  const start = below(pick([12, text.length + 1, text.length + 1]));
  const end = start + pick([0, 0, 1, 1, 2, 9, text.length]);
  const inserted = pick([
    "",
    String.fromCharCode(below(256)),
    pick(spices),
    text.slice(below(text.length)).slice(0, 24),
  ]);
  const mutated = text.slice(0, start) + inserted + text.slice(end);
  return below(2) ? mutate(mutated, spices) : mutated;
}
