// A list from the reader's own server.

import { createWasmEngine } from "../../engine/create.ts";
import { say } from "../../strings/say.ts";
import { nextTask } from "../../ui/next-task.ts";
import { dumpedList, type Origin, type WasmEngine } from "../../wasm/listscope.js";
import { concat, pipeline, send, startOfCommand } from "../commands.ts";
import type { Experiment } from "../experiment.ts";
import { BATCH_BYTES, type Builder, type Weight, weigh } from "./measure.ts";

/** The engine's limit for an argument. redis-cli's quoting spells a byte with up to four. */
const MOST_BYTES = 64 << 20;
const MOST_QUOTED_BYTES = 4 * MOST_BYTES;

export interface Dump {
  payload: Uint8Array;
  origin: Origin;
  count: number;
}

/** Or what is wrong with it. */
export async function readDump(saved: Blob): Promise<Dump | string> {
  if (saved.size > MOST_QUOTED_BYTES) return say("size-problem-too-large");
  const bytes = await saved.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
  if (!bytes) return say("size-problem-unreadable");
  const wasm = await createWasmEngine();
  try {
    // PowerShell saves a command's output as UTF-16.
    const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
    const list = dumpedList(isUtf16 ? new TextEncoder().encode(new TextDecoder("utf-16").decode(bytes)) : bytes);
    if (typeof list === "string") return say(`size-problem-${list}`);
    const [payload, origin] = list;
    if (payload.length > MOST_BYTES) return say("size-problem-too-large");
    await restore(wasm, "list", payload);
    const { value } = wasm.key("list");
    return { payload, origin, count: value.kind === "list" ? value.length : 0 };
  } catch (error) {
    return say("size-problem-refused", { reason: error instanceof Error ? error.message : String(error) });
  } finally {
    wasm.free();
  }
}

/** It cannot be cut into slices, so it gets a task to itself. */
async function restore(wasm: WasmEngine, key: string, payload: Uint8Array): Promise<number> {
  await nextTask();
  const connection = wasm.connect("");
  send(wasm, connection, concat([startOfCommand(["RESTORE", key, "0"]), `$${payload.length}\r\n`, payload, "\r\n"]));
  return connection;
}

/** What it weighs as it came, and a builder that pushes its elements one by one. */
export function unpack({ payload, count }: Dump, key: string, experiment: Experiment): Promise<[Weight, Builder]> {
  return experiment.onServer(async (source) => {
    const connection = await restore(source, key, payload);
    const weight = weigh(source, key);
    const batch = Math.ceil(BATCH_BYTES / (weight.bytes / count + 30));
    const batches: Uint8Array[] = [];
    for (let from = 0; from < count; from += batch) {
      source.write(connection, pipeline([["LRANGE", key, String(from), String(from + batch - 1)]]));
      batches.push(pushesOf(source.read(connection), key));
      await experiment.reportProgress(0);
    }
    const build: Builder["build"] = async (wasm, report) => {
      const connection = wasm.connect("");
      for (const [place, commands] of batches.entries()) {
        send(wasm, connection, commands);
        await report(place / batches.length);
      }
      return weigh(wasm, key);
    };
    return [weight, { isRealData: true, build }];
  });
}

/** An RPUSH for each element of LRANGE's reply. RESP writes an element as it writes an argument. */
function pushesOf(reply: Uint8Array, key: string): Uint8Array {
  const [start, decoder] = [startOfCommand(["RPUSH", key]), new TextDecoder()];
  const afterLine = (from: number) => reply.indexOf("\n".charCodeAt(0), from) + 1;
  const parts = [];
  for (let from = afterLine(0); from < reply.length; ) {
    const value = afterLine(from);
    const end = value + Number(decoder.decode(reply.subarray(from + 1, value))) + "\r\n".length;
    parts.push(start, reply.subarray(from, end));
    from = end;
  }
  return concat(parts);
}
