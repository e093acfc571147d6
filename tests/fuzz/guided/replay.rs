//! The targets as a WebAssembly module, where `usize` has 32 bits. `npm run fuzz -- wasm` gives it the corpus.

#![cfg(target_arch = "wasm32")]

#[path = "../targets/mod.rs"]
#[expect(dead_code, reason = "the corpus has the seeds")]
mod targets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Replay(targets::Target);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(target: &str) -> Self {
        Self(targets::Target::named(target))
    }

    pub fn feed(&self, input: &[u8]) -> bool {
        (self.0.feed)(input)
    }
}
