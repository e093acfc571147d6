//! The engine's tests again, as wasm in a real browser.

#![cfg(target_arch = "wasm32")]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod simulation;
mod transcripts;
