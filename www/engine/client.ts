import type { Core, Reply } from "../wasm/listscope.js";
import type { Link } from "./link.ts";

export type Argument = string | number | bigint | Uint8Array;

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
    // The caller may reuse its buffer while the write waits.
    const kept = this.#link.mayHold ? new Uint8Array(bytes) : bytes;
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
    const packed = pack(command);
    if (!this.#link.mayHold) return this.#send(this.#link.use(), packed, binary);
    return this.#link.inTurn(
      (core) => this.#send(core, packed, binary),
      (core) => core.callNeedsLua(packed),
    );
  }

  #send(core: Core, packed: string, binary: boolean): Reply<Uint8Array> | Promise<Reply<Uint8Array>> {
    const reply = core.call(this.#id, packed, binary);
    if (reply instanceof Error) throw reply;
    return reply === undefined ? this.#link.lateReply(this.#id) : reply;
  }
}

/** One string crosses into wasm much faster than several. `unpack` in the Rust bindings describes the format. */
function pack(command: Argument[]): string {
  let packed = "";
  for (const argument of command) {
    const text = typeof argument === "number" || typeof argument === "bigint" ? String(argument) : argument;
    if (typeof text === "string") packed += `${text.length}:${text}`;
    else if (text instanceof Uint8Array) packed += `${text.length}#${Array.from(text, toHex).join("")}`;
    else throw new TypeError(`An argument must be a string, a number or a Uint8Array, not ${String(text)}`);
  }
  return packed;
}

function toHex(byte: number): string {
  return byte.toString(16).padStart(2, "0");
}
