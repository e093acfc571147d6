//! Arguments from JavaScript, and replies for it.

use std::ops::Range;

use js_sys::{Array, Uint8Array};
use smallvec::SmallVec;
use wasm_bindgen::prelude::*;

use crate::engine::Answer;
use crate::protocol::{Arguments, Reply, Style};

/// Takes apart `5:RPUSH1:q2#00ff`, since one string crosses the boundary much faster than an array of them.
///
/// A length is followed by `:` and that many UTF-16 units of text, or by `#` and that many bytes in hex.
pub fn unpack(packed: &mut [u8]) -> Arguments<'_> {
    let mut spans = SmallVec::<[Range<usize>; 8]>::new();
    let mut at = 0;
    while let Some(digits) = packed[at..].iter().position(|byte| !byte.is_ascii_digit()) {
        let length = packed[at..at + digits].iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
        let start = at + digits + 1;
        if packed[start - 1] == b':' {
            at = start + utf8_length(&packed[start..], length);
            spans.push(start..at);
        } else {
            at = start + 2 * length;
            decode_hex(&mut packed[start..at]);
            spans.push(start..start + length);
        }
    }
    spans.into_iter().map(|span| &packed[span]).collect()
}

/// How many bytes the first `units` UTF-16 units of `text` take.
fn utf8_length(text: &[u8], units: usize) -> usize {
    if text[..units].is_ascii() {
        return units;
    }
    let (mut bytes, mut left) = (0, units);
    while left > 0 {
        let width = text[bytes].leading_ones().max(1) as usize;
        (bytes, left) = (bytes + width, left - if width == 4 { 2 } else { 1 });
    }
    bytes
}

/// Leaves the bytes in the first half.
fn decode_hex(hex: &mut [u8]) {
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    for at in 0..hex.len() / 2 {
        hex[at] = digit(hex[2 * at]) << 4 | digit(hex[2 * at + 1]);
    }
}

/// How a caller wants its reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    /// Bulk strings as `Uint8Array`s.
    Bytes,
    /// As redis-cli prints it.
    Printed,
}

impl Form {
    pub fn convert(self, Answer { reply, protocol }: &Answer) -> JsValue {
        if self == Self::Printed { reply.print(Style::exact(*protocol)).into() } else { self.value(reply) }
    }

    fn value(self, reply: &Reply) -> JsValue {
        const SAFE: i64 = (1 << 53) - 1;
        match reply {
            Reply::Status(text) => JsValue::from_str(text),
            Reply::Error(error) => JsError::from(error).into(),
            // A number would round it.
            Reply::Integer(integer) if !(-SAFE..=SAFE).contains(integer) => integer.to_string().into(),
            Reply::Integer(integer) => JsValue::from_f64(*integer as f64),
            Reply::Bulk(bytes) => self.bulk(bytes),
            Reply::Text(text) => self.bulk(text.as_bytes()),
            Reply::Nil | Reply::NilArray => JsValue::NULL,
            Reply::Array(items) => Array::from_iter(items.iter().map(|item| self.value(item))).into(),
            Reply::Elements(elements) => Array::from_iter(elements.iter().map(|element| self.bulk(element))).into(),
            Reply::Map(pairs) => {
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
