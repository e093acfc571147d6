// Fetches the wasm and the code that uses it side by side, once for the whole page.

type Runtime = typeof import("./embed.ts");

let loading: Promise<Runtime> | undefined;
let code: Promise<Runtime> | undefined;

async function load(): Promise<Runtime> {
  const wasm = fetch(new URL("../wasm/listscope_bg.wasm", import.meta.url));
  // Its failure is reported below, which may be later.
  wasm.catch(() => {});
  code = import("./embed.ts");
  const runtime = await code;
  await runtime.loadEngine(wasm);
  return runtime;
}

/** Without `withPanels`, all but the console follow after the first reply. A failed download is tried again. */
export async function loadRuntime(withPanels = false): Promise<Runtime> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  const [runtime] = await Promise.all([loading, withPanels && code?.then(({ loadAllPanels }) => loadAllPanels())]);
  return runtime;
}
