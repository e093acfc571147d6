//! The bindings to JavaScript. Other modules only derive the TypeScript types of their views.

mod allocator;
mod argument_buffer;
mod calls;
mod check;
mod feed;
mod labs;
mod lessons;
mod lua;
mod page;
mod texts;
mod values;
mod views;

use std::time::Duration;

use argument_buffer::ArgumentBuffer;
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::server::Time;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "/** Escaped as between redis-cli's quotes. */\nexport type Key = string;\n/** Unix milliseconds. */\nexport type Time = number;\n/** Such as `5-1`. */\nexport type StreamId = string;";

#[wasm_bindgen]
pub struct WasmEngine {
    engine: Engine,
    /// The part of a microsecond that advances have added up to, so that many short ones equal one long one.
    carry: f64,
    arguments: ArgumentBuffer,
}

/// A whole seed means what it means natively. Any other still picks a run of its own.
fn seed_of(seed: f64) -> u64 {
    if seed == (seed as u64) as f64 { seed as u64 } else { seed.to_bits() }
}

fn time(millis: f64) -> Time {
    Time::from_micros((millis * 1000.0 + 0.5) as u64)
}

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64, now: f64) -> Self {
        Self { engine: Engine::new(seed_of(seed), time(now)), carry: 0.0, arguments: ArgumentBuffer::default() }
    }

    pub fn now(&self) -> f64 {
        self.engine.now().micros() as f64 / 1000.0
    }

    pub fn advance(&mut self, millis: f64) {
        let duration = self.duration(millis);
        self.engine.advance(duration);
    }

    pub fn run(&mut self, transcript: &str) -> Result<(), JsError> {
        Ok(self.engine.run(transcript)?)
    }

    fn duration(&mut self, millis: f64) -> Duration {
        let micros = millis * 1000.0 + self.carry;
        let whole = (micros + 0.5) as u64;
        self.carry = (micros - whole as f64).clamp(-0.5, 0.5);
        Duration::from_micros(whole)
    }
}
