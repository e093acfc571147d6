// The engine's one wasm instance, which all servers on a page share.

import init from "../wasm/listscope.js";
import { download } from "./download.ts";
import { retriable } from "./retriable.ts";

let memory: WebAssembly.Memory;

/** `begun` is its download, if the caller has begun that. */
export const loadEngine = retriable(async (begun?: Promise<Uint8Array>) => {
  const code = begun ?? download(new URL("../wasm/listscope_bg.wasm", import.meta.url));
  ({ memory } = await init({ module_or_path: code }));
});

export function memoryAt(address: number, length: number): Uint8Array {
  return new Uint8Array(memory.buffer, address >>> 0, length);
}
