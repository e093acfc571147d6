//! Bytes with spare room at both ends, so that pushing or popping at either end moves nothing else.

use std::ops::{Deref, DerefMut, Range};

use super::{End, HEADER};

#[derive(Clone, Debug)]
pub struct Buffer {
    room: Vec<u8>,
    used: Range<usize>,
}

impl Buffer {
    /// Replaces `range` with `len` bytes, which the caller fills. The shorter side of the range gives way.
    #[inline]
    pub fn resize_range(&mut self, range: Range<usize>, len: usize) -> &mut [u8] {
        let growth = len.saturating_sub(range.len());
        let spare_back = self.room.len() - self.used.end;
        if range.start < self.len() - range.end {
            if growth > self.used.start {
                self.move_house(growth + self.slack(), spare_back.min(self.slack()));
            }
            let Range { start, .. } = self.used;
            self.used.start = start + range.len() - len;
            match <[u8; HEADER]>::try_from(&self.room[start..start + range.start]) {
                // An edit at the head moves only the header, which is not worth a call.
                Ok(header) => self.room[self.used.start..][..HEADER].copy_from_slice(&header),
                _ if len == range.len() => {}
                _ => self.room.copy_within(start..start + range.start, self.used.start),
            }
        } else {
            if growth > spare_back {
                self.move_house(self.used.start.min(self.slack()), growth + self.slack());
            }
            let Range { start, end } = self.used;
            self.used.end = end + len - range.len();
            match self.room[start + range.end..end] {
                // Appending moves only the terminator, which is not worth a call.
                [last] => self.room[start + range.start + len] = last,
                _ if len == range.len() => {}
                _ => self.room.copy_within(start + range.end..end, start + range.start + len),
            }
        }
        &mut self[range.start..range.start + len]
    }

    /// Makes room at one end for `len` bytes in all.
    pub fn reserve(&mut self, len: usize, end: End) {
        let spare = len.saturating_sub(self.len());
        if end == End::Head { self.move_house(spare, 0) } else { self.move_house(0, spare) }
    }

    pub fn shrink_to_fit(&mut self) {
        if self.room.len() > self.len() {
            self.move_house(0, 0);
        }
    }

    fn slack(&self) -> usize {
        (self.len() / 2).max(64)
    }

    #[cold]
    fn move_house(&mut self, spare_front: usize, spare_back: usize) {
        let used = spare_front..spare_front + self.len();
        let mut room = vec![0; used.end + spare_back];
        room[used.clone()].copy_from_slice(self);
        *self = Self { room, used };
    }
}

impl From<Vec<u8>> for Buffer {
    fn from(room: Vec<u8>) -> Self {
        Self { used: 0..room.len(), room }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.room[self.used.clone()]
    }
}

impl DerefMut for Buffer {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.room[self.used.clone()]
    }
}
