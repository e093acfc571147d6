import type { QueueView } from "../wasm/listscope.js";

const traffic = ({ added, removed }: QueueView) => added + removed;

/** The busiest first. */
export const byTraffic = (queues: QueueView[]) => queues.toSorted((a, b) => traffic(b) - traffic(a));
