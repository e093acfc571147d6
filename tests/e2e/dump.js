// Reads a list's DUMP payload, to judge the diagram by something other than the views that it draws from.

function unpackLzf(packed) {
  const out = [];
  for (let at = 0; at < packed.length; ) {
    const control = packed[at++];
    if (control < 32) {
      out.push(...packed.slice(at, at + control + 1));
      at += control + 1;
      continue;
    }
    const length = 2 + (control >> 5) + (control >> 5 === 7 ? packed[at++] : 0);
    const distance = ((control & 31) << 8) + packed[at++] + 1;
    for (let n = 0; n < length; n++) out.push(out.at(-distance));
  }
  return Buffer.from(out);
}

/** The nodes of a payload made with `rdbcompression no`, in which only nodes that are held compressed are LZF. */
export function nodesOfDump(dump) {
  const payload = Buffer.from(dump);
  let at = 1;
  const take = (count) => {
    at += count;
    return payload.subarray(at - count, at);
  };
  const length = () => {
    const [first] = take(1);
    if (first < 0x40) return first;
    return first < 0x80 ? ((first & 0x3f) << 8) | take(1)[0] : take(4).readUInt32BE();
  };
  return Array.from({ length: length() }, () => {
    const plain = length() === 1;
    const compressed = payload[at] === 0xc3;
    if (compressed) take(1);
    const stored = length();
    if (compressed) length();
    const bytes = compressed ? unpackLzf(take(stored)) : take(stored);
    return { plain, compressed, bytes, count: plain ? 1 : bytes.readUInt16LE(4) };
  });
}
