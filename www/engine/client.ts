import type { Reply } from "../wasm/listscope.js";
import type { Link } from "./link.ts";

export type Argument = string | number | bigint | Uint8Array;

/** One connection. While it is blocked, what it sends is held back, in order. */
export class Client {
  readonly #link: Link;
  readonly #id: number;

  constructor(link: Link, id: number) {
    this.#link = link;
    this.#id = id;
  }

  /** Also true once the server has closed it, after QUIT, CLIENT KILL or a protocol error. */
  get closed(): boolean {
    return this.#link.disposed || this.#link.look().isClosed(this.#id);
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
    const printed = this.#link.use().cli(this.#id, line);
    return (await Promise.all(printed.map((text) => text ?? this.#link.lateReply(this.#id)))).join("\n");
  }

  /** Takes RESP, pipelined and split anywhere. */
  write(bytes: Uint8Array): void {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("write needs a Uint8Array");
    this.#link.use().write(this.#id, bytes);
  }

  /** The RESP replies that are ready, which may be none. */
  read(): Uint8Array {
    return this.#link.look().read(this.#id);
  }

  /** Leaves every wait queue. Calls that are still waiting reject. */
  close(): void {
    if (!this.#link.disposed) this.#link.use().close(this.#id);
  }

  async #request(command: Argument[], binary: boolean): Promise<Reply<Uint8Array>> {
    const reply = this.#link.use().call(this.#id, pack(command), binary);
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
