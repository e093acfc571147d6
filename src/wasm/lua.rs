//! The way to a Lua that lives in a module of its own, and the questions that tell when to download it.

use std::cell::OnceCell;

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use crate::commands::needs_lua;
use crate::engine::ConnectionId;
use crate::protocol::cli::read_line;
use crate::protocol::{Error, Result, borrow};
use crate::script::{self, Commands, Interpreter};

#[wasm_bindgen(typescript_custom_section)]
const BRIDGE: &str = "/** Throws a string that says why, if Lua breaks. */\nexport interface LuaBridge { interpret(job: Uint8Array, respond: (call: Uint8Array) => Uint8Array): Uint8Array }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "LuaBridge")]
    pub type LuaBridge;

    #[wasm_bindgen(method, catch)]
    fn interpret(
        this: &LuaBridge,
        job: &[u8],
        respond: &mut dyn FnMut(Vec<u8>) -> Vec<u8>,
    ) -> std::result::Result<Vec<u8>, JsValue>;
}

thread_local! {
    static BRIDGE_TO_LUA: OnceCell<LuaBridge> = const { OnceCell::new() };
}

struct DistantLua;

impl Interpreter for DistantLua {
    fn interpret(&self, job: &[u8], mut commands: Commands) -> Result<Vec<u8>> {
        let verdict = BRIDGE_TO_LUA.with(|bridge| {
            bridge.get().expect("it is set before this is installed").interpret(job, &mut |call| commands(&call))
        });
        verdict.map_err(|why| Error::from(format!("ERR {}", why.as_string().unwrap_or_default())))
    }
}

#[wasm_bindgen(js_name = useLua)]
pub fn use_lua(bridge: LuaBridge) {
    BRIDGE_TO_LUA.with(|cell| drop(cell.set(bridge)));
    script::install(&DistantLua);
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(js_name = callNeedsLua)]
    pub fn call_needs_lua(&self, text_size: usize, size: usize) -> bool {
        needs_lua(&self.arguments.read(text_size, size))
    }

    /// The line may start with a repeat count.
    #[wasm_bindgen(js_name = cliNeedsLua)]
    pub fn cli_needs_lua(&self, line: &str) -> bool {
        read_line(line).is_ok_and(|(command, _)| needs_lua(&borrow(&command)))
    }

    #[wasm_bindgen(js_name = writeNeedsLua)]
    pub fn write_needs_lua(&mut self, connection: ConnectionId, bytes: &[u8]) -> bool {
        self.engine.write_needs_lua(connection, bytes)
    }
}
