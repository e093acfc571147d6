// `listscope/engine`: the engine without a page, for browsers and Node.

import { createWasmEngine, type EngineOptions } from "./create.ts";
import { Engine } from "./engine.ts";
import { EngineHandle } from "./handle.ts";

export type { Reply } from "../wasm/listscope.js";
export type { Argument } from "./argument-buffer.ts";
export type { Client } from "./client.ts";
export type { Engine, EngineOptions };

/** Starts an empty server with Redis's default settings. */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  return new Engine(new EngineHandle(await createWasmEngine(options)));
}
