// Our side of each comparison. scripts/bench/real-server.js follows the same plan on a real server.

import { ask, pipeline, send, sizeOf } from "../commands.ts";
import type { Experiment } from "../experiment.ts";
import plan from "./plan.json";

export const KINDS = ["list", "stream"] as const;
export type Kind = (typeof KINDS)[number];
export type Scene = keyof typeof plan.scenes;

/** About so many bytes are pushed between two looks at the clock. */
const BATCH_BYTES = 64 * 1024;

function pushes(kind: Kind, size: number, count: number): Uint8Array {
  return pipeline(Array(count).fill([...plan.push[kind].split(" "), "x".repeat(size)]));
}

const share = (kind: Kind, fraction: number) => (KINDS.indexOf(kind) + fraction) / KINDS.length;

/** How many messages of this size are really stored. The rest is extrapolated. */
export const storedCount = (size: number) => Math.min(plan.memory.count, Math.floor(plan.memory.mostBytes / size));

/** MEMORY USAGE of `storedCount(size)` messages. */
export function measureMemory(kind: Kind, size: number, experiment: Experiment): Promise<number> {
  return experiment.onServer(async (wasm) => {
    const [connection, count, batch] = [wasm.connect(""), storedCount(size), Math.ceil(BATCH_BYTES / size)];
    for (let done = 0; done < count; done += batch) {
      send(wasm, connection, pushes(kind, size, Math.min(batch, count - done)));
      await experiment.reportProgress(share(kind, done / count));
    }
    return sizeOf(wasm, kind).bytes;
  });
}

/** Messages a second, from RESP in to RESP out. The pauses between batches are not counted. */
export function measureEnqueue(kind: Kind, experiment: Experiment): Promise<number> {
  const { count, batch, size } = plan.enqueue;
  return experiment.onServer(async (wasm) => {
    const [connection, commands] = [wasm.connect(""), pushes(kind, size, batch)];
    let elapsed = 0;
    for (let done = 0; done < count; done += batch) {
      const start = performance.now();
      send(wasm, connection, commands);
      elapsed += performance.now() - start;
      await experiment.reportProgress(share(kind, done / count));
    }
    return (1000 * count) / Math.max(1, elapsed);
  });
}

const CONSUMERS: Record<Kind, string> = {
  list: "job = BLPOP list 0",
  stream: "id, job = XREADGROUP GROUP g c COUNT 1 BLOCK 0 STREAMS stream >\nXACK stream g {id}",
};

/** Milliseconds from sending a message until the consumer has it. */
export function simulateWakeUp(kind: Kind, roundTrip: number, experiment: Experiment) {
  const { count, gapMs } = plan.wakeUp;
  return experiment.onServer((wasm) => {
    wasm.run(`XGROUP CREATE stream g 0 MKSTREAM
      @client consumer
        network ${(roundTrip / 2).toFixed(3)}ms
        ${CONSUMERS[kind]}
      @end
      @client producer
        rounds ${count}
        sleep ${gapMs}ms
        ${plan.push[kind]} message-{n}
      @end
      @wait 5m`);
    const { waitP50 = 0, waitP99 = 0 } = wasm.jobs(0)?.whole ?? {};
    // Beside its wait in the server, a message travels there and on to the consumer.
    return { p50: waitP50 + roundTrip, p99: waitP99 + roundTrip };
  });
}

/** What redis-cli prints for each line. A line without a command is a crash. */
export function playScene(kind: Kind, scene: Scene, experiment: Experiment): Promise<string[]> {
  return experiment.onServer((wasm) => plan.scenes[scene][kind].map(([, line]) => (line ? ask(wasm, line) : "")));
}
