import { Engine } from "../engine/engine.ts";
import { EngineHandle } from "../engine/handle.ts";
import { transcriptNeedsLua, type WasmEngine } from "../wasm/listscope.js";
import { Alarm } from "./alarm.ts";
import type { Viewer } from "./viewer.ts";

/** While anything is due, frames come at least this often, to move countdowns and progress bars. */
const HEARTBEAT_MS = 100;
/** A longer gap between heartbeats means that the machine slept. Making up for it would be a burst. */
const LONGEST_GAP_MS = 2000;

const named = new Map<string, FrameLoop>();

/** The loop of the server of that name, for as long as it has viewers. Without a name, a new one. */
export function loopFor(name: string | null, createWasmEngine: () => WasmEngine): FrameLoop {
  if (!name) return new FrameLoop(createWasmEngine());
  const known = named.get(name);
  if (known?.isAlive) return known;
  const loop: FrameLoop = new FrameLoop(createWasmEngine(), () => named.get(name) === loop && named.delete(name));
  named.set(name, loop);
  return loop;
}

/**
 * The loop of one running server: moves its clock from the browser's, and hands each frame to all its viewers.
 * With nothing due and nothing moving, or out of sight, it holds no timer.
 */
export class FrameLoop {
  readonly engine: Engine;
  readonly wasm: WasmEngine;
  readonly #handle: EngineHandle;
  readonly #viewers = new Set<Viewer>();
  readonly #onEnd: (() => void) | undefined;
  readonly #alarm = new Alarm(() => this.drawNow());
  /** The transcripts that someone awaits, and how to tell them. */
  readonly #awaited = new Map<number, () => void>();
  readonly #textsInQueue: string[] = [];
  #tickedAt = performance.now();
  #anythingDue = false;
  #inSight = false;
  #active: Viewer | undefined;
  #hasCrashed = false;

  constructor(wasm: WasmEngine, onEnd?: () => void) {
    this.wasm = wasm;
    this.#onEnd = onEnd;
    this.#handle = new EngineHandle(wasm, () => this.#usedByProgram());
    this.engine = new Engine(this.#handle);
    wasm.watch();
  }

  get isAlive(): boolean {
    return !this.#hasCrashed && !this.engine.disposed;
  }

  /** The viewer that gave the latest input. What the engine prints is meant for it. */
  get active(): Viewer | undefined {
    return this.#active;
  }

  /** Undefined unless inputs wait for Lua. Then it has the transcript of each, which may be empty. */
  get waitingForLua(): string[] | undefined {
    return this.#handle.queue.isWaiting ? this.#textsInQueue : undefined;
  }

  join(viewer: Viewer): void {
    this.#viewers.add(viewer);
    this.#active ??= viewer;
  }

  /** The last one to leave ends the server. */
  leave(viewer: Viewer): void {
    this.#viewers.delete(viewer);
    if (this.#active === viewer) this.#active = undefined;
    this.sightChanged();
    if (this.#viewers.size > 0) return;
    this.#alarm.clear();
    if (this.isAlive) this.engine.dispose();
    this.#settle();
    this.#onEnd?.();
  }

  /**
   * Gives the engine new input, at the present moment, and draws the result. Its lines go to `viewer`.
   * If the input plays a `transcript` that needs Lua, it waits for that download, and so do all after it.
   */
  act(input: (wasm: WasmEngine) => void, viewer?: Viewer, transcript = ""): void {
    this.#textsInQueue.push(transcript);
    const give = () => {
      this.#textsInQueue.shift();
      if (viewer && viewer !== this.#active) {
        this.drawNow();
        this.#active = viewer;
      }
      this.#catchUp();
      this.#use(input);
      this.#tellChanges();
    };
    this.#handle.queue.post(give, () => this.isAlive && transcriptNeedsLua(transcript));
    this.invalidate();
  }

  /** Asks a question that changes nothing. There is no answer from an engine that has crashed or gone. */
  ask<Answer>(question: (wasm: WasmEngine) => Answer): Answer | undefined {
    return this.#use(question);
  }

  /** Resolves when the last line has been sent and drawn, or will never be. Until then, the server does not rest. */
  play(transcript: string, client: string, viewer: Viewer): Promise<void> {
    return new Promise((resolve) => {
      this.act((wasm) => this.#awaited.set(wasm.paste(transcript, client), resolve), viewer, transcript);
      // An engine that has crashed or gone takes no input.
      this.#handle.queue.post(() => this.isAlive || resolve());
    });
  }

  readonly invalidate = (): void => this.drawIn(0);

  drawIn(delay: number): void {
    if (!this.#resting && delay < Infinity) this.#alarm.set(delay);
  }

  sightChanged(): void {
    this.#catchUp();
    this.#inSight = [...this.#viewers].some(({ inSight }) => inSight);
    this.#alarm.clear();
    this.invalidate();
  }

  drawNow(): void {
    this.#catchUp();
    this.#use((wasm) => {
      // The engine tells everything only once.
      const frame = wasm.frame();
      this.#anythingDue = frame.dueIn !== undefined;
      // First, so that a panel that throws does not stop the clock.
      if (frame.dueIn !== undefined) this.#alarm.set(Math.min(frame.dueIn, HEARTBEAT_MS));
      for (const viewer of this.#viewers) if (viewer.receive(frame)) this.#alarm.set(0);
    });
    this.#settle();
    if (this.#resting) this.#alarm.clear();
  }

  get #resting(): boolean {
    return !this.#inSight && this.#awaited.size === 0;
  }

  /** After a panic the engine's state is unknown, so it is never called again. */
  #use<Answer>(call: (wasm: WasmEngine) => Answer): Answer | undefined {
    if (!this.isAlive) return undefined;
    try {
      return call(this.wasm);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError) && this.#stillAnswers()) throw error;
      console.error(error);
      this.#hasCrashed = true;
      for (const viewer of this.#viewers) viewer.screen.showCrash();
      this.#settle();
      return undefined;
    }
  }

  /** A panic in a program's call is thrown at the program. All that we see is an engine that refuses every later call. */
  #stillAnswers(): boolean {
    try {
      this.wasm.now();
      return true;
    } catch {
      return false;
    }
  }

  #catchUp(): void {
    const now = performance.now();
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;
    // The clock waits for Lua too.
    const isRunning = !this.#resting && !this.#handle.queue.isWaiting;
    if (isRunning) this.#use((wasm) => wasm.tick(this.#anythingDue ? Math.min(elapsed, LONGEST_GAP_MS) : elapsed));
    this.#tellChanges();
  }

  #usedByProgram(): void {
    // The program has acted already, so the idle time before it must not count against its timeouts.
    if (!this.#anythingDue) this.#tickedAt = performance.now();
    this.#tellChanges();
    this.invalidate();
  }

  #tellChanges(): void {
    this.#use(() => this.#handle.settleCalls());
    const replaced = this.#use((wasm) => wasm.takeChanges());
    if (replaced) for (const viewer of this.#viewers) viewer.screen.sessionChanged(replaced);
  }

  #settle(): void {
    for (const [paste, resolve] of this.#awaited) {
      if (!this.#use((wasm) => wasm.played(paste)) && this.isAlive) continue;
      this.#awaited.delete(paste);
      resolve();
    }
  }
}
