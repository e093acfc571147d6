// What an engine and its clients share: the wasm object while it lives, and the calls that wait for a reply or a message.

import type { Form, Reply, WasmEngine } from "../wasm/listscope.js";
import { ArgumentBuffer } from "./argument-buffer.ts";
import { InputQueue, unawaited } from "./input-queue.ts";

interface WaitingCall {
  form: Form;
  settle(reply: Reply<Uint8Array>): void;
}

const waitingCall = (form: Form, resolve: WaitingCall["settle"], reject: (error: Error) => void): WaitingCall => ({
  form,
  settle: (reply) => (reply instanceof Error ? reject(reply) : resolve(reply)),
});

const DISPOSED = "the engine has been disposed";

export class EngineHandle {
  readonly argumentBuffer = new ArgumentBuffer();
  /** A page shares it with its programs. */
  readonly queue = new InputQueue();
  #wasm: WasmEngine | undefined;
  readonly #onChange: (() => void) | undefined;
  /** By ticket. */
  readonly #waiting = new Map<number, WaitingCall>();
  /** Those that wait for a message, by connection. */
  readonly #receivers = new Map<number, WaitingCall[]>();

  /** `onChange` is told whenever a program may have changed something, so that a page can draw it. */
  constructor(wasm: WasmEngine, onChange?: () => void) {
    this.#wasm = wasm;
    this.#onChange = onChange;
    this.queue.onRelease = onChange;
  }

  get disposed(): boolean {
    return this.#wasm === undefined;
  }

  look(): WasmEngine {
    if (!this.#wasm) throw new Error(DISPOSED);
    return this.#wasm;
  }

  /** Gives the engine an input: at once, unless Lua has to be downloaded first, for it or for one before it. */
  inTurn<Result>(
    give: (wasm: WasmEngine) => Result,
    needsLua?: (wasm: WasmEngine) => boolean,
  ): Result | Promise<Result> {
    const wasm = this.look();
    const giveNow = () => {
      try {
        return give(this.look());
      } finally {
        this.afterInput();
      }
    };
    return this.queue.inTurn(giveNow, needsLua && (() => needsLua(wasm)));
  }

  /** The same for an input that nobody awaits. */
  post(give: (wasm: WasmEngine) => void, needsLua?: (wasm: WasmEngine) => boolean): void {
    unawaited(this.inTurn(give, needsLua));
  }

  afterInput(): void {
    if (this.#onChange) queueMicrotask(this.#onChange);
    this.settleCalls();
  }

  /** Settles the calls whose replies have come. Any input, and any passing of time, may bring some. */
  settleCalls(): void {
    if (this.#receivers.size > 0) this.#settleReceivers();
    while (this.#waiting.size > 0) {
      const ticket = this.look().nextLateTicket() ?? 0;
      const call = this.#waiting.get(ticket);
      if (!call) return;
      this.#waiting.delete(ticket);
      call.settle(this.look().nextLateReply(call.form));
    }
  }

  lateReply(ticket: number, form: Form): Promise<Reply<Uint8Array>> {
    return new Promise((resolve, reject) => this.#waiting.set(ticket, waitingCall(form, resolve, reject)));
  }

  nextMessage(connection: number, form: Form): Promise<Reply<Uint8Array>> {
    const receivers = this.#receivers.get(connection) ?? [];
    this.#receivers.set(connection, receivers);
    return new Promise((resolve, reject) => receivers.push(waitingCall(form, resolve, reject)));
  }

  #settleReceivers(): void {
    for (const [connection, receivers] of this.#receivers) {
      while (receivers[0]) {
        const message = this.look().nextMessage(connection, receivers[0].form);
        if (message === undefined) break;
        receivers.shift()?.settle(message);
      }
      if (receivers.length === 0) this.#receivers.delete(connection);
    }
  }

  dispose(): void {
    this.#wasm?.free();
    this.#wasm = undefined;
    for (const { settle } of [...this.#waiting.values(), ...this.#receivers.values()].flat())
      settle(new Error(DISPOSED));
    this.#waiting.clear();
    this.#receivers.clear();
    this.queue.abandon();
  }
}
