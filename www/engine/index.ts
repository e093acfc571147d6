// `listscope/engine`: the engine without a page, for browsers and Node.

import { createCore, type EngineOptions } from "./core.ts";
import { Engine } from "./engine.ts";

export type { Reply } from "../wasm/listscope.js";
export type { Client } from "./client.ts";
export type { Argument } from "./inbox.ts";
export type { Engine, EngineOptions };

/** Starts an empty server with Redis's default settings. */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  return new Engine(await createCore(options));
}
