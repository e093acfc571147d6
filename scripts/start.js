// [PORT=8080] npm start [-- --dev]

import { buildSite } from "./build/site.js";
import { readArguments } from "./lib/arguments.js";
import { fail } from "./lib/commands.js";
import { serve } from "./lib/serve.js";

const DEFAULT_PORT = 8080;

await buildSite(readArguments().profile);

// A port that was asked for is binding; the default gives way to the next free one.
const { PORT } = process.env;
const { url } = await serve({ port: Number(PORT || DEFAULT_PORT), strictPort: Boolean(PORT) }).catch((error) =>
  fail(`Could not serve the site: ${error.message}`),
);
console.log(`\nlistscope is running at ${url} (Ctrl+C stops it)`);
