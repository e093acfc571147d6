//! Sorted integers of one width, the same bytes that Redis holds:
//!
//! ```text
//! width: 2, 4 or 8 (u32 LE) | count (u32 LE) | integer (LE) …
//! ```

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::store::listpack::signed_little_endian;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Intset {
    bytes: Vec<u8>,
}

impl Default for Intset {
    fn default() -> Self {
        Self::of_width(2)
    }
}

impl Intset {
    pub const HEADER: usize = 8;

    fn of_width(width: u8) -> Self {
        Self { bytes: vec![width, 0, 0, 0, 0, 0, 0, 0] }
    }

    /// Takes bytes from outside, if the header agrees with them and the integers rise.
    pub fn parse(bytes: Vec<u8>) -> Option<Self> {
        let &[width @ (2 | 4 | 8), 0, 0, 0, a, b, c, d] = bytes.first_chunk()? else { return None };
        let size = u64::from(u32::from_le_bytes([a, b, c, d])) * u64::from(width);
        let set = (size == (bytes.len() - Self::HEADER) as u64).then_some(Self { bytes })?;
        (1..set.count()).all(|index| set.at(index - 1) < set.at(index)).then_some(set)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn width(&self) -> usize {
        self.bytes[0].into()
    }

    pub fn count(&self) -> usize {
        (self.bytes.len() - Self::HEADER) >> self.width().ilog2()
    }

    pub fn offset_of(&self, index: usize) -> usize {
        Self::HEADER + index * self.width()
    }

    pub fn at(&self, index: usize) -> i64 {
        signed_little_endian(&self.bytes[self.offset_of(index)..], self.width())
    }

    /// The index that an integer has, or else would have.
    pub fn search(&self, integer: i64) -> Result<usize, usize> {
        let (mut low, mut high) = (0, self.count());
        while low < high {
            let middle = low.midpoint(high);
            if self.at(middle) < integer { low = middle + 1 } else { high = middle }
        }
        if low < self.count() && self.at(low) == integer { Ok(low) } else { Err(low) }
    }

    /// One integer that needs more room widens them all, for good.
    pub fn insert(&mut self, index: usize, integer: i64) {
        let width = 2 << (u8::from(i16::try_from(integer).is_err()) + u8::from(i32::try_from(integer).is_err()));
        if usize::from(width) > self.width() {
            let mut wider = Self::of_width(width);
            (0..self.count()).for_each(|index| wider.insert(index, self.at(index)));
            *self = wider;
        }
        self.replace(index..index, &integer.to_le_bytes()[..self.width()]);
    }

    pub fn remove(&mut self, range: Range<usize>) {
        self.replace(range, &[]);
    }

    fn replace(&mut self, range: Range<usize>, bytes: &[u8]) {
        self.bytes.splice(self.offset_of(range.start)..self.offset_of(range.end), bytes.iter().copied());
        let count = self.count() as u32;
        self.bytes[4..Self::HEADER].copy_from_slice(&count.to_le_bytes());
    }
}
