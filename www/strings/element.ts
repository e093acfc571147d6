// The words of the element itself and of its toolbar.

import type { Limits } from "../wasm/listscope.js";
import { counted } from "./format.ts";

const entries = counted("entry", "entries");

export const strings = {
  loadFailed: "The live Redis could not be loaded. Reload the page to try again.",
  diagram: "Diagram of the keys",

  nodeSize: (limits: Limits) =>
    `Node size: ${limits.entries === undefined ? `${limits.bytes / 1024} KB` : entries(limits.entries)}`,
  nodeSizeSetting: (fill: number, defaultFill: number) =>
    `list-max-listpack-size is ${fill}. Redis starts with ${defaultFill}.`,
  default: "Redis’s default",
  notDefault: "not Redis’s default",

  reset: "Reset",
  resetEffect: "Start again with an empty server and Redis’s defaults",
};
