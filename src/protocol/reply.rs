//! What a command answers, before it is written as RESP, printed, or handed to JavaScript.

use std::borrow::Cow;
use std::iter;

use serde::{Deserialize, Serialize};

use super::{Error, encode};
use crate::text::parse_integer;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Status(Cow<'static, str>),
    Error(Error),
    Integer(i64),
    /// A number as Redis writes it. RESP2 has it as a bulk string.
    Double(String),
    /// Only a script answers with this or the next two. RESP2 has it as 1 or 0.
    Boolean(bool),
    /// RESP2 has it as a bulk string.
    BigNumber(Vec<u8>),
    /// The name of a format, such as `txt`, and text in it. RESP2 has only the text, as a bulk string.
    Verbatim([u8; 3], Vec<u8>),
    Bulk(Vec<u8>),
    /// A report for people, such as INFO, which redis-cli prints without quotes.
    Text(String),
    Nil,
    /// RESP2 has a second nil, for a missing array.
    NilArray,
    Array(Vec<Reply>),
    Elements(Elements),
    /// RESP2 flattens it into an array.
    Map(Vec<(Reply, Reply)>),
    /// Such as members with their scores: an array of two-item arrays, which RESP2 flattens.
    Pairs(Vec<(Reply, Reply)>),
    /// RESP2 has it as an array.
    Set(Vec<Reply>),
    /// What a subscriber is told. RESP2 has it as an array.
    Push(Vec<Reply>),
    /// One reply after another, with nothing around them: SUBSCRIBE confirms each channel by itself.
    Several(Vec<Reply>),
}

impl Reply {
    pub const OK: Self = Self::status("OK");
    /// Nothing is sent at all.
    pub const NONE: Self = Self::Several(Vec::new());

    pub const fn status(text: &'static str) -> Self {
        Self::Status(Cow::Borrowed(text))
    }

    pub fn bulk(bytes: impl AsRef<[u8]>) -> Self {
        Self::Bulk(bytes.as_ref().to_vec())
    }

    /// A map whose keys are fixed names.
    pub fn fields(fields: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        Self::Map(fields.into_iter().map(|(name, value)| (Self::bulk(name), value)).collect())
    }

    /// What is still sent of it after CLIENT REPLY OFF: the confirmations of subscriptions, also those inside an EXEC.
    pub fn muted(&self) -> Self {
        match self {
            Self::Push(_) | Self::Several(_) => self.clone(),
            Self::Array(items) => {
                Self::Several(items.iter().map(Self::muted).filter(|item| *item != Self::NONE).collect())
            }
            _ => Self::NONE,
        }
    }

    pub fn is_error(&self) -> bool {
        matches!(self, Self::Error(_))
    }
}

impl From<usize> for Reply {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl From<bool> for Reply {
    fn from(happened: bool) -> Self {
        Self::Integer(happened.into())
    }
}

impl From<Option<Vec<u8>>> for Reply {
    fn from(value: Option<Vec<u8>>) -> Self {
        value.map_or(Self::Nil, Self::Bulk)
    }
}

/// An array of bulk strings in one buffer, already as RESP, so that a long range costs no allocation per element.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Elements {
    pub shape: Shape,
    count: usize,
    resp: Vec<u8>,
}

/// What RESP3 makes of [`Elements`]. In RESP2 they are always one flat array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Array,
    Set,
    Map,
    /// An array of two-item arrays.
    Pairs,
    /// The same, where the second item is a double.
    Scored,
}

impl Elements {
    pub fn with_room_for(bytes: usize) -> Self {
        Self { resp: Vec::with_capacity(bytes), ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, element: &[u8]) {
        self.count += 1;
        encode::bulk(&mut self.resp, element);
    }

    pub fn is_over_limit(&self) -> bool {
        self.resp.len() > super::MAX_REPLY_BYTES
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let mut rest = self.resp.as_slice();
        iter::from_fn(move || {
            let header = rest.iter().position(|&byte| byte == b'\r')?;
            let length = parse_integer(&rest[1..header])? as usize;
            let element = &rest[header + 2..][..length];
            rest = &rest[header + length + 4..];
            Some(element)
        })
    }

    /// The same reply with a [`Reply`] for each element.
    pub(super) fn expand(&self) -> Reply {
        let mut rest = self.iter();
        let second = |text| match self.shape {
            Shape::Scored => Reply::Double(String::from_utf8_lossy(text).into()),
            _ => Reply::bulk(text),
        };
        match self.shape {
            Shape::Array => Reply::Array(rest.map(Reply::bulk).collect()),
            Shape::Set => Reply::Set(rest.map(Reply::bulk).collect()),
            shape => {
                let pairs = iter::from_fn(|| Some((Reply::bulk(rest.next()?), second(rest.next()?)))).collect();
                if shape == Shape::Map { Reply::Map(pairs) } else { Reply::Pairs(pairs) }
            }
        }
    }

    pub(super) fn resp(&self) -> &[u8] {
        &self.resp
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Elements {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut elements = Self::default();
        items.into_iter().for_each(|item| elements.push(item.as_ref()));
        elements
    }
}
