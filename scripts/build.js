// npm run build [-- --dev]

import { buildSite } from "./build/site.js";
import { readArguments } from "./lib/arguments.js";

await buildSite(readArguments().profile);
