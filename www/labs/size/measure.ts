// Builds a list under each setting, and reads its size off the engine.

import { quote, type WasmEngine } from "../../wasm/listscope.js";
import { pipeline, send, sizeOf } from "../commands.ts";
import type { Experiment } from "../experiment.ts";

/** `list-max-listpack-size` and `list-compress-depth`. */
export const FILLS = [128, -1, -2, -3, -4, -5];
export const DEPTHS = [0, 1, 2];
export const isDefault = (fill: number, depth: number) => fill === -2 && depth === 0;

export interface Weight {
  /** MEMORY USAGE. */
  bytes: number;
  /** The same with the allocator's rounding. */
  allocated: number;
  nodes: number;
  isExact: boolean;
}

export type Size = Weight & { fill: number; depth: number };

export interface Builder {
  /** Its elements are real ones, each used once, so that what compression saves on them means something. */
  isRealData: boolean;
  /** `report` takes the share that is done. */
  build(wasm: WasmEngine, report: (progress: number) => Promise<void>): Promise<Weight>;
}

export interface Description {
  key: string;
  count: number;
  /** A length in bytes, or samples that are used in turn. */
  elements: number | string[];
}

/** What is built unasked, for each setting. */
const QUICK_BYTES = 12 << 20;
/** A little under the engine's limit of 768 MB. */
const MOST_BYTES = 740 << 20;
export const BATCH_BYTES = 128 << 10;
/** Its multiples' fractions spread evenly from 0 to 1, wherever one stops. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export const depthsFor = ({ isRealData }: Builder) => (isRealData ? DEPTHS : [0]);

/** Yields one size for each setting, as soon as it is known. */
export async function* measureSizes(builder: Builder, experiment: Experiment): AsyncGenerator<Size> {
  const settings = depthsFor(builder).flatMap((depth) => FILLS.map((fill) => ({ fill, depth })));
  for (const [place, { fill, depth }] of settings.entries()) {
    yield await experiment.onServer(async (wasm) => {
      wasm.run(`CONFIG SET list-max-listpack-size ${fill} list-compress-depth ${depth}`);
      const report = (progress: number) => experiment.reportProgress((place + progress) / settings.length);
      return { fill, depth, ...(await builder.build(wasm, report)) };
    });
  }
}

export function weigh(wasm: WasmEngine, key: string): Weight {
  return { ...sizeOf(wasm, key), allocated: wasm.allocatedBytes(key) ?? 0, isExact: true };
}

/** With what a listpack adds, generously. */
function elementBytes({ count, elements }: Description): number {
  if (typeof elements === "number") return elements + 10;
  return new Blob(elements.map((sample) => sample.replaceAll("{n}", String(count)))).size / elements.length + 10;
}

export const canBeExact = (list: Description) => list.count * elementBytes(list) <= MOST_BYTES;

export function builderOf(list: Description, inFull: boolean): Builder {
  const { key, count, elements } = list;
  const each = elementBytes(list);
  const built = inFull ? count : Math.min(count, Math.max(32, Math.floor(QUICK_BYTES / each)));
  const batch = Math.ceil(BATCH_BYTES / each);
  // Larger numbers take more room, so a part of the list takes its numbers from all over it.
  const numberAt = (index: number) => 1 + (built === count ? index : Math.floor(((index * GOLDEN_RATIO) % 1) * count));

  const push = (wasm: WasmEngine, connection: number, from: number, length: number) => {
    if (typeof elements === "number") return wasm.run(`@fill ${quote(key)} ${length} ${elements}`);
    const element = (index: number) => elements[index % elements.length]?.replaceAll("{n}", String(numberAt(index)));
    send(wasm, connection, pipeline(Array.from({ length }, (_, index) => ["RPUSH", key, element(from + index) ?? ""])));
  };
  const build: Builder["build"] = async (wasm, report) => {
    const connection = wasm.connect("");
    const grow = async (from: number, to: number) => {
      for (let done = from; done < to; done += batch) {
        push(wasm, connection, done, Math.min(batch, to - done));
        await report(done / built);
      }
      return weigh(wasm, key);
    };
    // The second half shows what more elements cost, without the key.
    const half = Math.floor(built / 2);
    const [early, late] = [await grow(0, half), await grow(half, built)];
    const extend = (figure: "bytes" | "allocated" | "nodes") =>
      Math.round(late[figure] + ((late[figure] - early[figure]) * (count - built)) / (built - half));
    return { bytes: extend("bytes"), allocated: extend("allocated"), nodes: extend("nodes"), isExact: built === count };
  };
  const isRealData =
    typeof elements !== "number" && count <= elements.length && !elements.some((sample) => sample.includes("{n}"));
  return { isRealData, build };
}
