// Carries a script from the engine's wasm to Lua's, and its commands back.

import type { LuaBridge } from "../wasm/listscope.js";
import { interpret, __wbg_reset_state as replaceInstance } from "../wasm/lua.js";

export const bridge: LuaBridge = {
  interpret(job, respond) {
    try {
      return interpret(job, { respond });
    } catch (error) {
      // A trap leaves the instance's memory in an unknown state.
      replaceInstance();
      throw `Script stopped, because Lua broke down (${String(error)})`;
    }
  },
};
