//! One listpack entry: a head that tells its type, a string's data, and a backlen for walking backwards.

use std::cmp::Ordering;

use crate::text::{Excerpt, parse_integer};

/// An element as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry<'a> {
    Integer(i64),
    String(&'a [u8]),
}

/// The first bytes of the integers that are stored in whole bytes, with how many follow.
const WIDE_INTEGERS: [(u8, usize); 4] = [(0xf1, 2), (0xf2, 3), (0xf3, 4), (0xf4, 8)];
const LONG_STRING: u8 = 0xf0;

impl<'a> Entry<'a> {
    #[inline]
    pub fn of(value: &'a [u8]) -> Self {
        parse_integer(value).map_or(Self::String(value), Self::Integer)
    }

    /// Text such as `7` becomes an integer.
    #[inline]
    pub fn as_stored(self) -> Self {
        if let Self::String(text) = self { Self::of(text) } else { self }
    }

    /// A signed integer of one to eight bytes.
    #[inline]
    pub(in crate::store) fn little_endian(digits: &[u8]) -> Self {
        Self::Integer(signed_little_endian(digits, digits.len()))
    }

    /// Lends the element as the client sent it.
    #[inline]
    pub fn with_bytes<T>(self, read: impl FnOnce(&[u8]) -> T) -> T {
        match self {
            Self::Integer(integer) => read(itoa::Buffer::new().format(integer).as_bytes()),
            Self::String(bytes) => read(bytes),
        }
    }

    #[inline]
    pub fn to_vec(self) -> Vec<u8> {
        self.with_bytes(<[u8]>::to_vec)
    }

    /// In the order of their text.
    pub fn compare(self, other: &[u8]) -> Ordering {
        self.with_bytes(|own| compare(own, other))
    }

    pub fn excerpt(self) -> Excerpt {
        self.with_bytes(Excerpt::of)
    }

    /// What it would take in a listpack if integers were stored as strings.
    pub fn size_as_text(self) -> usize {
        self.with_bytes(|text| Encoded::new(Entry::String(text)).size())
    }

    /// How many of the `size` bytes that it takes in a listpack hold the element itself.
    #[inline]
    pub(super) fn payload(self, size: usize) -> usize {
        match self {
            Self::String(bytes) => bytes.len(),
            // All but the backlen and, from 16 bits on, a byte that only names the encoding.
            Self::Integer(_) => size - 1 - usize::from(size > 3),
        }
    }

    /// Reads the entry that `bytes` starts with, and tells its whole size. `None` if it is cut or of no known type.
    #[inline(always)]
    pub(super) fn decode(bytes: &'a [u8]) -> Option<(Self, usize)> {
        let string = |head: usize, len: usize| Some((Self::String(bytes.get(head..)?.get(..len)?), head + len));
        let first = *bytes.first()?;
        let (entry, len) = match first {
            0x00..=0x7f => (Self::Integer(first.into()), 1),
            0x80..=0xbf => string(1, usize::from(first & 0x3f))?,
            0xc0..=0xdf => (Self::Integer((i16::from_be_bytes([first, *bytes.get(1)?]) << 3 >> 3).into()), 2),
            0xe0..=0xef => string(2, u16::from_be_bytes([first & 0x0f, *bytes.get(1)?]).into())?,
            LONG_STRING => string(5, u32::from_le_bytes(*bytes[1..].first_chunk()?) as usize)?,
            _ => {
                let (_, width) = *WIDE_INTEGERS.get(usize::from(first - 0xf1))?;
                let digits = bytes.get(1..).filter(|digits| digits.len() >= width)?;
                (Self::Integer(signed_little_endian(digits, width)), 1 + width)
            }
        };
        Some((entry, len + backlen_width(len)))
    }
}

/// The integer in the first `width` of the bytes. Reading eight at once is fastest, where there are so many.
#[inline]
pub(in crate::store) fn signed_little_endian(bytes: &[u8], width: usize) -> i64 {
    let word = match bytes.first_chunk() {
        Some(&word) => i64::from_le_bytes(word),
        None => bytes.iter().rfold(0, |word, &byte| word << 8 | i64::from(byte)),
    };
    word << (64 - 8 * width) >> (64 - 8 * width)
}

/// A value to search for, parsed once.
#[derive(Clone, Copy, Debug)]
pub struct Needle<'a> {
    bytes: &'a [u8],
    integer: Option<i64>,
}

impl<'a> Needle<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, integer: parse_integer(bytes) }
    }

    #[inline(always)]
    pub fn matches(&self, entry: Entry) -> bool {
        match entry {
            Entry::Integer(integer) => self.integer == Some(integer),
            // Values in one list tend to share their start, so the last byte rules most out.
            Entry::String(bytes) => bytes.last() == self.bytes.last() && are_equal(bytes, self.bytes),
        }
    }
}

/// Under wasm, `==` compares a byte at a time.
#[inline(always)]
fn are_equal(a: &[u8], b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let ((a_words, a_rest), (b_words, b_rest)) = (a.as_chunks(), b.as_chunks());
    for (&a, &b) in a_words.iter().zip(b_words) {
        if u64::from_ne_bytes(a) != u64::from_ne_bytes(b) {
            return false;
        }
    }
    a_rest == b_rest
}

/// And so does `cmp`, while names often share a long start.
pub fn compare(a: &[u8], b: &[u8]) -> Ordering {
    let words = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let shared = 8 * words.take_while(|&(&a, &b)| u64::from_ne_bytes(a) == u64::from_ne_bytes(b)).count();
    a[shared..].cmp(&b[shared..])
}

/// An entry on its way into a listpack.
pub(super) struct Encoded<'a> {
    first: u8,
    /// The head's other bytes, lowest first.
    rest: u64,
    head_len: usize,
    data: &'a [u8],
}

impl<'a> Encoded<'a> {
    /// Takes the smallest encoding that holds the entry.
    #[inline(always)]
    pub fn new(entry: Entry<'a>) -> Self {
        let two_bytes = |bits: u16| ((bits >> 8) as u8, u64::from(bits), 2);
        let (first, rest, head_len) = match entry {
            Entry::Integer(value @ 0..=127) => (value as u8, 0, 1),
            Entry::Integer(value @ -4096..=4095) => two_bytes(0xc000 | value as u16 & 0x1fff),
            Entry::Integer(value) => {
                let holds = |&(_, width): &(u8, usize)| matches!(value >> (8 * width - 1), 0 | -1);
                let (first, width) = WIDE_INTEGERS.into_iter().find(holds).expect("eight bytes hold any i64");
                (first, value as u64, 1 + width)
            }
            Entry::String(data) => match data.len() {
                len @ 0..=63 => (0x80 | len as u8, 0, 1),
                len @ 64..=4095 => two_bytes(0xe000 | len as u16),
                len => (LONG_STRING, len as u64, 5),
            },
        };
        Self { first, rest, head_len, data: if let Entry::String(data) = entry { data } else { &[] } }
    }

    #[inline]
    pub fn size(&self) -> usize {
        let len = self.head_len + self.data.len();
        len + backlen_width(len)
    }

    /// Fills `out`, which is exactly `size()` long.
    #[inline(always)]
    pub fn write(&self, out: &mut [u8]) {
        let len = self.head_len + self.data.len();
        out[0] = self.first;
        for (place, byte) in out[1..self.head_len].iter_mut().enumerate() {
            *byte = (self.rest >> (8 * place)) as u8;
        }
        if !self.data.is_empty() {
            out[self.head_len..len].copy_from_slice(self.data);
        }
        if let [short] = &mut out[len..] {
            *short = len as u8;
            return;
        }
        // Seven bits a byte, highest first. All but the first byte have the top bit set: "more to the left".
        for (group, byte) in out[len..].iter_mut().rev().enumerate() {
            *byte = (len >> (7 * group)) as u8 | 0x80;
        }
        out[len] &= 0x7f;
    }
}

#[inline(always)]
pub(super) fn backlen_width(len: usize) -> usize {
    if len < 128 { 1 } else { len.ilog2() as usize / 7 + 1 }
}

/// The payload of a run of whole entries.
#[inline]
pub(super) fn payload_of(mut entries: &[u8]) -> usize {
    let mut payload = 0;
    while let Some((entry, size)) = Entry::decode(entries) {
        payload += entry.payload(size);
        entries = &entries[size..];
    }
    payload
}

/// The whole size of the entry that `bytes` starts with.
#[inline(always)]
pub(super) fn size_from_front(bytes: &[u8]) -> Option<usize> {
    match *bytes.first()? {
        0x00..=0x7f => Some(2),
        first @ 0x80..=0xbf => Some(usize::from(first & 0x3f) + 2),
        _ => Entry::decode(bytes).map(|(_, size)| size),
    }
}

/// The whole size of the entry that `bytes` ends with.
#[inline(always)]
pub(super) fn size_from_back(bytes: &[u8]) -> Option<usize> {
    if let &[.., short @ 0..0x80] = bytes {
        return Some(usize::from(short) + 1);
    }
    let mut len = 0;
    for (group, &byte) in bytes.iter().rev().take(5).enumerate() {
        len |= usize::from(byte & 0x7f) << (7 * group);
        if byte < 0x80 {
            return len.checked_add(group + 1);
        }
    }
    None
}
