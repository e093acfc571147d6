//! What the stepper asks. The methods of [`crate::Engine`] say what each does.

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use super::views::view;
use crate::transcript::Lesson;

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(js_name = pasteSaved)]
    pub fn paste_saved(&mut self, text: &str) {
        self.engine.paste_saved(text);
    }

    #[wasm_bindgen(js_name = endStep)]
    pub fn end_step(&mut self) {
        self.engine.end_step();
    }

    #[wasm_bindgen(js_name = sinceStep)]
    pub fn since_step(&self) -> Option<String> {
        self.engine.since_step().map(|(_, typed)| typed)
    }

    #[wasm_bindgen(js_name = changesTo, unchecked_return_type = "Changes")]
    pub fn changes_to(&self, lesson: &str) -> JsValue {
        view(&self.engine.changes_to(lesson))
    }

    /// Whether a transcript would get its printed replies. It is tried on a copy of the server.
    pub fn fits(&self, transcript: &str) -> bool {
        self.engine.fork().check(transcript).is_ok_and(|report| report.mismatches.is_empty())
    }

    #[wasm_bindgen(unchecked_return_type = "GoalState[]")]
    pub fn judge(&self, lesson: &str) -> JsValue {
        view(&self.engine.judge(&Lesson::read(lesson)))
    }
}
