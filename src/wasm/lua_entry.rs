//! All that the Lua module exports. It is this crate again, built with the feature `lua-module`.

mod allocator;
mod lua_runtime;

use wasm_bindgen::prelude::*;

use crate::script::Interpreter;
use crate::script::lua::{Lua, counter};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ respond(call: Uint8Array): Uint8Array; conclude(verdict: Uint8Array): void }")]
    pub type Server;

    #[wasm_bindgen(method)]
    fn respond(this: &Server, call: &[u8]) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn conclude(this: &Server, verdict: &[u8]);
}

/// Throws if the script is stopped. The instance must not be used after that.
#[wasm_bindgen]
pub fn interpret(job: &[u8], server: &Server) {
    let verdict = Lua.interpret(job, &mut |call| server.respond(call));
    // What the glue does between scripts is counted too, and must never add up to a stop.
    counter::set_steps_left(counter::PLENTY);
    match verdict {
        Ok(verdict) => server.conclude(&verdict),
        Err(error) => wasm_bindgen::throw_str(error.to_string().trim_start_matches("ERR ")),
    }
}
