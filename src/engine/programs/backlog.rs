//! What a slow socket has left unread, in pieces.
//!
//! One buffer would take up to twice the room, all in one gap. Each time that it found none, wasm memory would grow for good.

use std::collections::VecDeque;
use std::mem;

const PIECE_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Backlog {
    pieces: VecDeque<Box<[u8]>>,
    bytes: usize,
}

impl Backlog {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Empties `unread` into a new piece, if it has enough for one.
    pub fn take_from(&mut self, unread: &mut Vec<u8>) {
        if unread.len() >= PIECE_BYTES {
            self.bytes += unread.len();
            self.pieces.push_back(mem::take(unread).into());
        }
    }

    pub fn take_oldest(&mut self) -> Option<Vec<u8>> {
        let piece = self.pieces.pop_front()?;
        self.bytes -= piece.len();
        Some(piece.into())
    }
}
