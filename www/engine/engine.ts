import { exportCommands, transcriptNeedsLua } from "../wasm/listscope.js";
import { Client } from "./client.ts";
import type { EngineHandle } from "./handle.ts";

/** One server, with its own clock. */
export class Engine {
  readonly #handle: EngineHandle;

  constructor(handle: EngineHandle) {
    this.#handle = handle;
  }

  get disposed(): boolean {
    return this.#handle.disposed;
  }

  /** The virtual clock, in Unix milliseconds. */
  get now(): number {
    return this.#handle.look().now();
  }

  /** The only way that time passes. Fires timeouts, expiry and simulated clients, in order. */
  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`advance needs milliseconds, 0 or more, not ${ms}`);
    this.#handle.post((wasm) => wasm.advance(ms));
  }

  /** Plays a transcript, jumping over its waits. Rejects on a line that it refuses, but not on an error reply. */
  async run(transcript: string): Promise<void> {
    if (typeof transcript !== "string") throw new TypeError("run needs a transcript, as a string");
    await this.#handle.inTurn(
      (wasm) => wasm.run(transcript),
      () => transcriptNeedsLua(transcript),
    );
  }

  /** Opens a connection. Its name shows in the diagram and in CLIENT LIST's address. */
  connect(name = ""): Client {
    return new Client(this.#handle, String(name));
  }

  /**
   * An element's session, as a transcript that replays to the same state. While its timeline stands in the past,
   * `upToShown` ends it there. Undefined for an engine without a page, which keeps no history, or one that has lost it.
   */
  transcript({ upToShown = false } = {}): string | undefined {
    return this.#handle.look().transcript(!upToShown);
  }

  /** Commands that give a real server the data that a transcript leaves. Undefined if they would take over 64 MB. */
  commandsFor(transcript: string): string | undefined {
    if (typeof transcript !== "string") throw new TypeError("commandsFor needs a transcript, as a string");
    // It needs no server, but a disposed engine refuses every use.
    this.#handle.look();
    return exportCommands(transcript);
  }

  /** Frees the server's memory. Calls that are still waiting reject. */
  dispose(): void {
    this.#handle.dispose();
  }
}
