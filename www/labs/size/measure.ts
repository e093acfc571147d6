// Builds a list under each setting, and reads its size off the engine.

import type { WasmEngine } from "../../wasm/listscope.js";
import { pipeline, send, sizeOf } from "../commands.ts";
import type { Experiment } from "../experiment.ts";

/** `list-max-listpack-size` and `list-compress-depth`. */
export const FILLS = [128, -1, -2, -3, -4, -5];
export const DEPTHS = [0, 1, 2];
export const isDefault = (fill: number, depth: number) => fill === -2 && depth === 0;

export interface Question {
  count: number;
  /** A length in bytes, or samples that are used in turn. */
  elements: number | string[];
}

export interface Size {
  fill: number;
  depth: number;
  bytes: number;
  nodes: number;
  isExact: boolean;
}

const KEY = "list";
/** What is built unasked, for each setting. */
const QUICK_BYTES = 12 << 20;
/** A little under the engine's limit of 768 MB. */
const MOST_BYTES = 740 << 20;
const BATCH_BYTES = 128 << 10;

/** With what a listpack adds, generously. */
function elementBytes({ elements }: Question): number {
  if (typeof elements === "number") return elements + 10;
  return new Blob(elements).size / elements.length + 10;
}

export const canBeExact = (question: Question) => question.count * elementBytes(question) <= MOST_BYTES;

/** Yields one size for each setting, as soon as it is known. */
export async function* measureSizes(question: Question, inFull: boolean, experiment: Experiment): AsyncGenerator<Size> {
  const { count } = question;
  const each = elementBytes(question);
  const built = inFull ? count : Math.min(count, Math.max(32, Math.floor(QUICK_BYTES / each)));
  const batch = Math.ceil(BATCH_BYTES / each);
  const settings = DEPTHS.flatMap((depth) => FILLS.map((fill) => ({ fill, depth })));

  for (const [place, { fill, depth }] of settings.entries()) {
    yield await experiment.onServer(async (wasm) => {
      wasm.run(`CONFIG SET list-max-listpack-size ${fill} list-compress-depth ${depth}`);
      const connection = wasm.connect("");
      const grow = async (from: number, to: number) => {
        for (let done = from; done < to; done += batch) {
          push(wasm, connection, question, done, Math.min(batch, to - done));
          await experiment.reportProgress((place + done / built) / settings.length);
        }
        return sizeOf(wasm, KEY);
      };
      // The second half shows what more elements cost, without the key and the ends that are never compressed.
      const half = Math.floor(built / 2);
      const [early, late] = [await grow(0, half), await grow(half, built)];
      const extend = (figure: "bytes" | "nodes") =>
        Math.round(late[figure] + ((late[figure] - early[figure]) * (count - built)) / (built - half));
      return { fill, depth, bytes: extend("bytes"), nodes: extend("nodes"), isExact: built === count };
    });
  }
}

function push(wasm: WasmEngine, connection: number, { elements }: Question, done: number, count: number): void {
  if (typeof elements === "number") {
    wasm.run(`@fill ${KEY} ${count} ${elements}`);
    return;
  }
  const element = (index: number) => elements[index % elements.length]?.replaceAll("{n}", String(index + 1)) ?? "";
  send(wasm, connection, pipeline(Array.from({ length: count }, (_, index) => ["RPUSH", KEY, element(done + index)])));
}
