import init, { Core } from "../wasm/listscope.js";

export interface EngineOptions {
  /** Starts the random numbers of simulated clients. The same seed gives the same run. */
  seed?: number;
  /** Where the clock starts, in Unix milliseconds. The default is the present. */
  now?: number;
}

let loading: Promise<unknown> | undefined;

async function download(): Promise<Response | Uint8Array> {
  const url = new URL("../wasm/listscope_bg.wasm", import.meta.url);
  if (url.protocol !== "file:") return fetch(url);
  // Node's fetch reads no files. The name is a variable so that bundlers for browsers leave the import alone.
  const files = "node:fs/promises";
  const { readFile }: { readFile(url: URL): Promise<Uint8Array> } = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ files
  );
  return readFile(url);
}

/** Starts a server. All of them share one download and one compilation; a failed download is tried again. */
export async function createCore({ seed = 0, now = Date.now() }: EngineOptions = {}): Promise<Core> {
  loading ??= init({ module_or_path: download() }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return new Core(seed, now);
}
