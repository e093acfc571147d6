// Just enough RESP for tests. Bytes are held as latin1 strings, which compare and print well.

export const toBytes = (text) => Buffer.from(text, "latin1");
export const toText = (bytes) => Buffer.from(bytes).toString("latin1");

/** Takes the arguments, or a line of them with single spaces between. */
export function encode(command) {
  const words = typeof command === "string" ? command.split(" ") : command.map(String);
  return `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join("")}`;
}

/** Where the reply that starts at `start` ends, or `undefined` if it is not all there. */
export function endOfReply(text, start = 0) {
  const lineEnd = text.indexOf("\r\n", start);
  if (lineEnd < 0) return undefined;
  const [kind, size] = [text[start], Number(text.slice(start + 1, lineEnd))];
  let end = lineEnd + 2;
  if ("$=".includes(kind) && size >= 0) end += size + 2;
  const items = { "*": size, "~": size, "%": 2 * size }[kind] ?? 0;
  for (let item = 0; item < items && end !== undefined; item++) end = endOfReply(text, end);
  return end <= text.length ? end : undefined;
}

/** The content of a bulk reply. */
export const bulkOf = (reply) => reply.slice(reply.indexOf("\r\n") + 2, -2);
