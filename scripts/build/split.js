// Splits the engine's wasm into a start, which has only the functions that a rehearsal runs, and a patch with the rest.

import { rehearse } from "./rehearsal.js";

const CODE_SECTION = 10;
/** A function's size, no locals, `unreachable` and `end`. It fills one hole of www/engine/patch.ts. */
const TRAP = Buffer.of(3, 0, 0x00, 0x0b);

/**
 * @param {Buffer} wasm
 * @param {string} glue The source of its JavaScript bindings.
 */
export async function split(wasm, glue) {
  const used = await functionsUsed(wasm, glue);
  const { before, count, bodies, after } = takeApart(wasm);
  /** @param {Buffer[]} chosen */
  const sizeOf = (chosen) => paddedNumber(chosen.reduce((sum, body) => sum + body.length, count.length));
  const startBodies = bodies.map((body, index) => (used.has(index) ? body : TRAP));

  /** @type {{ kept: number, put: Buffer }[]} */
  const edits = [{ kept: before.length, put: sizeOf(bodies) }];
  let kept = count.length;
  for (const [index, body] of bodies.entries()) {
    if (!used.has(index)) edits.push({ kept, put: body });
    kept = used.has(index) ? kept + body.length : 0;
  }
  const numbers = Uint32Array.of(edits.length, ...edits.flatMap(({ kept, put }) => [kept, put.length]));
  return {
    start: Buffer.concat([before, sizeOf(startBodies), count, ...startBodies, after]),
    rest: Buffer.concat([new Uint8Array(numbers.buffer), ...edits.map(({ put }) => put)]),
  };
}

/**
 * Runs the rehearsal on a copy whose functions report their place in the code section.
 * @param {Buffer} wasm
 * @param {string} glue
 */
async function functionsUsed(wasm, glue) {
  // It is installed by the set-up that runs before this.
  const { default: binaryen } = await import("binaryen");
  const copy = binaryen.readBinary(wasm);
  const all = Array.from({ length: copy.getNumFunctions() }, (_, index) => copy.getFunctionByIndex(index));
  copy.addFunctionImport("report", "rehearsal", "report", binaryen.i32, binaryen.none);
  for (const [place, defined] of all.filter((each) => !binaryen.getFunctionInfo(each).module).entries()) {
    const { body, results } = binaryen.getFunctionInfo(defined);
    const report = copy.call("report", [copy.i32.const(place)], binaryen.none);
    Reflect.get(binaryen, "Function").setBody(defined, copy.block(null, [report, body], results));
  }

  const used = new Set();
  const bindings = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
  const imports = { ...bindings.imports, rehearsal: { report: used.add.bind(used) } };
  const { exports } = (await WebAssembly.instantiate(copy.emitBinary().slice(), imports)).instance;
  bindings.__wbg_set_wasm(exports);
  /** @type {() => void} */ (exports.__wbindgen_start)();
  rehearse(bindings);
  return used;
}

/**
 * Cuts a module around its code section's size. Each body begins with its own size.
 * @param {Buffer} wasm
 */
function takeApart(wasm) {
  let at = 8;
  const readNumber = () => {
    for (let [number, shift] = [0, 0]; ; shift += 7) {
      const byte = wasm.readUint8(at++);
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  };
  const readSized = () => {
    const start = at;
    const size = readNumber();
    at += size;
    return wasm.subarray(start, at);
  };

  while (wasm.readUint8(at++) !== CODE_SECTION) readSized();
  const before = wasm.subarray(0, at);
  readNumber();
  const countAt = at;
  const length = readNumber();
  const count = wasm.subarray(countAt, at);
  const bodies = Array.from({ length }, readSized);
  return { before, count, bodies, after: wasm.subarray(at) };
}

/**
 * As wasm writes numbers, but always in four bytes, so that it fills one hole too.
 * @param {number} number
 */
function paddedNumber(number) {
  return Buffer.of(...[0, 7, 14].map((shift) => ((number >> shift) & 0x7f) | 0x80), number >> 21);
}
