//! Bytes as people read them. Keys and values are arbitrary bytes; this is the one place that turns them into text.

mod label;
mod pattern;

use std::borrow::Borrow;
use std::fmt::Write;
use std::ops::Deref;
use std::rc::Rc;

pub use label::label;
pub use pattern::{ids, key_pattern};
use serde::{Deserialize, Serialize, Serializer};

/// Which bytes are shown as themselves. The rest become `\xNN`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Printable ASCII, as redis-cli does.
    Ascii,
    /// Visible UTF-8 too.
    #[default]
    Utf8,
}

/// Appends `bytes` as they stand between redis-cli's double quotes. Nothing is lost.
pub fn escape_into(out: &mut String, bytes: &[u8], charset: Charset) {
    fn hex(out: &mut String, bytes: &[u8]) {
        for byte in bytes {
            let _ = write!(out, "\\x{byte:02x}");
        }
    }
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\\' => out.push_str("\\\\"),
                '"' => out.push_str("\\\""),
                '\n' => out.push_str("\\n"),
                '\r' => out.push_str("\\r"),
                '\t' => out.push_str("\\t"),
                '\x07' => out.push_str("\\a"),
                '\x08' => out.push_str("\\b"),
                ' '..='~' => out.push(character),
                _ if charset == Charset::Utf8 && is_visible(character) => out.push(character),
                _ => hex(out, character.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        hex(out, chunk.invalid());
    }
}

/// Controls, odd spaces and direction overrides would make different values look alike, or reorder the line.
pub fn is_visible(character: char) -> bool {
    let hides = matches!(character, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    !(hides || character.is_control() || character.is_whitespace())
}

pub fn escape(bytes: &[u8], charset: Charset) -> String {
    let mut out = String::with_capacity(bytes.len());
    escape_into(&mut out, bytes, charset);
    out
}

/// The longest start of `bytes` within `limit` that does not cut a UTF-8 character.
pub fn truncate(bytes: &[u8], limit: usize) -> &[u8] {
    if bytes.len() <= limit {
        return bytes;
    }
    let starts_character = |&at: &usize| bytes[at] & 0xc0 != 0x80;
    &bytes[..(limit.saturating_sub(3)..=limit).rfind(starts_character).unwrap_or(limit)]
}

/// Cuts a text that is longer than `limit` bytes, and marks the cut.
pub fn abridge(mut text: String, limit: usize) -> String {
    if text.len() > limit {
        text.truncate(truncate(text.as_bytes(), limit).len());
        text.push('…');
    }
    text
}

/// What C sees of `bytes`: they end at a zero byte.
pub fn c_string(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// The integer whose canonical decimal form is exactly `bytes`: no `+`, no leading zero, no `-0`.
#[inline]
pub fn parse_integer(bytes: &[u8]) -> Option<i64> {
    let (negative, digits) = match bytes {
        [b'0'] => return Some(0),
        [b'-', digits @ ..] => (true, digits),
        digits => (false, digits),
    };
    if !matches!(digits, [b'1'..=b'9', ..]) || digits.len() > 19 {
        return None;
    }
    let add_digit = |sum: u64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + u64::from(byte - b'0'));
    let magnitude = digits.iter().try_fold(0, add_digit)?;
    if negative { 0_i64.checked_sub_unsigned(magnitude) } else { i64::try_from(magnitude).ok() }
}

/// A key's name. It reaches the page escaped, and that text identifies the key when the page asks about it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Key(#[serde(with = "crate::snapshot::bytes")] Rc<[u8]>);

impl From<&[u8]> for Key {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

impl Deref for Key {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Borrow<[u8]> for Key {
    fn borrow(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&escape(self, Charset::Utf8))
        } else {
            serializer.serialize_bytes(self)
        }
    }
}

/// Enough of a value to draw it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Excerpt {
    /// The value's start, escaped, with `…` where it was cut.
    pub text: String,
    /// For a payload whose start says little: the part that tells it from others. See [`label`].
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub label: Option<String>,
    /// The whole value's length in bytes.
    pub length: usize,
    /// Whether a listpack stores it as an integer.
    pub integer: bool,
}

impl Excerpt {
    const BYTES: usize = 96;

    pub fn of(value: &[u8]) -> Self {
        let start = truncate(value, Self::BYTES);
        let mut text = escape(start, Charset::Utf8);
        if start.len() < value.len() {
            text.push('…');
        }
        Self { text, label: label(value), length: value.len(), integer: parse_integer(value).is_some() }
    }
}
