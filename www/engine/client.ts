import type { Core, Reply } from "../wasm/listscope.js";
import { type Argument, asWords } from "./inbox.ts";
import type { Link } from "./link.ts";
import { lua } from "./lua.ts";

/** One connection. While it is blocked, what it sends is held back, in order. */
export class Client {
  readonly #link: Link;
  /** No connection has the id 0. It stays if the server refuses one that had to wait its turn. */
  #id = 0;
  #isConnecting = true;

  constructor(link: Link, name: string) {
    this.#link = link;
    link.post((core) => {
      this.#isConnecting = false;
      this.#id = core.connect(name);
    });
  }

  /** Also true once the server has closed it, after QUIT, CLIENT KILL or a protocol error. */
  get closed(): boolean {
    return this.#link.disposed || (!this.#isConnecting && this.#link.look().isClosed(this.#id));
  }

  /** Rejects on an error reply, and is pending while blocked. Bulk strings are read as UTF-8. */
  call(...command: Argument[]): Promise<Reply> {
    return this.#request(command, false) as Promise<Reply>;
  }

  /** Like `call`, with bulk strings as bytes. DUMP and binary values need this. */
  callBytes(...command: Argument[]): Promise<Reply<Uint8Array>> {
    return this.#request(command, true);
  }

  /** Exactly what redis-cli prints on a terminal for this line, without the last line break. */
  async cli(line: string): Promise<string> {
    if (typeof line !== "string") throw new TypeError("cli needs a line, as a string");
    const printed = await this.#link.inTurn(
      (core) => Promise.all(core.cli(this.#id, line).map((text) => text ?? this.#link.lateReply(this.#id))),
      (core) => core.cliNeedsLua(line),
    );
    return printed.join("\n");
  }

  /** Takes RESP, pipelined and split anywhere. */
  write(bytes: Uint8Array): void {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("write needs a Uint8Array");
    const view = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    // The caller may reuse its buffer while the write waits.
    const kept = this.#link.isHeld || !lua.isLoaded ? view.slice() : view;
    this.#link.post(
      (core) => core.write(this.#id, kept),
      (core) => core.writeNeedsLua(this.#id, kept),
    );
  }

  /** The RESP replies that are ready, which may be none. */
  read(): Uint8Array {
    return this.#link.look().read(this.#id);
  }

  /** Leaves every wait queue. Calls that are still waiting reject. */
  close(): void {
    if (!this.#link.disposed) this.#link.post((core) => core.close(this.#id));
  }

  async #request(command: Argument[], binary: boolean): Promise<Reply<Uint8Array>> {
    const words = asWords(command);
    const link = this.#link;
    if (!link.isHeld) {
      const core = link.use();
      link.inbox.write(core, words);
      if (lua.isLoaded || !this.#needsLua(core)) return this.#send(core, binary);
    }
    return this.#requestInTurn(words, binary);
  }

  #requestInTurn(words: (string | Uint8Array)[], binary: boolean) {
    // The caller may reuse its buffers while the call waits.
    const kept = words.map((word) => (typeof word === "string" ? word : new Uint8Array(word)));
    const write = (core: Core) => {
      this.#link.inbox.write(core, kept);
      return core;
    };
    return this.#link.inTurn(
      (core) => this.#send(write(core), binary),
      (core) => this.#needsLua(write(core)),
    );
  }

  #needsLua(core: Core): boolean {
    return core.callNeedsLua(this.#link.inbox.textSize, this.#link.inbox.size);
  }

  #send(core: Core, binary: boolean): Reply<Uint8Array> | Promise<Reply<Uint8Array>> {
    const reply = core.call(this.#id, this.#link.inbox.textSize, this.#link.inbox.size, binary);
    if (reply instanceof Error) throw reply;
    return reply === undefined ? this.#link.lateReply(this.#id) : reply;
  }
}
