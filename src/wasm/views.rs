//! The windowed views of [`crate::inspect`]. A key is named by its escaped text.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::WasmEngine;
use crate::inspect;
use crate::protocol::quoting::unescape;
use crate::text::Key;

pub(super) fn view(view: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(view).expect("views hold only what JavaScript can")
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(unchecked_return_type = "Suggestions")]
    pub fn suggest(&self, line: &str) -> JsValue {
        view(&inspect::suggest(self.engine.server(), line))
    }

    #[wasm_bindgen(unchecked_return_type = "JobsView | undefined")]
    pub fn jobs(&self, seconds: usize) -> JsValue {
        view(&self.engine.jobs(seconds))
    }

    #[wasm_bindgen(unchecked_return_type = "KeysView")]
    pub fn keys(&self, filter: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::keys(self.engine.server(), &unescape(filter), from, count))
    }

    #[wasm_bindgen(unchecked_return_type = "KeyView")]
    pub fn key(&self, key: &str) -> JsValue {
        view(&inspect::key(self.engine.server(), &Key::from(&unescape(key)[..])))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeView[]")]
    pub fn nodes(&self, key: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::nodes(self.engine.server(), &unescape(key), from, count))
    }

    #[wasm_bindgen(js_name = nodeAt, unchecked_return_type = "NodeView | undefined")]
    pub fn node_at(&self, key: &str, index: usize) -> JsValue {
        view(&inspect::node_at(self.engine.server(), &unescape(key), index))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeBucket[]")]
    pub fn buckets(&self, key: &str, most: usize) -> JsValue {
        view(&inspect::buckets(self.engine.server(), &unescape(key), most))
    }

    #[wasm_bindgen(js_name = nodeBytes, unchecked_return_type = "NodeBytes | undefined")]
    pub fn node_bytes(&self, key: &str, index: usize, page: usize, text_bytes: usize, skipped: usize) -> JsValue {
        view(&inspect::node_bytes(self.engine.server(), &unescape(key), index, page, text_bytes, skipped))
    }

    #[wasm_bindgen(js_name = streamEntries, unchecked_return_type = "StreamEntryView[]")]
    pub fn stream_entries(&self, key: &str, from: usize, count: usize, group: &str) -> JsValue {
        view(&inspect::stream_entries(self.engine.server(), &unescape(key), from, count, &unescape(group)))
    }

    #[wasm_bindgen(js_name = streamIndex)]
    pub fn stream_index(&self, key: &str, id: &str) -> Option<usize> {
        inspect::stream_index(self.engine.server(), &unescape(key), id)
    }

    #[wasm_bindgen(unchecked_return_type = "GroupView[]")]
    pub fn groups(&self, key: &str, group: &str, consumer: &str, most: usize) -> JsValue {
        view(&inspect::groups(self.engine.server(), &unescape(key), &unescape(group), &unescape(consumer), most))
    }

    #[wasm_bindgen(js_name = streamBytes, unchecked_return_type = "StreamBytes | undefined")]
    pub fn stream_bytes(
        &self,
        key: &str,
        index: usize,
        item: Option<usize>,
        page: usize,
        text_bytes: usize,
        skipped: usize,
    ) -> JsValue {
        view(&inspect::stream_bytes(self.engine.server(), &unescape(key), index, item, page, text_bytes, skipped))
    }

    #[wasm_bindgen(unchecked_return_type = "MemberView[]")]
    pub fn members(&self, key: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::members(self.engine.server(), &unescape(key), from, count))
    }

    #[wasm_bindgen(js_name = memberIndex)]
    pub fn member_index(&self, key: &str, name: &str) -> Option<usize> {
        inspect::member_index(self.engine.server(), &unescape(key), &unescape(name))
    }

    #[wasm_bindgen(js_name = memberBytes, unchecked_return_type = "BytePart[] | undefined")]
    pub fn member_bytes(&self, key: &str, place: usize, page: usize, text_bytes: usize, skipped: usize) -> JsValue {
        view(&inspect::member_bytes(self.engine.server(), &unescape(key), place, page, text_bytes, skipped))
    }

    #[wasm_bindgen(unchecked_return_type = "MemoryView | undefined")]
    pub fn memory(&self, key: &str) -> JsValue {
        view(&inspect::memory(self.engine.server(), &unescape(key)))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt[]")]
    pub fn entries(&self, key: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::entries(self.engine.server(), &unescape(key), from, count))
    }
}
