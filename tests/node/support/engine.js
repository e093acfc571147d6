import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { distDir } from "../../../scripts/lib/paths.js";

export const { createEngine } = await import(pathToFileURL(join(distDir, "engine.js")).href);

/** An engine that lasts as long as the test, and a first client. */
export async function startEngine(test, options) {
  const engine = await createEngine(options);
  test.after(() => engine.dispose());
  return { engine, client: engine.connect() };
}
