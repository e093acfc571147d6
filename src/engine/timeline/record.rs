//! A served engine's recent past, as its feed's entries. It has two segments, each a snapshot with the inputs that
//! followed. When the newer is full, the older goes.

use std::borrow::Cow;
use std::mem;

use super::{Input, Timeline, World};
use crate::engine::feed::{self, Entry, Moment, append};

pub(super) struct Record {
    older: Segment,
    newer: Segment,
    /// How many bytes of entries came before the older segment.
    dropped: u64,
    /// The latest that was written.
    moment: Moment,
    /// What the newer segment's commands cost beyond their number.
    effort: u64,
}

struct Segment {
    snapshot: World,
    entries: Vec<u8>,
}

impl Record {
    /// In cheap commands. A page that opens late replays up to twice this.
    const SEGMENT_EFFORT: u64 = 100_000;
    const BYTES_PER_EFFORT: u64 = 64;

    fn starting_with(world: &World) -> Self {
        let [older, newer] = [(); 2].map(|()| Segment { snapshot: world.snapshot(), entries: Vec::new() });
        Self { older, newer, dropped: 0, moment: Moment::of(world), effort: 0 }
    }

    /// Notes an input that the world is about to get.
    pub fn add(&mut self, world: &World, input: &Input, words: &[&[u8]]) {
        if mem::replace(&mut self.moment, Moment::of(world)) != self.moment {
            append(&Entry::<()>::Clock(self.moment), &mut self.newer.entries);
        }
        append(&Entry::<()>::Input(Cow::Borrowed(input), Cow::Borrowed(words)), &mut self.newer.entries);
    }

    /// Starts a new segment if this one is full. A snapshot copies the table of keys, so more keys get longer segments.
    pub fn turn_over_if_full(&mut self, world: &mut World) {
        self.effort += world.server.recorder.take_effort();
        let moves = world.position().moves - self.newer.snapshot.position().moves;
        let effort = self.effort + moves + self.newer.entries.len() as u64 / Self::BYTES_PER_EFFORT;
        if effort >= Self::SEGMENT_EFFORT.max(2 * world.server.keyspace.total_keys() as u64) {
            let entries = Vec::with_capacity(self.newer.entries.len().min(self.older.entries.len()));
            let newer = mem::replace(&mut self.newer, Segment { snapshot: world.snapshot(), entries });
            self.dropped += mem::replace(&mut self.older, newer).entries.len() as u64;
            self.effort = 0;
        }
    }

    fn end(&self) -> u64 {
        self.dropped + (self.older.entries.len() + self.newer.entries.len()) as u64
    }
}

/// Where a page wants its next chunk to begin.
#[derive(Clone, Copy, Debug)]
pub enum FeedFrom {
    /// With the oldest snapshot, so that it can rewind.
    Oldest,
    /// With a snapshot of the present, because it has fallen behind.
    Present,
    /// Where its last chunk ended.
    Offset(u64),
}

impl Timeline {
    pub fn keep_record(&mut self) {
        self.record = Some(Record::starting_with(&self.world));
    }

    /// All from there up to the present. `None` if the record no longer has that offset.
    pub fn feed(&self, from: FeedFrom) -> Option<Vec<u8>> {
        let record = self.record.as_ref()?;
        let (snapshot, offset) = match from {
            FeedFrom::Oldest => (Some(&record.older.snapshot), record.dropped),
            FeedFrom::Present => (Some(&self.world), record.end()),
            FeedFrom::Offset(offset) => (None, offset),
        };
        let skipped = usize::try_from(offset.checked_sub(record.dropped)?).ok()?;
        let older = record.older.entries.get(skipped..).unwrap_or_default();
        let newer = record.newer.entries.get(skipped.saturating_sub(record.older.entries.len())..)?;
        Some(feed::chunk(|bytes| {
            if let Some(world) = snapshot {
                append(&Entry::Snapshot { seed: self.seed, world }, bytes);
            }
            bytes.extend_from_slice(older);
            bytes.extend_from_slice(newer);
            append(&Entry::<()>::Clock(Moment::of(&self.world)), bytes);
        }))
    }

    pub fn feed_offset(&self) -> u64 {
        self.record.as_ref().map_or(0, Record::end)
    }
}
