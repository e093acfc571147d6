//! What only the labs ask.

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use super::views::view;
use crate::inspect;
use crate::transcript::dumped_list;

/// See [`dumped_list`].
#[wasm_bindgen(js_name = dumpedList, unchecked_return_type = "[Uint8Array<ArrayBuffer>, Origin] | DumpProblem")]
pub fn list_in_dump(saved: &[u8]) -> JsValue {
    match dumped_list(saved) {
        Ok(list) => js_sys::Array::of2(&js_sys::Uint8Array::from(&list.payload[..]), &view(&list.origin)).into(),
        Err(problem) => view(&problem),
    }
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(js_name = finalFigures, unchecked_return_type = "JobSample | undefined")]
    pub fn final_figures(&self) -> JsValue {
        view(&self.engine.final_figures())
    }

    #[wasm_bindgen(js_name = allocatedBytes)]
    pub fn allocated_bytes(&self, key: &str) -> Option<usize> {
        inspect::allocated_bytes(self.engine.server(), key.as_bytes())
    }
}
