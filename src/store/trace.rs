//! What a list did to itself, for whoever is watching.

use serde::Serialize;

use super::{Cost, Encoding, End, NodeId, Overflow};
use crate::text::Excerpt;

/// One step inside a list. Indexes count from the head, in the list as it was at that step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Change {
    Inserted {
        index: usize,
        value: Excerpt,
    },
    /// `count` neighbours left, from `index` on. A range that is cut unread has no `value`.
    Removed {
        index: usize,
        count: usize,
        value: Option<Excerpt>,
    },
    Replaced {
        index: usize,
        value: Excerpt,
    },
    /// The list changed its encoding. Growing has a `cause`; shrinking happens at half the limit.
    Converted {
        to: Encoding,
        cause: Option<Overflow>,
    },
    /// A node was linked for a new element. The first node of a quicklist needs no `cause`. A list that is one
    /// listpack has no nodes, so it links and drops none.
    NodeLinked {
        node: NodeId,
        cause: Option<Overflow>,
    },
    NodeDropped {
        node: NodeId,
    },
    /// `node` was cut in two to make room, and `half` is the new one.
    Split {
        node: NodeId,
        half: NodeId,
        cause: Overflow,
    },
    Merged {
        survivor: NodeId,
        absorbed: NodeId,
    },
    /// A node of `size` bytes is now held as `stored` bytes of LZF.
    Compressed {
        node: NodeId,
        size: usize,
        stored: usize,
    },
    Decompressed {
        node: NodeId,
    },
    /// A search began at one end, hopped over whole nodes, then read `scanned` entries from index `start` on.
    Walked {
        from: End,
        hopped: usize,
        start: usize,
        scanned: usize,
    },
}

/// Collects changes, up to a budget. With no budget, recording costs one comparison.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub changes: Vec<Change>,
    pub cost: Cost,
    /// How many more changes may be recorded.
    pub budget: usize,
}

impl Trace {
    #[inline]
    pub(super) fn record(&mut self, change: impl FnOnce() -> Change) {
        if self.budget > 0 {
            self.budget -= 1;
            self.changes.push(change());
        }
    }

    /// A walk's length is known only at its end, yet it comes before the `earlier`-th change, which it led to.
    pub(super) fn record_walk(&mut self, earlier: usize, from: End, hopped: usize, start: usize, scanned: usize) {
        self.cost.entries_scanned += scanned as u64;
        if self.budget > 0 {
            self.budget -= 1;
            self.changes.insert(earlier, Change::Walked { from, hopped, start, scanned });
        }
    }
}
