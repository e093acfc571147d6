//! The reader of pages, for `listscope check` and for upgraded blocks.

use wasm_bindgen::prelude::*;

use super::views::view;
use super::{seed_of, time};
use crate::check::{self, Layout};

#[wasm_bindgen]
pub struct PageReader(check::PageReader);

#[wasm_bindgen]
impl PageReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: f64,
        now: f64,
        #[wasm_bindgen(unchecked_param_type = "'inferred' | 'sequence' | 'elements'")] layout: &str,
        setup: &str,
    ) -> Self {
        let layout = match layout {
            "sequence" => Layout::Sequence,
            "elements" => Layout::Elements,
            _ => Layout::Inferred,
        };
        Self(check::PageReader::new(seed_of(seed), time(now), layout, setup))
    }

    #[wasm_bindgen(js_name = setUp)]
    pub fn set_up(&mut self, transcript: &str) {
        self.0.set_up(transcript);
    }

    pub fn mention(&mut self, code: &str) {
        self.0.mention(code);
    }

    pub fn add(&mut self, text: &str, mark: Option<String>) {
        self.0.add(text, mark.as_deref());
    }

    #[wasm_bindgen(unchecked_return_type = "Reading | undefined")]
    pub fn reading(&self, block: usize) -> JsValue {
        view(&self.0.reading(block))
    }

    #[wasm_bindgen(unchecked_return_type = "Staging | undefined")]
    pub fn staging(&self, block: usize) -> JsValue {
        view(&self.0.staging(block))
    }
}

#[wasm_bindgen(js_name = withOutput)]
pub fn with_output(commands: &str, output: &str, distance: usize) -> Option<String> {
    check::with_output(commands, output, distance)
}
