//! The feed: what a served engine sends to the pages that keep a copy of it.
//!
//! It is a series of chunks, each with whole entries in postcard's encoding. Only the build that wrote it reads it.
//!
//! ```text
//! length (u32 LE) | the same, inverted | CRC-64 of the entries (u64 LE) | entries
//! ```

use std::borrow::Cow;

use postcard::ser_flavors::Flavor;
use serde::{Deserialize, Serialize, Serializer};

use super::world::{Input, World};
use crate::message::{self, Message};
use crate::server::Time;
use crate::store::dump::checksum;

const HEADER: usize = 16;

/// The record's entries have `()` for `W`. So the code that writes a world can be left out of an embed's download.
#[derive(Serialize, Deserialize)]
pub enum Entry<'a, W = Box<World>> {
    /// The copy starts from here, or starts again.
    Snapshot {
        seed: u64,
        world: W,
    },
    Clock(Moment),
    /// With the words of an [`Input::Send`].
    Input(Cow<'a, Input>, #[serde(borrow, serialize_with = "write_words")] Cow<'a, [&'a [u8]]>),
}

/// An input can come between two timers of one instant, so the time alone does not place it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub time: Time,
    pub timers: u64,
}

impl Moment {
    pub fn of(world: &World) -> Self {
        Self { time: world.now(), timers: world.position().timers }
    }
}

fn write_words<S: Serializer>(words: &[&[u8]], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Word<'a>(#[serde(with = "crate::snapshot::bytes")] &'a [u8]);
    serializer.collect_seq(words.iter().copied().map(Word))
}

pub fn append(value: &impl Serialize, bytes: &mut Vec<u8>) {
    postcard::serialize_with_flavor(value, Appender(bytes)).expect("the state has nothing that postcard refuses");
}

struct Appender<'a>(&'a mut Vec<u8>);

impl Flavor for Appender<'_> {
    type Output = ();

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            // Most numbers take one byte, which is not worth a call to `memcpy`.
            [byte] => self.0.push(byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// A chunk with the entries that `write` appends.
pub fn chunk(write: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut chunk = vec![0; HEADER];
    write(&mut chunk);
    let (header, entries) = chunk.split_at_mut(HEADER);
    header.copy_from_slice(&header_of(entries.len() as u32, checksum(entries)));
    chunk
}

fn header_of(length: u32, checksum: u64) -> [u8; HEADER] {
    (u128::from(length) | u128::from(!length) << 32 | u128::from(checksum) << 64).to_le_bytes()
}

/// Takes a feed that is split anywhere, and gives its entries.
#[derive(Default)]
pub struct Reader {
    bytes: Vec<u8>,
    /// Where the next entry or chunk starts, and where the latest chunk that was checked ends.
    at: usize,
    checked: usize,
}

impl Reader {
    pub fn receive(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.at);
        (self.at, self.checked) = (0, self.checked - self.at);
        self.bytes.extend_from_slice(bytes);
    }

    /// `None` until more has been received.
    pub fn next(&mut self) -> Result<Option<Entry<'_>>, Message> {
        while self.at == self.checked {
            let Some((header, rest)) = self.bytes[self.at..].split_first_chunk::<HEADER>() else { return Ok(None) };
            let length = u128::from_le_bytes(*header) as u32;
            // A damaged length would have us wait for ever.
            if header[..8] != header_of(length, 0)[..8] {
                return Err(message::damaged_feed());
            }
            let Some(entries) = rest.get(..length as usize) else { return Ok(None) };
            if *header != header_of(length, checksum(entries)) {
                return Err(message::damaged_feed());
            }
            self.at += HEADER;
            self.checked = self.at + entries.len();
        }
        let entries = &self.bytes[self.at..self.checked];
        let (entry, rest) = postcard::take_from_bytes(entries).map_err(|_| message::damaged_feed())?;
        self.at = self.checked - rest.len();
        Ok(Some(entry))
    }
}
