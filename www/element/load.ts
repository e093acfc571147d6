// Fetches the wasm and the code that uses it side by side, once for the whole page.

import { download } from "../engine/download.ts";
import { retriable } from "../engine/retriable.ts";

type Runtime = typeof import("./embed.ts");

/** Enough for the first reply to a list command. */
export const loadRuntime = retriable(async (): Promise<Runtime> => {
  const start = download(new URL("../wasm/listscope_start.wasm", import.meta.url));
  // Its failure is reported below, which may be later.
  start.catch(() => {});
  const runtime = await import("./embed.ts");
  await runtime.loadStart(start);
  return runtime;
});

/** The same, with all of the engine and all panels. */
export async function loadEverything(): Promise<Runtime> {
  const [runtime] = await Promise.all([
    loadRuntime(),
    import("./embed.ts").then(({ loadWhole, loadAllPanels }) => Promise.all([loadWhole(), loadAllPanels()])),
  ]);
  return runtime;
}
