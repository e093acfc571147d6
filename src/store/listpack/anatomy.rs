//! Which bytes of an entry are what.

use serde::Serialize;

use super::Entry;
use super::entry::backlen_width;

/// The ways in which an entry can be encoded, named by how many bits hold the integer or the string's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum EntryForm {
    Int7,
    Int13,
    Int16,
    Int24,
    Int32,
    Int64,
    Str6,
    Str12,
    Str32,
}

impl EntryForm {
    fn of(first_byte: u8) -> Self {
        match first_byte {
            0x00..=0x7f => Self::Int7,
            0x80..=0xbf => Self::Str6,
            0xc0..=0xdf => Self::Int13,
            0xe0..=0xef => Self::Str12,
            0xf0 => Self::Str32,
            0xf1 => Self::Int16,
            0xf2 => Self::Int24,
            0xf3 => Self::Int32,
            _ => Self::Int64,
        }
    }

    /// How many of the entry's first bits name the form.
    pub fn tag_bits(self) -> usize {
        match self {
            Self::Int7 => 1,
            Self::Str6 => 2,
            Self::Int13 => 3,
            Self::Str12 => 4,
            _ => 8,
        }
    }
}

/// An entry's bytes, taken apart. The two smallest forms of integer lie wholly within `encoding`.
pub struct Anatomy<'a> {
    pub form: EntryForm,
    pub encoding: &'a [u8],
    pub data: &'a [u8],
    pub backlen: &'a [u8],
}

impl<'a> Anatomy<'a> {
    /// `bytes` are those of `entry`, and no more.
    pub fn of(bytes: &'a [u8], entry: Entry) -> Self {
        let form = EntryForm::of(bytes[0]);
        let encoding_len = match form {
            EntryForm::Int13 | EntryForm::Str12 => 2,
            EntryForm::Str32 => 5,
            _ => 1,
        };
        let backlen_len = match entry {
            Entry::Integer(_) => 1,
            Entry::String(data) => backlen_width(encoding_len + data.len()),
        };
        let (encoding, rest) = bytes.split_at(encoding_len);
        let (data, backlen) = rest.split_at(rest.len() - backlen_len);
        Self { form, encoding, data, backlen }
    }
}
