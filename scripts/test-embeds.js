// npm run test:embeds [-- --dev]: builds every recipe of docs/embedding.md with its generator, and drives the result.

import { buildSite } from "./build/site.js";
import { readArguments } from "./lib/arguments.js";
import { run } from "./lib/commands.js";
import { setUpChromium } from "./setup/browsers.js";
import * as generators from "./setup/generators.js";

const { profile } = readArguments();
for (const setUp of [setUpChromium, ...Object.values(generators)]) await setUp();
await buildSite(profile);
await run("playwright", ["test", "recipes.spec", "--workers", "1"], { ALL_RECIPES: "1" });
