//! What the stepper calls.

use wasm_bindgen::prelude::*;

use super::Core;
use super::views::view;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = startLesson)]
    pub fn start_lesson(&mut self, title: Option<String>, drops_own_work: bool) {
        self.engine.start_lesson(title, drops_own_work);
        self.deliver_late_replies();
    }

    /// Undefined if a line is refused.
    #[wasm_bindgen(unchecked_return_type = "Report | undefined")]
    pub fn trial(&self, transcript: &str) -> JsValue {
        self.engine.trial(transcript).map_or(JsValue::UNDEFINED, |report| view(&report))
    }
}
