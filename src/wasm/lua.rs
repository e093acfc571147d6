//! The way to a Lua that lives in a module of its own, and the questions that tell when to download it.

use std::cell::OnceCell;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::WasmEngine;
use crate::commands::needs_lua;
use crate::engine::ConnectionId;
use crate::protocol::cli::read_line;
use crate::protocol::{Error, Result, borrow};
use crate::script::{self, Commands, Interpreter};

#[wasm_bindgen(typescript_custom_section)]
const BRIDGE: &str = "/** Throws a string that says why, if Lua breaks. */\nexport interface LuaBridge { interpret(job: Uint8Array, respond: (call: Uint8Array) => Uint8Array, conclude: (verdict: Uint8Array) => void): void }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "LuaBridge")]
    pub type LuaBridge;

    #[wasm_bindgen(method, catch)]
    fn interpret(
        this: &LuaBridge,
        job: &[u8],
        respond: &mut dyn FnMut(Vec<u8>) -> Uint8Array,
        conclude: &mut dyn FnMut(Vec<u8>),
    ) -> std::result::Result<(), JsValue>;
}

thread_local! {
    static BRIDGE_TO_LUA: OnceCell<LuaBridge> = const { OnceCell::new() };
}

struct DistantLua;

/// Each message is copied straight from one module's memory to the other's. The glue would copy a returned `Vec` twice.
impl Interpreter for DistantLua {
    #[allow(unsafe_code)]
    fn interpret(&self, job: &[u8], commands: Commands) -> Result<Vec<u8>> {
        let (mut response, mut verdict) = (Vec::new(), Vec::new());
        let mut respond = |call: Vec<u8>| {
            response = commands(&call);
            // SAFETY: Lua's glue copies it at once, before this module can free it or grow its memory.
            unsafe { Uint8Array::view(&response) }
        };
        let outcome = BRIDGE_TO_LUA.with(|bridge| {
            let bridge = bridge.get().expect("it is set before this is installed");
            bridge.interpret(job, &mut respond, &mut |bytes| verdict = bytes)
        });
        outcome.map(|()| verdict).map_err(|why| Error::from(format!("ERR {}", why.as_string().unwrap_or_default())))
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
