import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const rootDir = fileURLToPath(new URL("../..", import.meta.url));

/** Everything that set-up installs. With TOOLS_DIR, fresh clones can share it. */
export const toolsDir = resolve(rootDir, process.env.TOOLS_DIR || ".tools");

/** The built site. With a DIST_DIR each, several builds and test runs can share one checkout. */
export const distDir = resolve(rootDir, process.env.DIST_DIR || "dist");
