import init, { useLua } from "../wasm/listscope.js";
import { download } from "./download.ts";
import { HoldingCore } from "./holding-core.ts";
import { bridge, lua } from "./lua.ts";

export interface EngineOptions {
  /** Starts the random numbers of simulated clients. The same seed gives the same run. */
  seed?: number;
  /** Where the clock starts, in Unix milliseconds. The default is the present. */
  now?: number;
}

let loading: Promise<unknown> | undefined;

async function load(wasm: Promise<Response> | undefined): Promise<void> {
  const engine = init({ module_or_path: wasm ?? download(new URL("../wasm/listscope_bg.wasm", import.meta.url)) });
  await Promise.all([engine, lua.isOnDisk && lua.load()]);
  useLua(bridge);
}

/** All servers share one download, which the caller may have begun, and one compilation. A failure is tried again. */
export async function loadEngine(wasm?: Promise<Response>): Promise<void> {
  loading ??= load(wasm).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

/** Starts a server. */
export async function createCore({ seed = 0, now = Date.now() }: EngineOptions = {}): Promise<HoldingCore> {
  await loadEngine();
  return new HoldingCore(seed, now);
}
