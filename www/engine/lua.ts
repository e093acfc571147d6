// Lua, the second wasm file. All engines share it, since a script can leave nothing in it.
// Its small glue is imported up front: some browsers remember a failed `import()`, and never try again.

import { useLua } from "../wasm/listscope.js";
import init from "../wasm/lua.js";
import { download, isOnDisk } from "./download.ts";
import { loadEngine } from "./instance.ts";
import { bridge } from "./lua-bridge.ts";
import { retriable } from "./retriable.ts";

const url = new URL("../wasm/lua_bg.wasm", import.meta.url);

let isLoaded = false;
let downloading: AbortController | undefined;

const loadOnce = retriable(async () => {
  downloading = new AbortController();
  await Promise.all([init({ module_or_path: download(url, downloading.signal) }), loadEngine()]);
  useLua(bridge);
  isLoaded = true;
});

export const lua = {
  /** Then there is no reason to put off loading it. */
  isOnDisk: isOnDisk(url),

  get isLoaded(): boolean {
    return isLoaded;
  },

  /** Never rejects: after a failure, the engine refuses scripts, and the next call tries again. */
  load: () => loadOnce().catch(() => {}),

  /** Makes the download that is under way fail now. */
  giveUp: () => downloading?.abort(),
};
