//! The windowed views of [`crate::inspect`]. A key is named by its [`inspect::key_id`].

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::WasmEngine;
use crate::inspect;
use crate::protocol::quoting::unescape;
use crate::server::{DatabaseId, Server};
use crate::text::Key;

pub(super) fn view(view: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(view).expect("views hold only what JavaScript can")
}

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(unchecked_return_type = "Suggestions")]
    pub fn suggest(&mut self, line: &str, database: DatabaseId) -> JsValue {
        self.engine.in_database(database, |server| view(&inspect::suggest(server, line)))
    }

    #[wasm_bindgen(unchecked_return_type = "JobsView | undefined")]
    pub fn jobs(&self, seconds: usize) -> JsValue {
        view(&self.engine.jobs(seconds))
    }

    #[wasm_bindgen(js_name = keepFindings)]
    pub fn keep_findings(&mut self) {
        self.engine.keep_findings();
    }

    #[wasm_bindgen(unchecked_return_type = "FindingsReport")]
    pub fn findings(&self) -> JsValue {
        view(&self.engine.findings())
    }

    #[wasm_bindgen(unchecked_return_type = "KeysView")]
    pub fn keys(&self, from: usize, count: usize) -> JsValue {
        view(&inspect::keys(self.engine.server(), from, count))
    }

    /// In all databases.
    #[wasm_bindgen(js_name = keyCount)]
    pub fn key_count(&self) -> usize {
        self.engine.server().keyspace.total_keys()
    }

    #[wasm_bindgen(js_name = findKeys, unchecked_return_type = "KeysView")]
    pub fn find_keys(&self, text: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::find_keys(self.engine.server(), &unescape(text), from, count))
    }

    #[wasm_bindgen(js_name = groupMembers, unchecked_return_type = "KeysView")]
    pub fn group_members(&self, group: &str, from: usize, count: usize) -> JsValue {
        view(&inspect::group_members(self.engine.server(), group, from, count))
    }

    #[wasm_bindgen(js_name = keyGroup, unchecked_return_type = "KeyGroupView | undefined")]
    pub fn key_group(&self, group: &str) -> JsValue {
        view(&inspect::key_group(self.engine.server(), group))
    }

    #[wasm_bindgen(js_name = groupOfKey, unchecked_return_type = "KeyGroupView | undefined")]
    pub fn group_of_key(&mut self, key: &str) -> JsValue {
        self.about(key, |server, key| view(&inspect::group_of_key(server, key)))
    }

    #[wasm_bindgen(unchecked_return_type = "Payload[]")]
    pub fn payloads(&mut self, key: &str, index: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::payloads(server, key, index)))
    }

    #[wasm_bindgen(unchecked_return_type = "ChannelsView")]
    pub fn channels(&self, most: usize) -> JsValue {
        view(&inspect::channels(self.engine.server(), most))
    }

    #[wasm_bindgen(unchecked_return_type = "KeyView")]
    pub fn key(&mut self, key: &str) -> JsValue {
        self.about(key, |server, key| view(&inspect::key(server, &Key::from(key))))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeView[]")]
    pub fn nodes(&mut self, key: &str, from: usize, count: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::nodes(server, key, from, count)))
    }

    #[wasm_bindgen(js_name = nodeAt, unchecked_return_type = "NodeView | undefined")]
    pub fn node_at(&mut self, key: &str, index: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::node_at(server, key, index)))
    }

    #[wasm_bindgen(unchecked_return_type = "NodeBucket[]")]
    pub fn buckets(&mut self, key: &str, most: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::buckets(server, key, most)))
    }

    #[wasm_bindgen(js_name = nodeBytes, unchecked_return_type = "NodeBytes | undefined")]
    pub fn node_bytes(&mut self, key: &str, index: usize, page: usize, text_bytes: usize, skipped: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::node_bytes(server, key, index, page, text_bytes, skipped)))
    }

    #[wasm_bindgen(js_name = streamEntries, unchecked_return_type = "StreamEntryView[]")]
    pub fn stream_entries(&mut self, key: &str, from: usize, count: usize, group: &str) -> JsValue {
        self.about(key, |server, key| view(&inspect::stream_entries(server, key, from, count, &unescape(group))))
    }

    #[wasm_bindgen(js_name = streamIndex)]
    pub fn stream_index(&mut self, key: &str, id: &str) -> Option<usize> {
        self.about(key, |server, key| inspect::stream_index(server, key, id))
    }

    #[wasm_bindgen(unchecked_return_type = "GroupView[]")]
    pub fn groups(&mut self, key: &str, group: &str, consumer: &str, most: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::groups(server, key, &unescape(group), &unescape(consumer), most)))
    }

    #[wasm_bindgen(js_name = streamBytes, unchecked_return_type = "StreamBytes | undefined")]
    pub fn stream_bytes(
        &mut self,
        key: &str,
        index: usize,
        item: Option<usize>,
        page: usize,
        text_bytes: usize,
        skipped: usize,
    ) -> JsValue {
        self.about(key, |server, key| view(&inspect::stream_bytes(server, key, index, item, page, text_bytes, skipped)))
    }

    #[wasm_bindgen(unchecked_return_type = "MemberView[]")]
    pub fn members(&mut self, key: &str, from: usize, count: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::members(server, key, from, count)))
    }

    #[wasm_bindgen(js_name = memberIndex)]
    pub fn member_index(&mut self, key: &str, name: &str) -> Option<usize> {
        self.about(key, |server, key| inspect::member_index(server, key, &unescape(name)))
    }

    #[wasm_bindgen(js_name = memberBytes, unchecked_return_type = "BytePart[] | undefined")]
    pub fn member_bytes(&mut self, key: &str, place: usize, page: usize, text_bytes: usize, skipped: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::member_bytes(server, key, place, page, text_bytes, skipped)))
    }

    #[wasm_bindgen(unchecked_return_type = "MemoryView | undefined")]
    pub fn memory(&mut self, key: &str) -> JsValue {
        self.about(key, |server, key| view(&inspect::memory(server, key)))
    }

    #[wasm_bindgen(unchecked_return_type = "Excerpt[]")]
    pub fn entries(&mut self, key: &str, from: usize, count: usize) -> JsValue {
        self.about(key, |server, key| view(&inspect::entries(server, key, from, count)))
    }
}

#[wasm_bindgen(js_name = keyId)]
pub fn key_id(database: DatabaseId, name: &str) -> String {
    inspect::key_id(database, name)
}

impl WasmEngine {
    fn about<T>(&mut self, id: &str, look: impl FnOnce(&Server, &[u8]) -> T) -> T {
        let (database, key) = inspect::read_key_id(id);
        self.engine.in_database(database, |server| look(server, &key))
    }
}
