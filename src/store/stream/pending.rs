//! Entries that have been delivered but not acknowledged, by ID. Clones share them.

use serde::{Deserialize, Serialize};

use super::StreamId;
use crate::store::{Sorted, Tree};
use crate::text::Key;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pending {
    millis: u64,
    /// Highest byte first, so that it sorts as a name does.
    sequence: [u8; 8],
    pub consumer: Key,
    /// In Unix milliseconds.
    pub delivered_at: i64,
    pub deliveries: i64,
}

impl Pending {
    pub fn new(id: StreamId, consumer: Key, delivered_at: i64, deliveries: i64) -> Self {
        Self { millis: id.millis, sequence: id.sequence.to_be_bytes(), consumer, delivered_at, deliveries }
    }

    pub fn id(&self) -> StreamId {
        StreamId { millis: self.millis, sequence: u64::from_be_bytes(self.sequence) }
    }
}

impl Sorted for Pending {
    #[inline]
    fn order(&self) -> u64 {
        self.millis
    }

    #[inline]
    fn name(&self) -> &[u8] {
        &self.sequence
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PendingList(Tree<Pending>);

impl PendingList {
    pub fn len(&self) -> usize {
        self.0.count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, id: StreamId) -> Option<&Pending> {
        self.find(id).1
    }

    pub fn last(&self) -> Option<&Pending> {
        self.0.items_from(self.len().checked_sub(1)?).next()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Pending> {
        self.0.items_from(0)
    }

    pub fn ids(&self) -> impl Iterator<Item = StreamId> {
        self.iter().map(Pending::id)
    }

    /// Those with this ID or a higher one.
    pub fn starting_at(&self, id: StreamId) -> impl Iterator<Item = &Pending> {
        self.0.items_from(self.find(id).0)
    }

    /// Gives the one that it replaces.
    pub(super) fn put(&mut self, pending: Pending) -> Option<Pending> {
        self.0.put(&{ pending.sequence }, pending).1
    }

    pub(super) fn remove(&mut self, id: StreamId) -> Option<Pending> {
        self.0.remove(id.millis, &id.sequence.to_be_bytes()).1
    }

    fn find(&self, id: StreamId) -> (usize, Option<&Pending>) {
        self.0.find(id.millis, &id.sequence.to_be_bytes())
    }
}
