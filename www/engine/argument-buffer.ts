import type { WasmEngine } from "../wasm/listscope.js";
import { memoryAt } from "./instance.ts";

export type Argument = string | number | bigint | Uint8Array;

/** Enough for most commands. More is given back at the next one. */
const USUAL_ROOM = 4096;
const encoder = new TextEncoder();

/** Writes commands straight into the wasm's memory. src/wasm/argument_buffer.rs describes the format. */
export class ArgumentBuffer {
  /** Of the latest command. */
  textSize = 0;
  size = 0;
  /** It is empty again whenever the memory has grown. */
  #room: Uint8Array = new Uint8Array();
  #numbers: DataView = new DataView(this.#room.buffer);

  write(wasm: WasmEngine, command: (string | Uint8Array)[]): void {
    let text = "";
    let most = 0;
    for (const word of command) {
      // The space keeps two halves of a surrogate pair from joining.
      if (typeof word === "string") text += `${word} `;
      most += 7 + 3 * word.length;
    }
    const wanted = Math.max(most, USUAL_ROOM);
    if (this.#room.length !== wanted) {
      this.#room = memoryAt(wasm.makeRoom(wanted), wanted);
      this.#numbers = new DataView(this.#room.buffer, this.#room.byteOffset);
    }

    const room = this.#room;
    let at = encoder.encodeInto(text, room).written;
    this.textSize = at;
    for (const word of command) {
      const isText = typeof word === "string";
      this.#numbers.setUint32(at, 2 * word.length + (isText ? 0 : 1), true);
      at += 4;
      if (isText) continue;
      room.set(word, at);
      at += word.length;
    }
    this.size = at;
  }
}

/** Turns numbers into text, in place. */
export function asWords(command: Argument[]): (string | Uint8Array)[] {
  for (let index = 0; index < command.length; index++) {
    const argument = command[index];
    if (typeof argument === "string" || argument instanceof Uint8Array) continue;
    if (typeof argument !== "number" && typeof argument !== "bigint")
      throw new TypeError(`An argument must be a string, a number or a Uint8Array, not ${String(argument)}`);
    command[index] = String(argument);
  }
  return command as (string | Uint8Array)[];
}
