//! A consumer group: how far it has read, and who holds the entries that are not yet acknowledged.

use serde::{Deserialize, Serialize};

use super::{Named, Pending, PendingList, Stream, StreamId};
use crate::text::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Group {
    /// The last entry that it was given.
    pub cursor: StreamId,
    /// How many entries the stream had ever had up to the cursor, where that is known.
    pub entries_read: Option<u64>,
    pub(super) pending: PendingList,
    pub consumers: Named<Consumer>,
    pub(super) has_had_pending: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Consumer {
    /// When it last asked for anything, and when it last got anything, in Unix milliseconds.
    pub seen_at: i64,
    pub active_at: Option<i64>,
    /// A copy of its part of the group's list.
    pub(super) pending: PendingList,
    pub(super) has_had_pending: bool,
}

impl Consumer {
    pub fn at(seen_at: i64, active_at: Option<i64>) -> Self {
        Self { seen_at, active_at, ..Self::default() }
    }

    pub fn pending(&self) -> &PendingList {
        &self.pending
    }
}

impl Group {
    pub fn at(cursor: StreamId, entries_read: Option<u64>) -> Self {
        Self { cursor, entries_read, ..Self::default() }
    }

    pub fn pending(&self) -> &PendingList {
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
        if let Some(Pending { consumer, deliveries, .. }) = self.pending.get(id) {
            self.hand_over(Pending::new(id, consumer.clone(), now, deliveries.wrapping_add(1)));
        }
    }

    /// Takes an entry off the pending lists.
    pub fn release(&mut self, id: StreamId) -> Option<Pending> {
        let pending = self.pending.remove(id)?;
        self.consumers.get_mut(&pending.consumer)?.pending.remove(id)
    }

    /// Its pending entries go with it, unacknowledged. Tells how many there were.
    pub fn remove_consumer(&mut self, name: &[u8]) -> Option<usize> {
        let consumer = self.consumers.remove(name)?;
        Some(consumer.pending.ids().filter_map(|id| self.pending.remove(id)).count())
    }

    /// Puts an entry on the pending lists, and tells who had it before.
    fn hand_over(&mut self, pending: Pending) -> Option<Key> {
        let earlier = self.pending.put(pending.clone()).map(|earlier| earlier.consumer);
        if let Some(other) = earlier.as_ref().filter(|&earlier| *earlier != pending.consumer) {
            self.consumers.get_mut(other)?.pending.remove(pending.id());
        }
        self.consumers.get_mut(&pending.consumer)?.pending.put(pending);
        earlier
    }
}

impl Stream {
    /// Makes an entry pending for a consumer that exists, and tells who had it before.
    pub fn assign(&mut self, group: &[u8], pending: Pending, now: i64) -> Option<Key> {
        let group = self.groups.get_mut(group)?;
        let consumer = group.consumers.get_mut(&pending.consumer)?;
        consumer.active_at = Some(now);
        (consumer.has_had_pending, group.has_had_pending, self.has_had_pending) = (true, true, true);
        group.hand_over(pending)
    }
}
