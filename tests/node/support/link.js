// The link functions with their messages, for Vite to load as one.

import { loadLanguage } from "../../../www/strings/catalogue.ts";

export * from "../../../www/share/link.ts";

await loadLanguage("en", "page");
