//! The tests that run both natively and, with `wasm-pack test`, in a browser, where `usize` has 32 bits.
//! They are one program, so that a browser starts only once.

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod script_limits;
#[path = "../support/session.rs"]
mod session;
mod simulation;
mod transcripts;
