//! A stream's nodes, in order of base ID. Redis keeps them in a radix tree. Clones share them.

use std::ops::{Index, IndexMut, Range, RangeFrom};

use serde::{Deserialize, Serialize};

use super::StreamNode;
use crate::store::chain::PagedVec;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Nodes {
    slots: PagedVec<Option<StreamNode>>,
    /// The slots that hold a node.
    used: Range<usize>,
}

impl Nodes {
    pub fn len(&self) -> usize {
        self.used.len()
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    pub fn get(&self, position: usize) -> Option<&StreamNode> {
        (position < self.len()).then(|| &self[position])
    }

    pub fn front(&self) -> Option<&StreamNode> {
        self.get(0)
    }

    pub fn back(&self) -> Option<&StreamNode> {
        self.get(self.len().checked_sub(1)?)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &StreamNode> {
        self.range(0..)
    }

    pub fn range(&self, positions: RangeFrom<usize>) -> impl ExactSizeIterator<Item = &StreamNode> {
        (positions.start..self.len()).map(|position| &self[position])
    }

    /// How many nodes pass a test that holds only for those at the front.
    pub(super) fn partition_point(&self, passes: impl Fn(&StreamNode) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            if passes(&self[middle]) { low = middle + 1 } else { high = middle }
        }
        low
    }

    pub(super) fn push(&mut self, node: StreamNode) {
        if self.used.end == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[self.used.end] = Some(node);
        self.used.end += 1;
    }

    /// The shorter side closes the gap, both in the slots and in the numbering of entries.
    pub(super) fn remove(&mut self, position: usize) -> StreamNode {
        let gap = self.used.start + position;
        let removed = self.slots[gap].take().expect("the node exists");
        if 2 * position < self.len() {
            (self.used.start..gap).rev().for_each(|slot| self.shift(slot, slot + 1, removed.held()));
            self.used.start += 1;
        } else {
            (gap + 1..self.used.end).for_each(|slot| self.shift(slot, slot - 1, removed.held().wrapping_neg()));
            self.used.end -= 1;
        }
        if self.len() < self.slots.len() / 4 {
            let mut compacted = Self::default();
            self.iter().for_each(|node| compacted.push(node.clone()));
            *self = compacted;
        }
        removed
    }

    fn shift(&mut self, from: usize, to: usize, renumbering: usize) {
        let mut node = self.slots[from].take().expect("the node exists");
        node.ordinal = node.ordinal.wrapping_add(renumbering);
        self.slots[to] = Some(node);
    }
}

impl<'a> IntoIterator for &'a Nodes {
    type Item = &'a StreamNode;
    type IntoIter = Box<dyn Iterator<Item = Self::Item> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl Index<usize> for Nodes {
    type Output = StreamNode;

    fn index(&self, position: usize) -> &StreamNode {
        self.slots[self.used.start + position].as_ref().expect("the node exists")
    }
}

impl IndexMut<usize> for Nodes {
    fn index_mut(&mut self, position: usize) -> &mut StreamNode {
        self.slots[self.used.start + position].as_mut().expect("the node exists")
    }
}
