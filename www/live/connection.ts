// The page's tie to the server: it replays the feed into the page's engine, and sends back what is typed.

import { lua } from "../engine/lua.ts";
import type { FrameLoop } from "../frames/frame-loop.ts";
import { nextTask } from "../ui/next-task.ts";

/** Between two slices of replaying, the browser can draw and take input. */
const SLICE_MS = 6;
const LONGEST_SLICE_MS = 250;

/** A browser opens six connections to a server. Each feed holds one, and typing and files need another. */
const MOST_TABS = 5;

export class Connection {
  state: "connecting" | "live" | "gone" | "damaged" | "crowded" = "connecting";
  redisUrl = "";
  /** Whether the server refused or never got the latest thing that was typed. */
  wasRefused = false;
  readonly #loop: FrameLoop;
  /** Each request waits for the one before, so that they arrive in order. */
  #sent = Promise.resolve();

  constructor(loop: FrameLoop) {
    this.#loop = loop;
    loop.act((wasm) => wasm.followFeed());
  }

  /** Resolves when the feed has ended. The engine keeps what it has. */
  async follow(): Promise<void> {
    await navigator.locks.request("feed", { mode: "shared" }, async () => {
      const { held = [] } = await navigator.locks.query();
      if (held.filter(({ name }) => name === "feed").length > MOST_TABS) this.state = "crowded";
      else await this.#followFeed();
    });
    this.#loop.act((wasm) => wasm.endFeed());
  }

  async #followFeed(): Promise<void> {
    const ending = new AbortController();
    // The copy must run every script that the server ran.
    await lua.load();
    try {
      if (lua.isLoaded) await this.#read(await fetch(addressOf("feed"), { signal: ending.signal }));
      this.state = "gone";
    } catch (error) {
      // That is how `fetch` tells of a broken connection.
      this.state = error instanceof TypeError ? "gone" : "damaged";
    }
    ending.abort();
  }

  sendRequests(): void {
    const body = this.#loop.ask((wasm) => wasm.takeFeedRequests() as Uint8Array<ArrayBuffer>);
    if (!body?.length) return;
    this.#sent = this.#sent.then(async () => {
      const response = await fetch(addressOf("input"), { method: "POST", body }).catch(() => undefined);
      this.wasRefused = !response?.ok;
      this.#loop.invalidate();
    });
  }

  /** It reads no more than it has replayed, so the server sees when the page is slow. */
  async #read({ ok, headers, body }: Response): Promise<void> {
    if (!ok || !body) return;
    this.redisUrl = headers.get("Listscope-Redis") ?? "";
    const reader = body.getReader();
    for (let read = await reader.read(); !read.done && this.#loop.isAlive; read = await reader.read()) {
      const bytes = read.value;
      this.#loop.ask((wasm) => wasm.receiveFeed(bytes));
      this.state = "live";
      await this.#replay();
      this.#loop.invalidate();
    }
  }

  /** Replaying gets as much time as drawing takes. Otherwise slow frames would leave the page ever further behind. */
  async #replay(): Promise<void> {
    let slice = SLICE_MS;
    while (this.#loop.ask((wasm) => wasm.replayFeed(slice)) === false) {
      const yieldedAt = performance.now();
      await nextTask();
      slice = Math.min(Math.max(SLICE_MS, performance.now() - yieldedAt), LONGEST_SLICE_MS);
    }
  }
}

/** The page's query has the secret. */
const addressOf = (path: string) => path + location.search;
