//! A string as the value of a key.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Config, Kind, Type, Value, ValueView};
use crate::store::allocation::{size_class, string_allocation, string_size};
use crate::store::dump;
use crate::text::{Excerpt, parse_integer};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StringValue {
    #[serde(with = "crate::snapshot::bytes")]
    bytes: Rc<Vec<u8>>,
    encoding: StringEncoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum StringEncoding {
    SmallInteger,
    Integer,
    /// In one allocation with its key.
    Embedded,
    Raw,
    /// Raw, in an allocation of this size, which has room to grow in.
    Grown(u32),
}

impl StringValue {
    /// For a raw string. Tells its new length.
    pub(in crate::server) fn write(&mut self, offset: usize, part: &[u8]) -> usize {
        let end = offset + part.len();
        if end > self.capacity() {
            self.encoding = StringEncoding::Grown(grown_allocation(end) as u32);
        } else if self.bytes.is_empty() {
            // An empty string is made with the header of one that grows.
            self.encoding = StringEncoding::Grown(string_allocation(0) as u32);
        }
        let bytes = Rc::make_mut(&mut self.bytes);
        bytes.resize(end.max(bytes.len()), 0);
        bytes[offset..end].copy_from_slice(part);
        bytes.len()
    }

    fn capacity(&self) -> usize {
        match self.encoding {
            StringEncoding::Grown(allocation) => room_in(allocation as usize),
            _ if (1..32).contains(&self.bytes.len()) => self.bytes.len(),
            _ => room_in(string_allocation(self.bytes.len())),
        }
    }
}

/// A string that outgrows its allocation gets room for as much again, or for a megabyte more.
fn grown_allocation(length: usize) -> usize {
    let room = length + length.min(1 << 20);
    size_class(string_size(room).max(room + 4))
}

/// What is left beside the closing zero, and a header that can count the spare room.
fn room_in(allocation: usize) -> usize {
    match allocation {
        0..=256 => allocation - 4,
        257..=65536 => allocation - 6,
        _ => allocation - 10,
    }
}

impl Value {
    pub fn string(bytes: &[u8]) -> Self {
        match parse_integer(bytes) {
            Some(0..10_000) => Self::encoded(bytes, StringEncoding::SmallInteger),
            Some(_) => Self::encoded(bytes, StringEncoding::Integer),
            None => Self::text(bytes),
        }
    }

    /// A string that is held as text even if it reads as an integer.
    pub fn text(bytes: &[u8]) -> Self {
        Self::encoded(bytes, if bytes.len() <= 44 { StringEncoding::Embedded } else { StringEncoding::Raw })
    }

    /// A string in an allocation of its own, however short it is.
    pub fn raw(bytes: Vec<u8>) -> Self {
        Self::String(StringValue { bytes: bytes.into(), encoding: StringEncoding::Raw })
    }

    pub fn counter(count: i64) -> Self {
        Self::encoded(itoa::Buffer::new().format(count).as_bytes(), StringEncoding::Integer)
    }

    fn encoded(bytes: &[u8], encoding: StringEncoding) -> Self {
        Self::String(StringValue { bytes: bytes.to_vec().into(), encoding })
    }

    fn is(&self, wanted: StringEncoding) -> bool {
        matches!(self, Self::String(string) if string.encoding == wanted)
    }

    pub(in crate::server) fn is_raw(&self) -> bool {
        matches!(self, Self::String(StringValue { encoding: StringEncoding::Raw | StringEncoding::Grown(_), .. }))
    }

    pub fn as_string(&self) -> Option<&[u8]> {
        if let Self::String(string) = self { Some(&string.bytes) } else { None }
    }
}

/// MEMORY USAGE shows that some values move into the object of the one that they replace, and so inherit its size.
pub(super) fn moves_in(new: &Value, old: &Value) -> bool {
    !new.is(StringEncoding::Embedded) && !new.is(StringEncoding::SmallInteger) && !old.is(StringEncoding::Embedded)
}

/// A string and its key share one allocation only up to 41 bytes together.
pub(super) fn fit_beside(key: &[u8], value: &mut Value) {
    if let Value::String(StringValue { bytes, encoding: encoding @ StringEncoding::Embedded }) = value
        && key.len() + bytes.len() > 41
    {
        *encoding = StringEncoding::Raw;
    }
}

impl Type for StringValue {
    fn kind(&self) -> Kind {
        Kind::String
    }

    fn encoding(&self) -> &'static str {
        match self.encoding {
            StringEncoding::SmallInteger | StringEncoding::Integer => "int",
            StringEncoding::Embedded => "embstr",
            StringEncoding::Raw | StringEncoding::Grown(_) => "raw",
        }
    }

    fn memory(&self, object: usize) -> usize {
        match self.encoding {
            StringEncoding::SmallInteger | StringEncoding::Integer => size_class(object),
            StringEncoding::Embedded => size_class(object + self.bytes.len() + 4),
            StringEncoding::Raw => size_class(object) + string_allocation(self.bytes.len()),
            StringEncoding::Grown(allocation) => size_class(object) + allocation as usize,
        }
    }

    fn dump(&self, config: &Config) -> dump::Payload {
        dump::of_string(&self.bytes, config.compress_dumps)
    }

    fn copy(&self) -> Value {
        let encoding = if let StringEncoding::Grown(_) = self.encoding { StringEncoding::Raw } else { self.encoding };
        Value::String(Self { bytes: self.bytes.clone(), encoding })
    }

    fn view(&self, _: usize, _: &Config) -> ValueView {
        ValueView::String { value: Excerpt::of(&self.bytes) }
    }

    fn unshared_bytes(&self, newer: &Value) -> Option<usize> {
        std::ptr::eq(&self.bytes[..], newer.as_string()?).then_some(0)
    }
}
