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

interface Screen {
  /** Returns whether it wants another frame at once. */
  draw(frame: Frame): boolean;
  showCrash(): void;
}

/**
 * One running server: moves its clock from the browser's, and has its frames drawn.
 * With nothing due and nothing moving, or out of sight, it holds no timer.
 */
export class Session {
  readonly engine: Engine;
  readonly #core: Core;
  readonly #screen: Screen;
  readonly #alarm = new Alarm(() => this.#step());
  /** The transcripts that someone awaits, and how to tell them. */
  readonly #awaited = new Map<Ticket, () => void>();
  #tickedAt = performance.now();
  #anythingDue = false;
  #inSight = false;
  #hasCrashed = false;

  constructor(core: Core, screen: Screen) {
    this.#core = core;
    this.#screen = screen;
    this.engine = new Engine(core, () => this.#usedByProgram());
    core.watch();
  }

  /** Gives the engine new input, at the present moment, and draws the result. */
  act(input: (core: Core) => void): void {
    this.#catchUp();
    this.#use(input);
    this.invalidate();
  }

  /** Asks a question that changes nothing. There is no answer once the engine has crashed or been disposed of. */
  ask<Answer>(question: (core: Core) => Answer): Answer | undefined {
    return this.#use(question);
  }

  /** Resolves when the last line has been sent and drawn, or will never be. Until then, the session does not rest. */
  play(transcript: string): Promise<void> {
    return new Promise((resolve) => {
      this.act((core) => this.#awaited.set(core.paste(transcript, DEFAULT_CLIENT), resolve));
      if (!this.#isAlive) resolve();
    });
  }

  readonly invalidate = (): void => {
    if (!this.#resting) this.#alarm.set(0);
  };

  setInSight(inSight: boolean): void {
    this.#catchUp();
    this.#inSight = inSight;
    this.#alarm.clear();
    this.invalidate();
  }

  dispose(): void {
    this.#alarm.clear();
    if (this.#isAlive) this.engine.dispose();
    this.#settle();
  }

  get #resting(): boolean {
    return !this.#inSight && this.#awaited.size === 0;
  }

  get #isAlive(): boolean {
    return !this.#hasCrashed && !this.engine.disposed;
  }

  /** After a panic the engine's state is unknown, so it is never called again. */
  #use<Answer>(call: (core: Core) => Answer): Answer | undefined {
    if (!this.#isAlive) return undefined;
    try {
      return call(this.#core);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError) && this.#stillAnswers()) throw error;
      console.error(error);
      this.#hasCrashed = true;
      this.#screen.showCrash();
      this.#settle();
      return undefined;
    }
  }

  /** A panic in a program's call is thrown at the program. All that we see is a core that refuses every later call. */
  #stillAnswers(): boolean {
    try {
      this.#core.now();
      return true;
    } catch {
      return false;
    }
  }

  #step(): void {
    this.#catchUp();
    this.#use((core) => {
      const frame = core.frame();
      this.#anythingDue = frame.dueIn !== undefined;
      if (this.#screen.draw(frame)) this.#alarm.set(0);
      if (frame.dueIn !== undefined) this.#alarm.set(Math.min(frame.dueIn, HEARTBEAT_MS));
    });
    this.#settle();
    if (this.#resting) this.#alarm.clear();
  }

  #catchUp(): void {
    const now = performance.now();
    const elapsed = now - this.#tickedAt;
    this.#tickedAt = now;
    if (!this.#resting) this.#use((core) => core.tick(this.#anythingDue ? Math.min(elapsed, LONGEST_GAP_MS) : elapsed));
  }

  #usedByProgram(): void {
    // The program has acted already, so the idle time before it must not count against its timeouts.
    if (!this.#anythingDue) this.#tickedAt = performance.now();
    this.invalidate();
  }

  #settle(): void {
    for (const [ticket, resolve] of this.#awaited) {
      if (this.#isAlive && !this.#core.played(ticket)) continue;
      this.#awaited.delete(ticket);
      resolve();
    }
  }
}
