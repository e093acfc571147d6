// Fetches the wasm and the code that uses it side by side, once for the whole page.

import { download } from "../engine/download.ts";
import { retriable } from "../engine/retriable.ts";
import type { PanelName } from "./late-panel.ts";

const loadRuntime = retriable(async () => {
  const wasm = download(new URL("../wasm/listscope_bg.wasm", import.meta.url));
  // Its failure is reported below, which may be later.
  wasm.catch(() => {});
  const runtime = await import("./embed.ts");
  await runtime.loadEngine(wasm);
  return runtime;
});

/** The same, with a language and with these panels, or else with all. */
export async function loadInLanguage(language: string, panels?: PanelName[]) {
  const [runtime] = await Promise.all([
    loadRuntime(),
    import("./embed.ts").then(({ loadLanguage, loadPanels }) =>
      Promise.all([loadLanguage(language), loadPanels(panels)]),
    ),
  ]);
  return runtime;
}
