// Loaded with --import, it makes the engine trap on the first bytes that a program sends.

const { instantiate } = WebAssembly;

function wasmengine_write() {
  throw new WebAssembly.RuntimeError("unreachable");
}

WebAssembly.instantiate = async (...source) => {
  const result = await instantiate(...source);
  const exports = result.instance?.exports;
  return exports?.wasmengine_write ? { ...result, instance: { exports: { ...exports, wasmengine_write } } } : result;
};
