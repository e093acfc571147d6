// Carries a script from the engine's wasm to Lua's, and its commands back.

import type { LuaBridge } from "../wasm/listscope.js";
import { interpret, __wbg_reset_state as replaceInstance } from "../wasm/lua.js";

export const bridge: LuaBridge = {
  interpret(job, respond, conclude) {
    try {
      interpret(job, { respond, conclude });
    } catch (error) {
      // A stop or a trap leaves the instance's memory in an unknown state.
      replaceInstance();
      // Lua throws a plain Error to name a limit. Any other kind comes from the browser.
      const isLimit = error instanceof Error && error.name === "Error";
      throw isLimit ? error.message : `Script stopped, because Lua broke down (${String(error)})`;
    }
  },
};
