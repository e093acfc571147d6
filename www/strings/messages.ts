import type { Message } from "../wasm/listscope.js";

/** A message of the engine's, in the English that comes with its codes. */
export const inWords = (message: Message) => message.map(({ text }) => text).join(" ");
