//! Running sums over a chain's nodes, so that no question about a whole list has to walk it.

use serde::{Deserialize, Serialize};

use super::Node;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub len: usize,
    /// What the nodes' contents take, as they are held.
    pub stored: usize,
    /// What they would take uncompressed.
    pub size: usize,
    /// The part of `size` that is the elements themselves.
    pub payload: usize,
    /// The nodes that are not plain.
    pub listpacks: usize,
}

impl Totals {
    #[inline]
    pub(super) fn of(node: &Node) -> Self {
        let listpacks = usize::from(!node.is_plain());
        Self { len: node.count(), stored: node.stored_size(), size: node.size(), payload: node.payload(), listpacks }
    }

    #[inline]
    pub(super) fn exchange(&mut self, old: Self, new: Self) {
        self.len = self.len - old.len + new.len;
        self.stored = self.stored - old.stored + new.stored;
        self.size = self.size - old.size + new.size;
        self.payload = self.payload - old.payload + new.payload;
        self.listpacks = self.listpacks - old.listpacks + new.listpacks;
    }
}
