//! Both ends of a served engine's feed. The methods of [`crate::Engine`] say what each does.
//!
//! The build leaves every binding with `Feed` in its name out of the wasm that embeds download.

use wasm_bindgen::prelude::*;

use super::WasmEngine;
use super::page::real_millis;
use crate::engine::FeedFrom;

#[wasm_bindgen]
impl WasmEngine {
    #[wasm_bindgen(js_name = keepFeed)]
    pub fn keep_record(&mut self) {
        self.engine.keep_record();
    }

    /// A chunk that begins with a snapshot: the oldest, or one of the present.
    #[wasm_bindgen(js_name = startFeed)]
    pub fn start_feed(&self, is_present: bool) -> Option<Vec<u8>> {
        self.engine.feed(if is_present { FeedFrom::Present } else { FeedFrom::Oldest })
    }

    #[wasm_bindgen(js_name = continueFeed)]
    pub fn continue_feed(&self, offset: f64) -> Option<Vec<u8>> {
        self.engine.feed(FeedFrom::Offset(offset as u64))
    }

    #[wasm_bindgen(js_name = offsetInFeed)]
    pub fn feed_offset(&self) -> f64 {
        self.engine.feed_offset() as f64
    }

    /// Tells whether the requests were in order.
    #[wasm_bindgen(js_name = answerFeedRequests)]
    pub fn answer_page(&mut self, requests: &[u8]) -> bool {
        self.engine.answer_page(requests).is_ok()
    }

    #[wasm_bindgen(js_name = followFeed)]
    pub fn follow(&mut self) {
        self.engine.follow();
    }

    #[wasm_bindgen(js_name = receiveFeed)]
    pub fn receive(&mut self, bytes: &[u8]) {
        self.engine.receive(bytes);
    }

    /// Works for about so long, and tells whether it has replayed all that was received.
    #[wasm_bindgen(js_name = replayFeed)]
    pub fn replay_feed(&mut self, millis: f64) -> Result<bool, JsError> {
        let deadline = real_millis() + millis;
        self.engine.replay_feed(&mut || real_millis() > deadline).map_err(|error| JsError::new(&error.to_string()))
    }

    #[wasm_bindgen(js_name = endFeed)]
    pub fn end_feed(&mut self) {
        self.engine.end_feed();
    }

    #[wasm_bindgen(js_name = takeFeedRequests)]
    pub fn take_requests(&mut self) -> Vec<u8> {
        self.engine.take_requests()
    }
}
