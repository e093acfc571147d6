//! The checker, for `listscope check` and for lessons.

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use super::views::view;
use crate::{Engine, check};

/// Checks the blocks of one page, on a server of its own.
#[wasm_bindgen]
pub struct Checker {
    engine: Engine,
    checker: check::Checker,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64, now: f64) -> Self {
        Self { engine: WasmEngine::new(seed, now).engine, checker: check::Checker::default() }
    }

    #[wasm_bindgen(unchecked_return_type = "Report | Refused")]
    pub fn check(&mut self, transcript: &str) -> JsValue {
        self.checker.check(&mut self.engine, transcript).map_or_else(|refused| view(&refused), |report| view(&report))
    }

    #[wasm_bindgen(js_name = endBlock)]
    pub fn end_block(&mut self, text: &str, keeps_server: bool) {
        self.checker.end_block(&mut self.engine, text, keeps_server);
    }
}

#[wasm_bindgen]
impl WasmEngine {
    /// Checks a transcript on a copy of the server. Undefined if a line is refused.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn trial(&self, transcript: &str) -> JsValue {
        self.engine.fork().check(transcript).map_or(JsValue::UNDEFINED, |report| view(&report))
    }
}
