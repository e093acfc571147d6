// The engine's one wasm instance, which all servers on a page share.

import init from "../wasm/listscope.js";
import { download, isOnDisk } from "./download.ts";
import { retriable } from "./retriable.ts";

let memory: WebAssembly.Memory;

/** The fast engine, with both ends of a server's feed. Other pages get a small one, without them. */
export const servedWasm = new URL("../wasm/listscope_served_bg.wasm", import.meta.url);
export const pageWasm = new URL("../wasm/listscope_bg.wasm", import.meta.url);

/** `begun` is its download, if the caller has begun that. */
export const loadEngine = retriable(async (begun?: Promise<Uint8Array>) => {
  const code = begun ?? download(isOnDisk(servedWasm) ? servedWasm : pageWasm);
  ({ memory } = await init({ module_or_path: code }));
});

export function memoryAt(address: number, length: number): Uint8Array {
  return new Uint8Array(memory.buffer, address >>> 0, length);
}
