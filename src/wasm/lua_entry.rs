//! All that the Lua module exports. It is this crate again, built with the feature `lua-module`.

use wasm_bindgen::prelude::*;

use crate::script::Interpreter;
use crate::script::lua::Lua;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ respond(call: Uint8Array): Uint8Array }")]
    pub type Server;

    #[wasm_bindgen(method)]
    fn respond(this: &Server, call: &[u8]) -> Vec<u8>;
}

#[wasm_bindgen]
pub fn interpret(job: &[u8], server: Server) -> Vec<u8> {
    Lua.interpret(job, Box::new(move |call| server.respond(call))).unwrap_or_default()
}
