// Sending commands to a scratch server.

import type { WasmEngine } from "../wasm/listscope.js";

const encoder = new TextEncoder();
const byteLength = (text: string) => (/^[ -~]*$/.test(text) ? text.length : encoder.encode(text).length);

const encode = (words: string[], count = words.length) =>
  `*${count}\r\n${words.map((word) => `$${byteLength(word)}\r\n${word}\r\n`).join("")}`;

/** Commands as one piece of RESP. */
export const pipeline = (commands: string[][]) => encoder.encode(commands.map((words) => encode(words)).join(""));

/** A command in RESP, but for its last argument. */
export const startOfCommand = (words: string[]) => encoder.encode(encode(words, words.length + 1));

export function concat(parts: (Uint8Array | string)[]): Uint8Array {
  const pieces = parts.map((part) => (typeof part === "string" ? encoder.encode(part) : part));
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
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
  const { value } = wasm.key(key.replaceAll("\\", "\\\\"));
  return "nodeCount" in value ? { bytes: value.bytes, nodes: value.nodeCount } : { bytes: 0, nodes: 0 };
}
