// What a served page follows, and what it types.
//
// A page's place in the engine's record is only a number, and it gets a chunk only when it has taken the one before.
// So a slow page costs nothing while it lags. Once the record has left it behind, it starts again from a snapshot.

import type { IncomingMessage, ServerResponse } from "node:http";
import { performance } from "node:perf_hooks";
import { buffer } from "node:stream/consumers";
import type { WasmEngine } from "../wasm/listscope.js";
import type { Host } from "./host.ts";

const INTERVAL_MS = 30;
/** With no inputs to send, a chunk still moves the page's clock and fires its timers. */
const HEARTBEAT_MS = 100;
/** The programs wait while a snapshot is written, so snapshots get no more than this share of the time. */
const SNAPSHOT_SHARE = { opened: 0.2, fellBehind: 0.02 };
/** A page that cannot keep up is left this long with what it has. */
const RESTART_GAP_MS = 1000;
const MAX_INPUT_BYTES = 16 << 20;

interface Page {
  /** Undefined until it has had its first snapshot. */
  offset?: number;
  sentAt: number;
  startedAt: number;
}

export class Feed {
  readonly #host: Host;
  readonly #redisUrl: () => string;
  readonly #pages = new Map<ServerResponse, Page>();
  #timer: NodeJS.Timeout | undefined;
  #lastSnapshot = { at: 0, took: 0 };

  constructor(host: Host, redisUrl: () => string) {
    this.#host = host;
    this.#redisUrl = redisUrl;
    host.give((wasm) => wasm.keepFeed());
  }

  follow(response: ServerResponse): void {
    response.writeHead(200, { "Content-Type": "application/octet-stream", "Listscope-Redis": this.#redisUrl() });
    response.flushHeaders();
    this.#pages.set(response, { sentAt: 0, startedAt: 0 });
    response.on("close", () => this.#pages.delete(response));
    this.#sendToAll();
  }

  async type(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!(Number(request.headers["content-length"]) <= MAX_INPUT_BYTES)) return void response.writeHead(413).end();
    const requests = await buffer(request);
    this.#host.give((wasm) => response.writeHead(wasm.answerFeedRequests(requests) ? 204 : 400).end());
    this.#sendToAll();
  }

  /** The pages get the last inputs first. */
  close(): void {
    this.#sendToAll();
    clearTimeout(this.#timer);
    for (const response of this.#pages.keys()) response.end();
    this.#pages.clear();
  }

  readonly #sendToAll = (): void => {
    clearTimeout(this.#timer);
    if (this.#pages.size === 0) return;
    this.#timer = setTimeout(this.#sendToAll, INTERVAL_MS);
    this.#host.give((wasm) => {
      for (const [response, page] of this.#pages) {
        const chunk = response.writableNeedDrain ? undefined : this.#nextChunk(wasm, page);
        if (!chunk) continue;
        response.write(chunk);
        page.offset = wasm.offsetInFeed();
        page.sentAt = performance.now();
      }
    });
  };

  #nextChunk(wasm: WasmEngine, page: Page): Uint8Array | undefined {
    if (page.offset === undefined) return this.#snapshot(wasm, page);
    if (page.offset === wasm.offsetInFeed() && performance.now() < page.sentAt + HEARTBEAT_MS) return undefined;
    return wasm.continueFeed(page.offset) ?? this.#snapshot(wasm, page);
  }

  #snapshot(wasm: WasmEngine, page: Page): Uint8Array | undefined {
    const [now, hasFallenBehind] = [performance.now(), page.offset !== undefined];
    const { at, took } = this.#lastSnapshot;
    if (now < at + took / SNAPSHOT_SHARE[hasFallenBehind ? "fellBehind" : "opened"]) return undefined;
    if (hasFallenBehind && now < page.startedAt + RESTART_GAP_MS) return undefined;
    const chunk = wasm.startFeed(hasFallenBehind);
    this.#lastSnapshot = { at: now, took: performance.now() - now };
    page.startedAt = now;
    return chunk;
  }
}
