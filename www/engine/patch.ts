/** Each edit replaces this many bytes. */
const HOLE = 4;

/**
 * A patch is a row of 32-bit numbers, and then the bytes to put in. The first number counts the edits. Each edit has
 * two more: how many bytes to keep before it, and how many to put in. scripts/build/split.js writes it.
 */
export function applyPatch(base: Uint8Array, patch: Uint8Array): Uint8Array<ArrayBuffer> {
  const numbers = new DataView(patch.buffer, patch.byteOffset);
  const number = (index: number) => numbers.getUint32(4 * index, true);
  const count = number(0);
  const result = new Uint8Array(base.length + patch.length);
  let [inBase, inPatch, length] = [0, 4 * (1 + 2 * count), 0];
  const append = (from: Uint8Array, start: number, size: number) => {
    result.set(from.subarray(start, start + size), length);
    length += size;
    return start + size;
  };
  for (let edit = 0; edit < count; edit++) {
    inBase = append(base, inBase, number(1 + 2 * edit)) + HOLE;
    inPatch = append(patch, inPatch, number(2 + 2 * edit));
  }
  append(base, inBase, base.length - inBase);
  return result.subarray(0, length);
}
