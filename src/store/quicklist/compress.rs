//! Which nodes are compressed.
//!
//! Broadly, all but `depth` nodes at each end. But Redis only looks at the nodes near an operation, so the exact
//! answer depends on history, and even reads can change it. These steps, called where Redis would, give the same one.

use super::{Change, End, Node, Quicklist, Slot, Trace};

impl Quicklist {
    /// Makes a node raw for one use.
    #[inline]
    pub(super) fn open(&mut self, slot: Slot, trace: &mut Trace) {
        trace.cost.nodes_visited += 1;
        if self.thaw(slot, trace) {
            self.nodes[slot].reopened = true;
        }
    }

    /// Undoes `open`.
    pub(super) fn close(&mut self, slot: Slot, trace: &mut Trace) {
        if self.nodes[slot].reopened {
            self.try_compress(slot, trace);
        }
    }

    /// Undoes `open`, or else puts the node and both ends in order.
    #[inline]
    pub(super) fn settle(&mut self, slot: Slot, trace: &mut Trace) {
        if self.nodes[slot].reopened { self.try_compress(slot, trace) } else { self.sweep(Some(slot), trace) }
    }

    /// Thaws the outer nodes, then compresses `candidate` unless it is one of them, and the first inner node at each end.
    #[inline]
    pub(super) fn sweep(&mut self, candidate: Option<Slot>, trace: &mut Trace) {
        if self.depth > 0 && self.node_count() / 2 >= self.depth {
            self.sweep_ends(candidate, trace);
        }
    }

    fn sweep_ends(&mut self, mut candidate: Option<Slot>, trace: &mut Trace) {
        let first_inner = [End::Head, End::Tail].map(|end| {
            let mut next = self.nodes.end(end);
            for _ in 0..self.depth {
                let outer = next.expect("there are at least twice `depth` nodes");
                self.thaw(outer, trace);
                candidate = candidate.filter(|&slot| slot != outer);
                next = self.nodes.neighbour(outer, end.opposite());
            }
            next
        });
        if self.node_count() > 2 * self.depth {
            for slot in candidate.into_iter().chain(first_inner.into_iter().flatten()) {
                self.try_compress(slot, trace);
            }
        }
    }

    /// Makes a node raw for good, and tells whether it was compressed.
    #[inline]
    pub(super) fn thaw(&mut self, slot: Slot, trace: &mut Trace) -> bool {
        let compressed = self.nodes[slot].compressed().is_some();
        if compressed {
            self.change_node(slot, Node::decompress);
            trace.record(|| Change::Decompressed { node: self.nodes[slot].id() });
        }
        compressed
    }

    fn try_compress(&mut self, slot: Slot, trace: &mut Trace) {
        if self.pinned == Some(slot) {
            return;
        }
        self.nodes[slot].reopened = false;
        if let Some(stored) = self.change_node(slot, Node::compress) {
            let node = &self.nodes[slot];
            trace.record(|| Change::Compressed { node: node.id(), size: node.size(), stored });
        }
    }
}
