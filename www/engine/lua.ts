// Lua, the second wasm file. All engines share it, since no Lua state outlives a script.
// Its small glue is imported up front: some browsers remember a failed `import()`, and never try again.

import type { LuaBridge } from "../wasm/listscope.js";
import init, { interpret, __wbg_reset_state as replaceInstance } from "../wasm/lua.js";
import { download, isOnDisk } from "./download.ts";
import { retriable } from "./retriable.ts";

const url = new URL("../wasm/lua_bg.wasm", import.meta.url);

let isLoaded = false;

const loadOnce = retriable(async () => {
  await init({ module_or_path: download(url) });
  isLoaded = true;
});

export const lua = {
  /** Then there is no reason to put off loading it. */
  isOnDisk: isOnDisk(url),

  get isLoaded(): boolean {
    return isLoaded;
  },

  /** Never rejects: after a failure, scripts get an error, and the next call tries again. */
  load: () => loadOnce().catch(() => {}),
};

export const bridge: LuaBridge = {
  interpret(job, respond) {
    if (!isLoaded) throw "Lua could not be downloaded. Check the connection, and try again";
    try {
      return interpret(job, { respond });
    } catch (error) {
      // A trap leaves the instance's memory in an unknown state.
      replaceInstance();
      throw `Script stopped, because Lua broke down (${String(error)})`;
    }
  },
};
