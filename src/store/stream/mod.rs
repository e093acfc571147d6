//! A stream: entries in order of ID, packed into listpack nodes, and the groups that read them.

mod group;
mod id;
mod memory;
mod named;
mod node;
mod nodes;
mod pending;
mod progress;
mod restore;
mod trim;

use std::iter;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use group::{Consumer, Group};
pub use id::StreamId;
pub use named::Named;
pub use node::{ItemRole, StreamEntry, StreamNode};
pub use nodes::Nodes;
pub use pending::{Pending, PendingList};
pub use trim::{Threshold, Trim};

use super::{End, NodeId, Overflow};

/// `stream-node-max-bytes` and `stream-node-max-entries`. 0 turns a limit off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeLimits {
    pub bytes: u64,
    pub entries: u64,
}

impl Default for NodeLimits {
    fn default() -> Self {
        Self { bytes: 4096, entries: 100 }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stream {
    nodes: Nodes,
    last_node_id: NodeId,
    length: usize,
    /// The sum of the nodes' sizes.
    stored: usize,
    /// That of the first live entry, or 0-0.
    first_id: StreamId,
    /// No new entry may have this ID or a lower one, even after the entry itself has gone.
    pub last_id: StreamId,
    pub max_deleted_id: StreamId,
    pub entries_added: u64,
    pub groups: Named<Group>,
    /// A tree that has been emptied takes more memory than one that was never used.
    has_had_nodes: bool,
    has_had_pending: bool,
}

impl Stream {
    pub fn length(&self) -> usize {
        self.length
    }

    pub fn first_id(&self) -> StreamId {
        self.first_id
    }

    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    /// Adds an entry whose ID is above `last_id`. If the last node had no room, tells why.
    pub fn add(&mut self, id: StreamId, pairs: &[&[u8]], limits: NodeLimits) -> Option<Overflow> {
        let overflow = self.nodes.back().and_then(|last| limits.overflow(last, pairs));
        if overflow.is_some() || self.nodes.is_empty() {
            if let Some(last) = self.nodes.len().checked_sub(1) {
                self.nodes[last].shrink_to_fit();
            }
            self.last_node_id = self.last_node_id.wrapping_add(1);
            let ordinal = self.nodes.back().map_or(0, |last| last.ordinal.wrapping_add(last.held()));
            let mut node = StreamNode::new(self.last_node_id, id, ordinal, pairs);
            // It will likely grow as large as the one before it.
            node.reserve(self.nodes.back().map_or(0, |last| last.listpack().size() / 8 * 9));
            self.stored += node.listpack().size();
            self.nodes.push(node);
            self.has_had_nodes = true;
        }
        self.change_node(self.nodes.len() - 1, |node| node.add(id, pairs));
        if self.length == 0 {
            self.first_id = id;
        }
        (self.length, self.last_id, self.entries_added) = (self.length + 1, id, self.entries_added + 1);
        overflow
    }

    /// The live entries within `ids`, starting at one end.
    pub fn range(&self, ids: RangeInclusive<StreamId>, from: End) -> impl Iterator<Item = StreamEntry<'_>> {
        let (low, high) = ids.into_inner();
        let positions = self.position_of(low)..self.nodes.partition_point(|node| node.base() <= high);
        let count = if low <= high { positions.len() } else { 0 };
        let mut nodes = (0..count).map(move |distance| &self.nodes[positions.start + from.index(distance, count)]);
        let mut entries = nodes.next().map(|node| node.entries(from));
        let is_past = move |id| if from == End::Head { id > high } else { id < low };
        // Adapters would copy each entry several times over.
        iter::from_fn(move || {
            loop {
                match entries.as_mut()?.next() {
                    None => entries = nodes.next().map(|node| node.entries(from)),
                    Some(entry) if is_past(entry.id) => return None,
                    Some(entry) if entry.is_deleted() || !(low..=high).contains(&entry.id) => {}
                    found => return found,
                }
            }
        })
    }

    pub fn get(&self, id: StreamId) -> Option<StreamEntry<'_>> {
        self.range(id..=id, End::Head).next()
    }

    /// The first or the last live entry.
    pub fn outermost(&self, end: End) -> Option<StreamEntry<'_>> {
        self.range(StreamId::MIN..=StreamId::MAX, end).next()
    }

    /// The position of the node that would hold `id`.
    pub fn position_of(&self, id: StreamId) -> usize {
        self.nodes.partition_point(|node| node.base() <= id).saturating_sub(1)
    }

    /// How many entries the nodes hold, deleted ones too. Indexes count these.
    pub fn held(&self) -> usize {
        self.nodes.back().map_or(0, |last| self.first_index(self.nodes.len() - 1) + last.held())
    }

    pub fn first_index(&self, position: usize) -> usize {
        self.nodes[position].ordinal.wrapping_sub(self.nodes[0].ordinal)
    }

    /// The position of the node that holds `index`.
    pub fn position_at(&self, index: usize) -> Option<usize> {
        let starts_by_then = |node: &StreamNode| node.ordinal.wrapping_sub(self.nodes[0].ordinal) <= index;
        (index < self.held()).then(|| self.nodes.partition_point(starts_by_then) - 1)
    }

    /// Tells whether the entry was there. A node goes with its last live entry.
    pub fn delete(&mut self, id: StreamId) -> bool {
        let Some(place) = self.get(id).map(|entry| entry.place()) else { return false };
        let position = self.position_of(id);
        match self.nodes[position].counts() {
            (1, _) => self.drop_node(position),
            _ => self.delete_within(position, &[place]),
        }
        self.max_deleted_id = self.max_deleted_id.max(id);
        if id == self.first_id {
            self.find_first_id();
        }
        true
    }

    fn delete_within(&mut self, position: usize, doomed: &[(usize, i64)]) {
        self.change_node(position, |node| node.delete(doomed));
        self.length -= doomed.len();
    }

    fn drop_node(&mut self, position: usize) {
        let node = self.nodes.remove(position);
        self.length -= node.counts().0;
        self.stored -= node.listpack().size();
    }

    fn change_node(&mut self, position: usize, change: impl FnOnce(&mut StreamNode)) {
        let node = &mut self.nodes[position];
        self.stored -= node.listpack().size();
        change(node);
        self.stored += node.listpack().size();
    }

    fn find_first_id(&mut self) {
        self.first_id = self.outermost(End::Head).map_or(StreamId::MIN, |entry| entry.id);
    }
}

impl NodeLimits {
    fn overflow(self, node: &StreamNode, pairs: &[&[u8]]) -> Option<Overflow> {
        let size = node.listpack().size() + pairs.iter().map(|item| item.len()).sum::<usize>();
        if self.bytes > 0 && size as u64 >= self.bytes {
            Some(Overflow::Bytes { size, limit: self.bytes as usize })
        } else {
            let is_full = self.entries > 0 && node.held() as u64 >= self.entries;
            is_full.then_some(Overflow::Entries { limit: self.entries as usize })
        }
    }
}
