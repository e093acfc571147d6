// What an engine and its clients share: the wasm object while it lives, and the calls that wait for a late reply.

import type { Core, Form, Reply } from "../wasm/listscope.js";
import { ArgumentBuffer } from "./argument-buffer.ts";
import { type Hold, holdOf, unawaited } from "./hold.ts";

interface WaitingCall {
  form: Form;
  settle(reply: Reply<Uint8Array>): void;
}

const DISPOSED = "the engine has been disposed";

export class EngineHandle {
  readonly argumentBuffer = new ArgumentBuffer();
  readonly #hold: Hold;
  #core: Core | undefined;
  readonly #onChange: (() => void) | undefined;
  /** By ticket. */
  readonly #waiting = new Map<number, WaitingCall>();

  /** `onChange` is told whenever a program may have changed something, so that a page can draw it. */
  constructor(core: Core, onChange?: () => void) {
    this.#core = core;
    this.#onChange = onChange;
    this.#hold = holdOf(core);
    // The numbers of pastes that waited are handed out by promises, which must settle first.
    this.#hold.onRelease = onChange && (() => queueMicrotask(onChange));
  }

  get disposed(): boolean {
    return this.#core === undefined;
  }

  /** Any input would have to wait now. */
  get isHeld(): boolean {
    return this.#hold.isOn;
  }

  look(): Core {
    if (!this.#core) throw new Error(DISPOSED);
    return this.#core;
  }

  /** Gives the core an input: at once, unless Lua has to be downloaded first, for it or for one before it. */
  inTurn<Result>(give: (core: Core) => Result, needsLua?: (core: Core) => boolean): Result | Promise<Result> {
    const core = this.look();
    const giveNow = () => {
      try {
        return give(this.look());
      } finally {
        this.afterInput();
      }
    };
    return this.#hold.inTurn(giveNow, needsLua && (() => needsLua(core)));
  }

  /** The same for an input that nobody awaits. */
  post(give: (core: Core) => void, needsLua?: (core: Core) => boolean): void {
    unawaited(this.inTurn(give, needsLua));
  }

  afterInput(): void {
    if (this.#onChange) queueMicrotask(this.#onChange);
    this.settleCalls();
  }

  /** Settles the calls whose replies have come. Any input, and any passing of time, may bring some. */
  settleCalls(): void {
    while (this.#waiting.size > 0) {
      const ticket = this.look().nextLateTicket() ?? 0;
      const call = this.#waiting.get(ticket);
      if (!call) return;
      this.#waiting.delete(ticket);
      call.settle(this.look().nextLateReply(call.form));
    }
  }

  lateReply(ticket: number, form: Form): Promise<Reply<Uint8Array>> {
    return new Promise((resolve, reject) => {
      this.#waiting.set(ticket, { form, settle: (reply) => (reply instanceof Error ? reject(reply) : resolve(reply)) });
    });
  }

  dispose(): void {
    this.#core?.free();
    this.#core = undefined;
    for (const { settle } of this.#waiting.values()) settle(new Error(DISPOSED));
    this.#waiting.clear();
    this.#hold.abandon();
  }
}
