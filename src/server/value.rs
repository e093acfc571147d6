//! What a key holds, and what that would take in a 64-bit Redis built with jemalloc.

use std::rc::Rc;

use serde::Serialize;

use super::TimerId;
use crate::store::allocation::{size_class, string_allocation, string_size};
use crate::store::stream::Stream;
use crate::store::{Cost, Encoding, List};
use crate::text::parse_integer;

#[derive(Clone, Debug)]
pub struct Record {
    pub value: Value,
    /// In Unix milliseconds.
    pub(super) expiry: Option<(i64, TimerId)>,
    /// The key's object grew a field for its first expiry time. PERSIST does not take that back.
    pub(super) has_expiry_field: bool,
}

#[derive(Clone, Debug)]
pub enum Value {
    String(StringValue),
    List(Rc<List>),
    Stream(Rc<Stream>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    String,
    List,
    Stream,
}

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

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::String => "string",
            Self::List => "list",
            Self::Stream => "stream",
        }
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

    pub fn counter(count: i64) -> Self {
        Self::encoded(count.to_string().as_bytes(), StringEncoding::Integer)
    }

    fn encoded(bytes: &[u8], encoding: StringEncoding) -> Self {
        Self::String(StringValue { bytes: bytes.into(), encoding })
    }

    fn is(&self, wanted: StringEncoding) -> bool {
        matches!(self, Self::String(string) if string.encoding == wanted)
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::String(_) => Kind::String,
            Self::List(_) => Kind::List,
            Self::Stream(_) => Kind::Stream,
        }
    }

    /// What OBJECT ENCODING says.
    pub fn encoding(&self) -> &'static str {
        match self {
            Self::String(string) => match string.encoding {
                StringEncoding::SmallInteger | StringEncoding::Integer => "int",
                StringEncoding::Embedded => "embstr",
                StringEncoding::Raw => "raw",
            },
            Self::List(list) if list.encoding() == Encoding::Listpack => "listpack",
            Self::List(_) => "quicklist",
            Self::Stream(_) => "stream",
        }
    }

    pub fn as_list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    pub fn as_stream(&self) -> Option<&Stream> {
        if let Self::Stream(stream) = self { Some(stream) } else { None }
    }

    pub fn as_string(&self) -> Option<&[u8]> {
        if let Self::String(string) = self { Some(&string.bytes) } else { None }
    }
}

impl Value {
    pub fn cost_of_freeing(&self) -> Cost {
        match self {
            Self::String(_) => Cost::default(),
            Self::List(list) => list.cost_of_freeing(),
            Self::Stream(stream) => stream.cost_of_freeing(),
        }
    }

    pub fn cost_of_copying(&self) -> Cost {
        match self {
            Self::String(_) => Cost::default(),
            Self::List(list) => list.cost_of_copying(),
            Self::Stream(stream) => stream.cost_of_copying(),
        }
    }
}

impl Record {
    /// The most bytes of key and value together that share one allocation.
    const MAX_EMBEDDED: usize = 41;

    pub(super) fn new(key: &[u8], mut value: Value, replaced: Option<&Self>) -> Self {
        // MEMORY USAGE shows that some values move into the old one's object, and so inherit its size.
        let moves_in = !value.is(StringEncoding::Embedded) && !value.is(StringEncoding::SmallInteger);
        let reused = replaced.filter(|old| moves_in && !old.value.is(StringEncoding::Embedded));
        if let Value::String(StringValue { bytes, encoding: encoding @ StringEncoding::Embedded }) = &mut value
            && key.len() + bytes.len() > Self::MAX_EMBEDDED
        {
            *encoding = StringEncoding::Raw;
        }
        Self { value, expiry: None, has_expiry_field: reused.is_some_and(|old| old.has_expiry_field) }
    }

    pub fn expires_at(&self) -> Option<i64> {
        self.expiry.map(|(millis, _)| millis)
    }

    /// What MEMORY USAGE says.
    pub fn memory_usage(&self, key: &[u8]) -> usize {
        self.measure(key, Stream::memory_usage)
    }

    /// The same, with a rougher figure for a stream, which is quick enough to keep a running total of.
    pub fn footprint(&self, key: &[u8]) -> usize {
        self.measure(key, Stream::footprint)
    }

    fn measure(&self, key: &[u8], of_stream: fn(&Stream) -> usize) -> usize {
        let expiry_field = if self.has_expiry_field || key.len() >= 128 { 8 } else { 0 };
        // The object's 16 bytes, and one that tells the size of the key's header.
        let object = 17 + expiry_field + string_size(key.len());
        match &self.value {
            Value::List(list) => size_class(object) + list.memory_usage(),
            Value::Stream(stream) => size_class(object) + of_stream(stream),
            Value::String(StringValue { bytes, encoding }) => match (encoding, bytes.len()) {
                (StringEncoding::SmallInteger | StringEncoding::Integer, _) => size_class(object),
                (StringEncoding::Embedded, length) => size_class(object + length + 4),
                (StringEncoding::Raw, length) => size_class(object) + string_allocation(length),
            },
        }
    }
}
