import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, commandNames as namesInEngine } from "../../www/wasm/listscope.js";
import { rootDir } from "../lib/paths.js";

/** Asks the engine that has just been built which commands it has and lacks, for `www/upgrade/recognise.ts`. */
export function commandNames() {
  initSync({ module: readFileSync(join(rootDir, "www/wasm/listscope_bg.wasm")) });
  const [present, lacking, settings, fixedSettings] = namesInEngine();
  return { present, lacking: lacking.replaceAll("|", " "), settings, fixedSettings };
}
