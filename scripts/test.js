// npm test [-- [lint] [rust] [wasm] [node] [queues] [webdriver] [e2e] [--dev]]

import { concurrently } from "concurrently";
import { readChoice } from "./lib/arguments.js";
import { fail } from "./lib/commands.js";
import { rootDir } from "./lib/paths.js";
import { groups } from "./test/stages.js";

/** @typedef {import("./test/stages.js").Stage} Stage */

/** @param {Stage[]} stages */
const namesOf = (stages) => stages.map((stage) => stage.name);
/** @param {number} start */
const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

const { profile, chosen: names } = readChoice("stage", namesOf(Object.values(groups).flat()));
const chosenGroups = Object.values(groups)
  .map((stages) => stages.filter((stage) => names.includes(stage.name)))
  .filter((stages) => stages.length > 0);
const chosen = chosenGroups.flat();

// All set-up comes first, so that a missing tool shows at once and not minutes into the run.
for (const setUp of new Set(chosen.flatMap((stage) => stage.needs))) await setUp();
await (chosenGroups.length > 1 ? runSideBySide() : runInTurn());

async function runInTurn() {
  const timings = [];
  for (const stage of chosen) {
    console.log(`\n== ${stage.name} ==`);
    const start = performance.now();
    await stage.run(profile);
    timings.push(`${stage.name} (${secondsSince(start)})`);
  }
  console.log(`\nPassed: ${timings.join(", ")}`);
}

/** Runs this script once for each group. A failure in one ends the others. */
async function runSideBySide() {
  const flags = profile === "quick" ? ["--dev"] : [];
  const commands = chosenGroups.map(namesOf).map((names) => ({
    name: names.join(","),
    command: ["node", "scripts/test.js", ...names, ...flags].join(" "),
  }));
  const start = performance.now();
  const { result } = concurrently(commands, { cwd: rootDir, killOthersOn: ["failure"], padPrefix: true });
  await result.catch(() => fail("The tests failed. The reason stands above."));
  console.log(`\nPassed: ${namesOf(chosen).join(", ")} (${secondsSince(start)})`);
}
