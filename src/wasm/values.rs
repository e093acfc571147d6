//! Replies for JavaScript.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::engine::Answer;
use crate::protocol::{Reply, Style};

/// How a caller wants its reply.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    /// Bulk strings as `Uint8Array`s.
    Bytes,
    /// As redis-cli prints it.
    Printed,
}

impl Form {
    pub fn convert(self, Answer { reply, protocol, .. }: &Answer) -> JsValue {
        if self == Self::Printed { reply.print(Style::exact(*protocol)).into() } else { self.value(reply) }
    }

    pub fn value(self, reply: &Reply) -> JsValue {
        const SAFE: i64 = (1 << 53) - 1;
        match reply {
            Reply::Status(text) => JsValue::from_str(text),
            Reply::Error(error) => JsError::from(error).into(),
            // A number would round it.
            Reply::Integer(integer) if !(-SAFE..=SAFE).contains(integer) => integer.to_string().into(),
            Reply::Integer(integer) => JsValue::from_f64(*integer as f64),
            &Reply::Boolean(truth) => u8::from(truth).into(),
            Reply::Bulk(bytes) | Reply::BigNumber(bytes) | Reply::Verbatim(_, bytes) => self.bulk(bytes),
            Reply::Text(text) | Reply::Double(text) => self.bulk(text.as_bytes()),
            Reply::Nil | Reply::NilArray => JsValue::NULL,
            Reply::Array(items) | Reply::Set(items) | Reply::Push(items) => {
                Array::from_iter(items.iter().map(|item| self.value(item))).into()
            }
            Reply::Several(replies) => replies.last().map_or(JsValue::NULL, |last| self.value(last)),
            Reply::Elements(elements) => Array::from_iter(elements.iter().map(|element| self.bulk(element))).into(),
            Reply::Map(pairs) | Reply::Pairs(pairs) => {
                Array::from_iter(pairs.iter().flat_map(|(key, value)| [self.value(key), self.value(value)])).into()
            }
        }
    }

    fn bulk(self, bytes: &[u8]) -> JsValue {
        if self == Self::Bytes {
            Uint8Array::from(bytes).into()
        } else {
            // The strict check is several times faster on text that passes it.
            str::from_utf8(bytes).map_or_else(|_| JsValue::from_str(&String::from_utf8_lossy(bytes)), JsValue::from_str)
        }
    }
}
