// The engine's one wasm instance. Its code comes in two parts, so that an embed that only plays list commands
// downloads two fifths of it. "The engine in two parts" in docs/architecture.md tells the whole story.

import { imports, __wbg_set_wasm as setExports, useLua } from "../wasm/listscope.js";
import { download } from "./download.ts";
import { bridge } from "./lua.ts";
import { applyPatch } from "./patch.ts";
import { retriable } from "./retriable.ts";

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  __wbindgen_externrefs: WebAssembly.Table;
  __wbindgen_start(): void;
}

/** All that an instance remembers between two calls. */
interface State {
  memory: Uint8Array;
  references: unknown[];
}

/** The call needed code that has not been downloaded. It has had no effect. */
export class CodeMissing extends Error {
  override message = "the engine is still loading: await the element's `ready` first";
}

const PAGE = 1 << 16;
/** Saving more than this after each input would cost more than the download. */
const MOST_SAVED = 16 << 20;

let exports: Exports;
let saved: State = { memory: new Uint8Array(), references: [] };
/** A stalled start has been cut off in mid-call, so only `saved` can be trusted. */
let phase: "start" | "stalled" | "whole" = "start";
let announceWhole: () => void;

/** Unlike `loadWhole`, it asks for nothing and never rejects. */
export const wholeArrived = new Promise<void>((resolve) => {
  announceWhole = resolve;
});

export function isWhole(): boolean {
  return phase === "whole";
}

export function memoryAt(address: number, length: number): Uint8Array {
  return new Uint8Array(exports.memory.buffer, address >>> 0, length);
}

/** `begun` is its download, if the caller has begun that. */
export const loadStart = retriable(async (begun?: Promise<Uint8Array<ArrayBuffer>>) => {
  const code = await (begun ?? download(new URL("../wasm/listscope_start.wasm", import.meta.url)));
  exports = await instantiate(code);
  setExports(Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, guard(value)])));
  attempt(() => exports.__wbindgen_start());
  return code;
});

export const loadWhole = retriable(async () => {
  const parts = [loadStart(), download(new URL("../wasm/listscope_rest.wasm", import.meta.url))] as const;
  const whole = await instantiate(applyPatch(...(await Promise.all(parts))));
  restore(whole);
  // This detaches the old memory, which tells the glue to let go of it.
  exports.memory.grow(0);
  [exports, phase, saved] = [whole, "whole", { memory: new Uint8Array(), references: [] }];
  setExports(whole);
  useLua(bridge);
  announceWhole();
});

/** Makes one call that changes something. Either all of it happens, or it throws `CodeMissing` and none of it does. */
export function attempt<Result>(call: () => Result): Result {
  const result = call();
  if (phase === "start") save();
  return result;
}

/** Gives what was loading once the whole engine is there too, for code that cannot wait in mid-call. */
export async function withWhole<Loaded>(loading: Loaded | Promise<Loaded>): Promise<Loaded> {
  const [loaded] = await Promise.all([loading, loadWhole()]);
  return loaded;
}

/** Does `work` again with the whole engine, if the start is not enough for it. */
export async function withEnoughCode<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CodeMissing)) throw error;
    await loadWhole();
    return work();
  }
}

async function instantiate(code: Uint8Array<ArrayBuffer>): Promise<Exports> {
  const { instance } = await WebAssembly.instantiate(code, imports);
  return instance.exports as Exports;
}

/** A function that the start lacks is a trap. So is a panic, which the whole engine will then repeat. */
function guard(exported: WebAssembly.ExportValue) {
  if (typeof exported !== "function") return exported;
  return (...values: unknown[]) => {
    try {
      if (phase === "start") return exported(...values);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError || error instanceof CodeMissing)) throw error;
      phase = "stalled";
    }
    throw new CodeMissing();
  };
}

function save(): void {
  const { memory, __wbindgen_externrefs: table } = exports;
  const live = new Uint8Array(memory.buffer);
  if (saved.memory.length !== live.length) saved.memory = new Uint8Array(live.length);
  saved.memory.set(live);
  saved.references = Array.from({ length: table.length }, (_, index) => table.get(index));
  if (live.length > MOST_SAVED) phase = "stalled";
}

/** Both instances come from one compilation, so the state of one means the same to the other. */
function restore({ memory, __wbindgen_externrefs: table }: Exports): void {
  memory.grow((saved.memory.length - memory.buffer.byteLength) / PAGE);
  new Uint8Array(memory.buffer).set(saved.memory);
  table.grow(saved.references.length - table.length);
  for (const [index, reference] of saved.references.entries()) table.set(index, reference);
}
