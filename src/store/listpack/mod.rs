//! Entries packed into one run of bytes, the same bytes that Redis holds:
//!
//! ```text
//! total size (u32 LE) | entry count (u16 LE) | entry … | ff
//! ```

mod anatomy;
mod buffer;
mod entry;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use anatomy::{Anatomy, EntryForm};
use buffer::Buffer;
pub(super) use entry::signed_little_endian;
use entry::{Encoded, payload_of, size_from_back, size_from_front};
pub use entry::{Entry, Needle, compare};

use super::End;

const HEADER: usize = 6;
const TERMINATOR: u8 = 0xff;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listpack {
    #[serde(with = "crate::snapshot::bytes")]
    bytes: Buffer,
    /// The header's count stops at 65,535.
    count: usize,
    /// How many of the bytes are the elements themselves.
    payload: usize,
}

/// Where an entry lies in its listpack. Any edit makes it stale.
pub type Span = Range<usize>;

impl Default for Listpack {
    fn default() -> Self {
        Self::of_entries(&[], 0)
    }
}

impl Listpack {
    /// The header and the terminator.
    pub const EMPTY_SIZE: usize = HEADER + 1;

    pub fn of_one(entry: Entry) -> Self {
        let encoded = Encoded::new(entry);
        let mut bytes = vec![TERMINATOR; Self::EMPTY_SIZE + encoded.size()];
        encoded.write(&mut bytes[HEADER..HEADER + encoded.size()]);
        Self::trusted(bytes, 1, entry.payload(encoded.size())).with_header()
    }

    fn of_entries(entries: &[u8], count: usize) -> Self {
        Self::trusted([&[0; HEADER], entries, &[TERMINATOR]].concat(), count, payload_of(entries)).with_header()
    }

    /// Takes back bytes that came from [`Self::bytes`].
    pub(in crate::store) fn trusted(bytes: Vec<u8>, count: usize, payload: usize) -> Self {
        Self { bytes: bytes.into(), count, payload }
    }

    /// Takes bytes from outside, if the header, every entry and every backlen agree.
    pub fn parse(bytes: Vec<u8>) -> Option<Self> {
        let (&[a, b, c, d, low, high], rest) = bytes.split_first_chunk::<HEADER>()?;
        let mut entries = rest.strip_suffix(&[TERMINATOR])?;
        let (mut count, mut payload) = (0, 0);
        while !entries.is_empty() {
            let (element, size) = Entry::decode(entries)?;
            let (entry, rest) = entries.split_at_checked(size)?;
            (size_from_back(entry)? == size).then_some(())?;
            (entries, count, payload) = (rest, count + 1, payload + element.payload(size));
        }
        let stated = u16::from_le_bytes([low, high]);
        let agrees = stated == u16::MAX || usize::from(stated) == count;
        (agrees && u32::from_le_bytes([a, b, c, d]) as usize == bytes.len())
            .then(|| Self::trusted(bytes, count, payload))
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn payload(&self) -> usize {
        self.payload
    }

    /// The offset of the outer edge of the entries at one end.
    #[inline]
    pub fn edge(&self, end: End) -> usize {
        Self::edge_at(self.size(), end)
    }

    /// The same for any listpack of this size.
    #[inline]
    pub fn edge_at(size: usize, end: End) -> usize {
        match end {
            End::Head => HEADER,
            End::Tail => size - 1,
        }
    }

    /// Every entry, starting at one end.
    #[inline]
    pub fn entries(&self, from: End) -> Entries<'_> {
        self.entries_from(self.edge(from), from.opposite())
    }

    /// The entries between `offset` and one end.
    #[inline]
    pub fn entries_from(&self, offset: usize, towards: End) -> Entries<'_> {
        Entries { bytes: &self.bytes[..self.size() - 1], offset, towards }
    }

    /// The offset with `index` entries before it.
    pub fn offset_of(&self, index: usize) -> usize {
        let (from, distance) = End::nearest(index, self.count + 1);
        let mut entries = self.entries(from);
        entries.pass_over(distance);
        entries.offset
    }

    pub fn push_all(&mut self, entries: &[Entry]) {
        self.insert_all(self.edge(End::Tail), entries);
    }

    /// Adds entries in one edit.
    pub fn insert_all(&mut self, offset: usize, entries: &[Entry]) {
        let size = entries.iter().map(|&entry| Encoded::new(entry).size()).sum();
        let mut room = self.bytes.resize_range(offset..offset, size);
        for &entry in entries {
            let encoded = Encoded::new(entry);
            encoded.write(room.split_off_mut(..encoded.size()).expect("it was measured"));
            self.payload += entry.payload(encoded.size());
        }
        self.count += entries.len();
        self.write_header();
    }

    #[inline]
    pub fn insert(&mut self, offset: usize, entry: Entry) {
        let encoded = Encoded::new(entry);
        (self.count, self.payload) = (self.count + 1, self.payload + entry.payload(encoded.size()));
        encoded.write(self.bytes.resize_range(offset..offset, encoded.size()));
        self.write_header();
    }

    #[inline]
    pub fn replace(&mut self, span: Span, entry: Entry) {
        let encoded = Encoded::new(entry);
        self.payload = self.payload - payload_of(&self.bytes[span.clone()]) + entry.payload(encoded.size());
        encoded.write(self.bytes.resize_range(span, encoded.size()));
        self.write_header();
    }

    /// Removes the `count` neighbours that make up `span`.
    #[inline]
    pub fn remove(&mut self, span: Span, count: usize) {
        self.payload -= payload_of(&self.bytes[span.clone()]);
        self.close_gap(span, count);
    }

    #[inline]
    fn close_gap(&mut self, span: Span, count: usize) {
        self.bytes.resize_range(span, 0);
        self.count -= count;
        self.write_header();
    }

    /// Removes single entries, given from head to tail, in one pass.
    pub fn remove_each(&mut self, spans: &[Span]) {
        let [first, .., last] = spans else {
            return spans.iter().for_each(|only| self.remove(only.clone(), 1));
        };
        self.payload -= spans.iter().map(|span| payload_of(&self.bytes[span.clone()])).sum::<usize>();
        let mut kept = first.start;
        for pair in spans.windows(2) {
            self.bytes.copy_within(pair[0].end..pair[1].start, kept);
            kept += pair[1].start - pair[0].end;
        }
        self.close_gap(kept..last.end, spans.len());
    }

    /// Moves what lies on one side of `offset` into a new listpack.
    pub fn split_off(&mut self, offset: usize, side: End) -> Self {
        let count = self.entries_from(offset, side).count();
        let span = offset.min(self.edge(side))..offset.max(self.edge(side));
        let half = Self::of_entries(&self.bytes[span.clone()], count);
        self.remove(span, count);
        self.shrink_to_fit();
        half
    }

    /// Adds all of `other` at one end.
    pub fn extend(&mut self, end: End, other: &Self) {
        let (edge, entries) = (self.edge(end), &other.bytes[HEADER..other.size() - 1]);
        self.bytes.resize_range(edge..edge, entries.len()).copy_from_slice(entries);
        self.count += other.count;
        self.payload += other.payload;
        self.write_header();
    }

    /// Saves it from moving again and again while it grows to `size` at one end.
    pub fn reserve(&mut self, size: usize, end: End) {
        /// A full node at the default setting.
        const MOST: usize = 8 << 10;
        self.bytes.reserve(size.min(MOST), end);
    }

    pub fn shrink_to_fit(&mut self) {
        self.bytes.shrink_to_fit();
    }

    fn with_header(mut self) -> Self {
        self.write_header();
        self
    }

    #[inline(always)]
    fn write_header(&mut self) {
        let (size, count) = (self.size() as u32, u16::try_from(self.count).unwrap_or(u16::MAX));
        let header = &mut self.bytes[..HEADER];
        header[..4].copy_from_slice(&size.to_le_bytes());
        header[4..].copy_from_slice(&count.to_le_bytes());
    }
}

pub struct Entries<'a> {
    /// Without the terminator.
    bytes: &'a [u8],
    offset: usize,
    towards: End,
}

impl Entries<'_> {
    /// The gap between what has been read and what has not.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Going backwards, this reads nothing but a backlen.
    #[inline(always)]
    pub fn pass_one(&mut self) -> Span {
        let before = self.offset;
        match self.towards {
            End::Tail => self.offset += size_from_front(&self.bytes[self.offset..]).unwrap_or(0),
            End::Head => self.offset -= size_from_back(&self.bytes[HEADER..self.offset]).unwrap_or(0),
        }
        if self.towards == End::Tail { before..self.offset } else { self.offset..before }
    }

    #[inline]
    pub fn pass_over(&mut self, count: usize) {
        for _ in 0..count {
            self.pass_one();
        }
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = (Span, Entry<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = match self.towards {
            End::Tail => self.offset,
            End::Head => self.offset - size_from_back(&self.bytes[HEADER..self.offset])?,
        };
        let (entry, size) = Entry::decode(&self.bytes[start..])?;
        self.offset = if self.towards == End::Tail { start + size } else { start };
        Some((start..start + size, entry))
    }
}
