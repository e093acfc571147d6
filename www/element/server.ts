import { Engine } from "../engine/engine.ts";
import { EngineHandle } from "../engine/handle.ts";
import { holdOf } from "../engine/hold.ts";
import type { HoldingCore } from "../engine/holding-core.ts";
import type { Core, Frame } from "../wasm/listscope.js";
import { Alarm } from "./alarm.ts";

/** While anything is due, frames come at least this often, to move countdowns and progress bars. */
const HEARTBEAT_MS = 100;
/** A longer gap between heartbeats means that the machine slept. Making up for it would be a burst. */
const LONGEST_GAP_MS = 2000;

export interface Viewer {
  readonly inSight: boolean;
  /** Returns whether it wants another frame at once. */
  receive(frame: Frame): boolean;
  /** `replaced` has the transcripts of the sessions that have gone. */
  sessionChanged(replaced: string[]): void;
  showCrash(): void;
}

const named = new Map<string, Server>();

/** The server of that name, for as long as it has viewers. Without a name, a new one. */
export function serverNamed(name: string | null, createCore: () => HoldingCore): Server {
  if (!name) return new Server(createCore());
  const known = named.get(name);
  if (known?.isAlive) return known;
  const server: Server = new Server(createCore(), () => named.get(name) === server && named.delete(name));
  named.set(name, server);
  return server;
}

/**
 * One running server: moves its clock from the browser's, and hands each frame to all its viewers.
 * With nothing due and nothing moving, or out of sight, it holds no timer.
 */
export class Server {
  readonly engine: Engine;
  readonly core: HoldingCore;
  readonly #handle: EngineHandle;
  readonly #viewers = new Set<Viewer>();
  readonly #onEnd: (() => void) | undefined;
  readonly #alarm = new Alarm(() => this.drawNow());
  /** The transcripts that someone awaits, and how to tell them. */
  readonly #awaited = new Map<number, () => void>();
  #tickedAt = performance.now();
  #anythingDue = false;
  #inSight = false;
  #speaker: Viewer | undefined;
  #hasCrashed = false;

  constructor(core: HoldingCore, onEnd?: () => void) {
    this.core = core;
    this.#onEnd = onEnd;
    this.#handle = new EngineHandle(core, () => this.#usedByProgram());
    this.engine = new Engine(this.#handle);
    core.watch();
  }

  get isAlive(): boolean {
    return !this.#hasCrashed && !this.engine.disposed;
  }

  /** The viewer that gave the latest input. What the engine prints is meant for it. */
  get speaker(): Viewer | undefined {
    return this.#speaker;
  }

  join(viewer: Viewer): void {
    this.#viewers.add(viewer);
    this.#speaker ??= viewer;
  }

  /** The last one to leave ends the server. */
  leave(viewer: Viewer): void {
    this.#viewers.delete(viewer);
    if (this.#speaker === viewer) this.#speaker = undefined;
    this.sightChanged();
    if (this.#viewers.size > 0) return;
    this.#alarm.clear();
    if (this.isAlive) this.engine.dispose();
    this.#settle();
    this.#onEnd?.();
  }

  giveFloor(viewer: Viewer): void {
    const handOver = () => {
      if (viewer === this.#speaker) return;
      this.drawNow();
      this.#speaker = viewer;
    };
    // The lines of inputs that still wait are not this viewer's.
    const hold = holdOf(this.core);
    if (hold.isOn) hold.post(handOver);
    else handOver();
  }

  /** Gives the engine new input, at the present moment, and draws the result. */
  act(input: (core: Core) => void): void {
    this.#catchUp();
    this.#use(input);
    this.#tellChanges();
    this.invalidate();
  }

  /** Asks a question that changes nothing. There is no answer from an engine that has crashed or gone. */
  ask<Answer>(question: (core: Core) => Answer): Answer | undefined {
    return this.#use(question);
  }

  /** Resolves when the last line has been sent and drawn, or will never be. Until then, the server does not rest. */
  play(transcript: string, client: string): Promise<void> {
    return new Promise((resolve) => {
      this.act((core) => this.#awaited.set(core.paste(transcript, client), resolve));
      if (!this.isAlive) resolve();
    });
  }

  readonly invalidate = (): void => {
    if (!this.#resting) this.#alarm.set(0);
  };

  sightChanged(): void {
    this.#catchUp();
    this.#inSight = [...this.#viewers].some(({ inSight }) => inSight);
    this.#alarm.clear();
    this.invalidate();
  }

  drawNow(): void {
    this.#catchUp();
    this.#use((core) => {
      // The core tells everything only once.
      const frame = core.frame();
      this.#anythingDue = frame.dueIn !== undefined;
      for (const viewer of this.#viewers) if (viewer.receive(frame)) this.#alarm.set(0);
      if (frame.dueIn !== undefined) this.#alarm.set(Math.min(frame.dueIn, HEARTBEAT_MS));
    });
    this.#settle();
    if (this.#resting) this.#alarm.clear();
  }

  get #resting(): boolean {
    return !this.#inSight && this.#awaited.size === 0;
  }

  /** After a panic the engine's state is unknown, so it is never called again. */
  #use<Answer>(call: (core: Core) => Answer): Answer | undefined {
    if (!this.isAlive) return undefined;
    try {
      return call(this.core);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError) && this.#stillAnswers()) throw error;
      console.error(error);
      this.#hasCrashed = true;
      for (const viewer of this.#viewers) viewer.showCrash();
      this.#settle();
      return undefined;
    }
  }

  /** A panic in a program's call is thrown at the program. All that we see is a core that refuses every later call. */
  #stillAnswers(): boolean {
    try {
      this.core.now();
      return true;
    } catch {
      return false;
    }
  }

  #catchUp(): void {
    const now = performance.now();
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;
    if (!this.#resting) this.#use((core) => core.tick(this.#anythingDue ? Math.min(elapsed, LONGEST_GAP_MS) : elapsed));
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
    const replaced = this.#use((core) => core.takeChanges());
    if (replaced) for (const viewer of this.#viewers) viewer.sessionChanged(replaced);
  }

  #settle(): void {
    for (const [paste, resolve] of this.#awaited) {
      if (!this.#use((core) => core.played(paste)) && this.isAlive) continue;
      this.#awaited.delete(paste);
      resolve();
    }
  }
}
