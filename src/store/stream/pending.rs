//! Pending entries by ID. These are `rpds`'s trees, whose clones share their entries, with std's names for reading.

use std::ops::Deref;

use rpds::{RedBlackTreeMap, RedBlackTreeSet};
use serde::{Deserialize, Serialize};

use super::{Pending, StreamId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PendingMap(pub(super) RedBlackTreeMap<StreamId, Pending>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PendingSet(pub(super) RedBlackTreeSet<StreamId>);

#[expect(clippy::len_without_is_empty, reason = "the tree has it")]
impl PendingMap {
    pub fn len(&self) -> usize {
        self.size()
    }

    pub fn first_key_value(&self) -> Option<(&StreamId, &Pending)> {
        self.first()
    }

    pub fn last_key_value(&self) -> Option<(&StreamId, &Pending)> {
        self.last()
    }
}

#[expect(clippy::len_without_is_empty, reason = "the tree has it")]
impl PendingSet {
    pub fn len(&self) -> usize {
        self.size()
    }
}

impl Deref for PendingMap {
    type Target = RedBlackTreeMap<StreamId, Pending>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Deref for PendingSet {
    type Target = RedBlackTreeSet<StreamId>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
