import { WasmEngine } from "../wasm/listscope.js";
import { loadEngine } from "./instance.ts";
import { lua } from "./lua.ts";

export interface EngineOptions {
  /** Starts the random numbers of simulated clients. The same seed gives the same run. */
  seed?: number;
  /** Where the clock starts, in Unix milliseconds. The default is the present. */
  now?: number;
}

/** In Node, Lua comes with the engine. */
export const loadWasm = () => Promise.all([loadEngine(), lua.isOnDisk && lua.load()]);

export async function createWasmEngine({ seed = 0, now = Date.now() }: EngineOptions = {}): Promise<WasmEngine> {
  await loadWasm();
  return new WasmEngine(seed, now);
}
