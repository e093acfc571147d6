//! Finding an index or a value: hop over whole nodes by their counts, then scan entries one by one.

use std::ops::{ControlFlow, Range};

use super::{End, Node, Place, Quicklist, Slot, Trace};
use crate::store::{Entry, Needle};

pub(super) struct Found {
    pub slot: Slot,
    /// The element's index within its node.
    pub within: usize,
    pub from: End,
    pub hopped: usize,
}

impl Quicklist {
    /// Finds the node of an existing index, from the nearer end.
    pub(super) fn seek(&self, index: usize) -> Found {
        let (from, distance) = End::nearest(index, self.len());
        let mut passed = 0;
        for (hopped, (slot, node)) in self.nodes.items(from).enumerate() {
            let count = node.count();
            if distance < passed + count {
                return Found { slot, within: from.index(distance - passed, count), from, hopped };
            }
            passed += count;
        }
        unreachable!("the nodes' counts add up to the length")
    }

    pub fn way_to(&self, index: usize) -> (End, usize) {
        let Found { from, hopped, .. } = self.seek(index);
        (from, hopped)
    }

    /// The node of an existing index, with its position and the index of its first element.
    pub fn node_at(&self, index: usize) -> (usize, usize, &Node) {
        let Found { slot, within, from, hopped } = self.seek(index);
        (from.index(hopped, self.node_count()), index - within, &self.nodes[slot])
    }

    /// Reads the part of `range` that exists, and changes nothing, not even which nodes are compressed.
    pub fn peek(&self, range: Range<usize>, mut visit: impl FnMut(Entry)) {
        let mut left = range.end.min(self.len()).saturating_sub(range.start);
        if left == 0 {
            return;
        }
        let Found { slot, mut within, .. } = self.seek(range.start);
        let _ = self.nodes.slots_from(Some(slot), End::Tail).try_for_each(|slot| {
            self.nodes[slot].content().scan(End::Head, std::mem::take(&mut within), |_, entry| {
                visit(entry);
                left -= 1;
                if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
    }

    /// Visits elements from an existing index `start` on, until `visit` breaks or the list ends.
    #[inline]
    pub fn walk(&mut self, start: usize, towards: End, trace: &mut Trace, visit: impl FnMut(Entry) -> ControlFlow<()>) {
        if let Some(stop) = self.walk_and_stay(start, towards, trace, visit) {
            self.settle(stop.slot, trace);
        }
    }

    /// Finds the first match from the head, and leaves its node open.
    pub fn open_match(&mut self, needle: Needle, trace: &mut Trace) -> Option<Place> {
        self.walk_and_stay(0, End::Tail, trace, |entry| match needle.matches(entry) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    }

    pub(super) fn open_at(&mut self, index: usize, trace: &mut Trace) -> Place {
        self.walk_and_stay(index, End::Tail, trace, |_| ControlFlow::Break(())).expect("the index exists")
    }

    /// Like `walk`, but the node where it stops stays open.
    #[inline]
    fn walk_and_stay(
        &mut self,
        start: usize,
        towards: End,
        trace: &mut Trace,
        mut visit: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Option<Place> {
        let (earlier, from) = (trace.changes.len(), towards.opposite());
        let found = self.seek(start);
        trace.cost.nodes_visited += found.hopped as u64;
        let mut skipped = from.index(found.within, self.nodes[found.slot].count());
        // A listpack has no index, so the way to the start is scanned too, from the node's nearer end.
        trace.cost.entries_scanned += End::nearest(found.within, self.nodes[found.slot].count()).1 as u64;
        let (mut next, mut scanned, mut stop) = (Some(found.slot), 0, None);
        while let Some(slot) = next {
            self.open(slot, trace);
            let flow = self.nodes[slot].content().scan(from, std::mem::take(&mut skipped), |span, entry| {
                scanned += 1;
                visit(entry).map_break(|()| span)
            });
            if let ControlFlow::Break(span) = flow {
                let index = if towards == End::Tail { start + (scanned - 1) } else { start - (scanned - 1) };
                stop = Some(Place { slot, span, index });
                break;
            }
            self.settle(slot, trace);
            next = self.nodes.neighbour(slot, towards);
        }
        trace.record_walk(earlier, found.from, found.hopped, start, scanned);
        stop
    }
}
