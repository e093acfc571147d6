//! A string as the value of a key.

use std::rc::Rc;

use super::{Config, Kind, Type, Value, ValueView};
use crate::protocol::Result;
use crate::store::allocation::{size_class, string_allocation};
use crate::store::{Cost, dump};
use crate::text::{Excerpt, parse_integer};

#[derive(Clone, Debug)]
pub struct StringValue {
    pub bytes: Rc<[u8]>,
    encoding: StringEncoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StringEncoding {
    SmallInteger,
    Integer,
    /// In one allocation with its key.
    Embedded,
    Raw,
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

    pub fn counter(count: i64) -> Self {
        Self::encoded(count.to_string().as_bytes(), StringEncoding::Integer)
    }

    fn encoded(bytes: &[u8], encoding: StringEncoding) -> Self {
        Self::String(StringValue { bytes: bytes.into(), encoding })
    }

    fn is(&self, wanted: StringEncoding) -> bool {
        matches!(self, Self::String(string) if string.encoding == wanted)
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
            StringEncoding::Raw => "raw",
        }
    }

    fn memory(&self, object: usize) -> usize {
        match self.encoding {
            StringEncoding::SmallInteger | StringEncoding::Integer => size_class(object),
            StringEncoding::Embedded => size_class(object + self.bytes.len() + 4),
            StringEncoding::Raw => size_class(object) + string_allocation(self.bytes.len()),
        }
    }

    fn dump(&self, config: &Config) -> Result<Vec<u8>> {
        Ok(dump::of_string(&self.bytes, config.compress_dumps))
    }

    fn copy(&self) -> Value {
        Value::String(self.clone())
    }

    fn view(&self, _: usize, _: &Config) -> ValueView {
        ValueView::String { value: Excerpt::of(&self.bytes) }
    }

    fn unshared_bytes(&self, newer: &Value) -> Option<usize> {
        std::ptr::eq(&*self.bytes, newer.as_string()?).then_some(0)
    }

    fn cost_of_freeing(&self) -> Cost {
        Cost::default()
    }

    fn cost_of_copying(&self) -> Cost {
        Cost::default()
    }
}
