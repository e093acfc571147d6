import { run } from "../lib/commands.js";
import { writeTypes } from "./types.js";
import { withWasm } from "./wasm.js";

/**
 * Writes the static site, which is also the npm package's content.
 * @param {import("./wasm.js").Profile} profile
 */
export function buildSite(profile) {
  return withWasm(profile, async () => {
    await run("vite", ["build"]);
    await writeTypes();
  });
}
