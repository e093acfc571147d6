import { Form, type Reply, type WasmEngine } from "../wasm/listscope.js";
import { type Argument, asWords } from "./argument-buffer.ts";
import type { EngineHandle } from "./handle.ts";
import { lua } from "./lua.ts";

/** One connection. While it is blocked, what it sends is held back, in order. */
export class Client {
  readonly #handle: EngineHandle;
  /** No connection has the id 0. It stays if the server refuses one that had to wait its turn. */
  #id = 0;
  #isConnecting = true;

  constructor(handle: EngineHandle, name: string) {
    this.#handle = handle;
    handle.post((wasm) => {
      this.#isConnecting = false;
      this.#id = wasm.connect(name);
    });
  }

  /** Also true once the server has closed it, after QUIT, CLIENT KILL or a protocol error. */
  get closed(): boolean {
    return this.#handle.disposed || (!this.#isConnecting && this.#handle.look().isClosed(this.#id));
  }

  /** Rejects on an error reply, and is pending while blocked. Bulk strings are read as UTF-8. */
  call(...command: Argument[]): Promise<Reply> {
    return this.#request(command, Form.Text) as Promise<Reply>;
  }

  /** Like `call`, with bulk strings as bytes. DUMP and binary values need this. */
  callBytes(...command: Argument[]): Promise<Reply<Uint8Array>> {
    return this.#request(command, Form.Bytes);
  }

  /** The next message after a call of SUBSCRIBE, or the next line after MONITOR. Rejects once the connection has closed. */
  async receive(): Promise<Reply> {
    return this.#handle.inTurn(() => this.#handle.nextMessage(this.#id, Form.Text)) as Promise<Reply>;
  }

  /** Like `receive`, with bulk strings as bytes. */
  async receiveBytes(): Promise<Reply<Uint8Array>> {
    return this.#handle.inTurn(() => this.#handle.nextMessage(this.#id, Form.Bytes));
  }

  /** Exactly what redis-cli prints on a terminal for this line, without the last line break. */
  async cli(line: string): Promise<string> {
    if (typeof line !== "string") throw new TypeError("cli needs a line, as a string");
    const printed = await this.#handle.inTurn(
      (wasm) =>
        Promise.all(
          wasm
            .cli(this.#id, line)
            .map((text) => (typeof text === "string" ? text : this.#handle.lateReply(text, Form.Printed))),
        ),
      (wasm) => wasm.cliNeedsLua(line),
    );
    return printed.join("\n");
  }

  /** Takes RESP, pipelined and split anywhere. */
  write(bytes: Uint8Array): void {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("write needs a Uint8Array");
    const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    // The caller may reuse its buffer while the write waits.
    const kept = this.#handle.queue.isWaiting || !lua.isLoaded ? view.slice() : view;
    this.#handle.post(
      (wasm) => wasm.write(this.#id, kept),
      (wasm) => wasm.writeNeedsLua(this.#id, kept),
    );
  }

  /** The RESP replies that are ready, which may be none. */
  read(): Uint8Array {
    return this.#handle.look().read(this.#id);
  }

  /** Leaves every wait queue and channel. Calls that are still waiting reject. */
  close(): void {
    if (!this.#handle.disposed) this.#handle.post((wasm) => wasm.close(this.#id));
  }

  async #request(command: Argument[], form: Form): Promise<Reply<Uint8Array>> {
    const words = asWords(command);
    const handle = this.#handle;
    if (!handle.queue.isWaiting) {
      const wasm = handle.look();
      handle.argumentBuffer.write(wasm, words);
      if (lua.isLoaded || !this.#needsLua(wasm)) return this.#send(wasm, form);
    }
    return this.#requestInTurn(words, form);
  }

  #requestInTurn(words: (string | Uint8Array)[], form: Form) {
    // The caller may reuse its buffers while the call waits.
    const kept = words.map((word) => (typeof word === "string" ? word : new Uint8Array(word)));
    const write = (wasm: WasmEngine) => {
      this.#handle.argumentBuffer.write(wasm, kept);
      return wasm;
    };
    return this.#handle.inTurn(
      (wasm) => this.#send(write(wasm), form),
      (wasm) => this.#needsLua(write(wasm)),
    );
  }

  #needsLua(wasm: WasmEngine): boolean {
    return wasm.callNeedsLua(this.#handle.argumentBuffer.textSize, this.#handle.argumentBuffer.size);
  }

  #send(wasm: WasmEngine, form: Form): Reply<Uint8Array> | Promise<Reply<Uint8Array>> {
    const reply = wasm.call(this.#id, this.#handle.argumentBuffer.textSize, this.#handle.argumentBuffer.size, form);
    const result = reply === undefined ? this.#handle.lateReply(wasm.lastTicket(), form) : reply;
    this.#handle.afterInput();
    if (result instanceof Error) throw result;
    return result;
  }
}
