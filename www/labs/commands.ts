// Sending commands to a scratch server.

import type { WasmEngine } from "../wasm/listscope.js";

const encoder = new TextEncoder();
const byteLength = (text: string) => (/^[ -~]*$/.test(text) ? text.length : encoder.encode(text).length);

/** Commands as one piece of RESP. */
export function pipeline(commands: string[][]): Uint8Array {
  const encode = (words: string[]) =>
    `*${words.length}\r\n${words.map((word) => `$${byteLength(word)}\r\n${word}\r\n`).join("")}`;
  return encoder.encode(commands.map(encode).join(""));
}

/** Sends a pipeline of writes. Nothing but a lack of memory can refuse those, and then the first one too, next time. */
export function send(wasm: WasmEngine, connection: number, commands: Uint8Array): void {
  wasm.write(connection, commands);
  const replies = wasm.read(connection);
  if (replies[0] === "-".charCodeAt(0)) throw new Error(new TextDecoder().decode(replies).split("\r")[0]?.slice(1));
}

/** What redis-cli would print, on a connection that closes afterwards. */
export function ask(wasm: WasmEngine, line: string): string {
  const connection = wasm.connect("");
  const [printed = ""] = wasm.cli(connection, line);
  wasm.close(connection);
  return String(printed);
}

/** `bytes` is MEMORY USAGE. */
export function sizeOf(wasm: WasmEngine, key: string): { bytes: number; nodes: number } {
  const { value } = wasm.key(key);
  return "nodeCount" in value ? { bytes: value.bytes, nodes: value.nodeCount } : { bytes: 0, nodes: 0 };
}
