//! A consumer group: how far it has read, and who holds the entries that are not yet acknowledged.

use serde::{Deserialize, Serialize};

use super::{Named, PendingMap, PendingSet, Stream, StreamId};
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// The last entry that it was given.
    pub cursor: StreamId,
    /// How many entries the stream had ever had up to the cursor, where that is known.
    pub entries_read: Option<u64>,
    pub(super) pending: PendingMap,
    pub consumers: Named<Consumer>,
    pub(super) has_had_pending: bool,
}

/// Times here are Unix milliseconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pending {
    pub consumer: Key,
    pub delivered_at: i64,
    pub deliveries: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Consumer {
    /// When it last asked for anything, and when it last got anything.
    pub seen_at: i64,
    pub active_at: Option<i64>,
    pub(super) pending: PendingSet,
    pub(super) has_had_pending: bool,
}

impl Consumer {
    pub fn at(seen_at: i64, active_at: Option<i64>) -> Self {
        Self { seen_at, active_at, ..Self::default() }
    }

    pub fn pending(&self) -> &PendingSet {
        &self.pending
    }
}

impl Group {
    pub fn at(cursor: StreamId, entries_read: Option<u64>) -> Self {
        Self { cursor, entries_read, ..Self::default() }
    }

    pub fn pending(&self) -> &PendingMap {
        &self.pending
    }

    /// Notes that a consumer has asked for something, and tells whether it is new.
    pub fn see(&mut self, consumer: &[u8], now: i64) -> bool {
        let is_new = self.consumers.insert(consumer, Consumer::default);
        self.consumers.get_mut(consumer).into_iter().for_each(|consumer| consumer.seen_at = now);
        is_new
    }

    /// Counts another delivery to the consumer that has the entry.
    pub fn redeliver(&mut self, id: StreamId, now: i64) {
        if let Some(pending) = self.pending.0.get_mut(&id) {
            (pending.delivered_at, pending.deliveries) = (now, pending.deliveries.wrapping_add(1));
        }
    }

    /// Takes an entry off the pending lists.
    pub fn release(&mut self, id: StreamId) -> Option<Pending> {
        let pending = self.pending.get(&id)?.clone();
        self.pending.0.remove_mut(&id);
        self.consumers.get_mut(&pending.consumer)?.pending.0.remove_mut(&id);
        Some(pending)
    }

    /// Its pending entries go with it, unacknowledged. Tells how many there were.
    pub fn remove_consumer(&mut self, name: &[u8]) -> Option<usize> {
        let consumer = self.consumers.remove(name)?;
        Some(consumer.pending.iter().filter(|id| self.pending.0.remove_mut(id)).count())
    }
}

impl Stream {
    /// Makes an entry pending for a consumer that exists, and tells who had it before.
    pub fn assign(&mut self, group: &[u8], id: StreamId, pending: Pending, now: i64) -> Option<Key> {
        let group = self.groups.get_mut(group)?;
        let name = pending.consumer.clone();
        let earlier = group.pending.get(&id).map(|earlier| earlier.consumer.clone());
        group.pending.0.insert_mut(id, pending);
        if let Some(earlier) = &earlier {
            group.consumers.get_mut(earlier)?.pending.0.remove_mut(&id);
        }
        let consumer = group.consumers.get_mut(&name)?;
        consumer.pending.0.insert_mut(id);
        consumer.active_at = Some(now);
        (consumer.has_had_pending, group.has_had_pending, self.has_had_pending) = (true, true, true);
        earlier
    }
}
