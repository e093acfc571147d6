// DUMP payloads as servers before Redis 7 wrote them. The real server's RESTORE is the judge of these.

import { toText } from "./resp.js";

const byte = (value) => String.fromCharCode(value);

function littleEndian(value, width) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigInt64LE(BigInt(value));
  return toText(bytes.subarray(0, width));
}

/** A payload and a ziplist write a length alike. */
function length(value) {
  const bigEndian = (width, bits = 0) => [...littleEndian(value | bits, width)].reverse().join("");
  if (value < 64) return byte(value);
  return value < 16384 ? bigEndian(2, 0x4000) : `\x80${bigEndian(4)}`;
}

export const string = (text) => length(text.length) + text;
export const counted = (items) => length(items.length) + items.join("");

/** A checksum of zeros is not checked. */
export const payload = (type, body, version = 9) => byte(type) + body + littleEndian(version, 2) + "\0".repeat(8);

const INTEGER_HEADS = { 1: 0xfe, 2: 0xc0, 3: 0xf0, 4: 0xd0, 8: 0xe0 };

function entry(value) {
  if (typeof value === "string") return string(value);
  if (value >= 0n && value <= 12n) return byte(0xf1 + Number(value));
  const width = [1, 2, 3, 4, 8].find((width) => BigInt.asIntN(8 * width, value) === value);
  return byte(INTEGER_HEADS[width]) + littleEndian(value, width);
}

/** Of strings and bigints. */
export function ziplist(values) {
  const HEADER = 10;
  let [entries, last] = ["", ""];
  for (const value of values) {
    last = (last.length < 254 ? byte(last.length) : `\xfe${littleEndian(last.length, 4)}`) + entry(value);
    entries += last;
  }
  const end = HEADER + entries.length;
  return `${littleEndian(end + 1, 4)}${littleEndian(end - last.length, 4)}${littleEndian(values.length, 2)}${entries}\xff`;
}
