import { Engine } from "../engine/engine.ts";
import type { Core, Frame } from "../wasm/listscope.js";
import { Alarm } from "./alarm.ts";

/** The engine's name for the client of lines without a named prompt. */
export const DEFAULT_CLIENT = "you";

/** While anything is due, frames come at least this often, to move countdowns and progress bars. */
const HEARTBEAT_MS = 100;
/** A longer gap between heartbeats means that the machine slept. Making up for it would be a burst. */
const LONGEST_GAP_MS = 2000;

type Ticket = ReturnType<Core["paste"]>;

/** Draws a frame, and returns whether it wants another at once. */
type Draw = (frame: Frame) => boolean;

/**
 * One running server: moves its clock from the browser's, and has its frames drawn.
 * With nothing due and nothing moving, or out of sight, it holds no timer.
 */
export class Session {
  readonly engine: Engine;
  readonly #core: Core;
  readonly #draw: Draw;
  readonly #alarm = new Alarm(() => this.#step());
  /** The transcripts that someone awaits, and how to tell them. */
  readonly #awaited = new Map<Ticket, () => void>();
  #tickedAt = performance.now();
  #anythingDue = false;
  #inSight = false;

  constructor(core: Core, draw: Draw) {
    this.#core = core;
    this.#draw = draw;
    this.engine = new Engine(core, () => this.#usedByProgram());
    core.watch();
  }

  /** Gives the engine new input, at the present moment, and draws the result. */
  act(input: (core: Core) => void): void {
    if (this.engine.disposed) return;
    this.#catchUp();
    input(this.#core);
    this.invalidate();
  }

  /** Asks a question that changes nothing. There is no answer if a program has disposed of the engine. */
  ask<Answer>(question: (core: Core) => Answer): Answer | undefined {
    return this.engine.disposed ? undefined : question(this.#core);
  }

  /** Resolves when the last line has been sent and drawn, or will never be. Until then, the session does not rest. */
  play(transcript: string): Promise<void> {
    if (this.engine.disposed) return Promise.resolve();
    return new Promise((resolve) => {
      this.act((core) => this.#awaited.set(core.paste(transcript, DEFAULT_CLIENT), resolve));
    });
  }

  readonly invalidate = (): void => {
    if (!this.#resting) this.#alarm.set(0);
  };

  setInSight(inSight: boolean): void {
    if (!this.engine.disposed) this.#catchUp();
    this.#inSight = inSight;
    this.#alarm.clear();
    this.invalidate();
  }

  dispose(): void {
    this.#alarm.clear();
    if (!this.engine.disposed) this.engine.dispose();
    this.#settle();
  }

  get #resting(): boolean {
    return !this.#inSight && this.#awaited.size === 0;
  }

  #step(): void {
    if (!this.engine.disposed) {
      this.#catchUp();
      const frame = this.#core.frame();
      this.#anythingDue = frame.dueIn !== undefined;
      if (this.#draw(frame)) this.#alarm.set(0);
      if (frame.dueIn !== undefined) this.#alarm.set(Math.min(frame.dueIn, HEARTBEAT_MS));
    }
    this.#settle();
    if (this.#resting) this.#alarm.clear();
  }

  #catchUp(): void {
    const now = performance.now();
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;
    if (!this.#resting) this.#core.tick(this.#anythingDue ? Math.min(elapsed, LONGEST_GAP_MS) : elapsed);
  }

  #usedByProgram(): void {
    // The program has acted already, so the idle time before it must not count against its timeouts.
    if (!this.#anythingDue) this.#tickedAt = performance.now();
    this.invalidate();
  }

  #settle(): void {
    for (const [ticket, resolve] of this.#awaited) {
      if (!this.engine.disposed && !this.#core.played(ticket)) continue;
      this.#awaited.delete(ticket);
      resolve();
    }
  }
}
