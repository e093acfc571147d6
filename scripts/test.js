// npm test [-- [lint] [rust] [wasm] [node] [e2e] [--dev]]

import { readChoice } from "./lib/arguments.js";
import { stages } from "./test/stages.js";

const knownNames = stages.map((stage) => stage.name);
const { profile, chosen: names } = readChoice("stage", knownNames);
const chosen = stages.filter((stage) => names.includes(stage.name));

// All set-up comes first, so that a missing tool shows at once and not minutes into the run.
for (const setUp of new Set(chosen.flatMap((stage) => stage.needs))) await setUp();

const timings = [];
for (const stage of chosen) {
  console.log(`\n== ${stage.name} ==`);
  const start = performance.now();
  await stage.run(profile);
  timings.push(`${stage.name} (${Math.round((performance.now() - start) / 1000)} s)`);
}
console.log(`\nPassed: ${timings.join(", ")}`);
