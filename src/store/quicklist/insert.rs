//! Where a new element goes: into a node, into a new one, or between the halves of a split.

use super::{Change, Content, End, Listpack, Node, Place, Quicklist, Slot, Trace};
use crate::store::{Entry, Overflow};
use crate::text::Excerpt;

/// Redis guesses this overhead for any new entry, instead of encoding it first.
const ESTIMATED_ENTRY_OVERHEAD: usize = 8;

impl Quicklist {
    #[inline]
    pub fn push(&mut self, end: End, value: &[u8], trace: &mut Trace) {
        let index = end.index(0, self.len() + 1);
        let outermost = self.nodes.end(end);
        trace.cost.nodes_visited += 1;
        match (outermost, outermost.and_then(|slot| self.overflow(slot, value))) {
            (Some(slot), None) => self.add_at_end(slot, end, value, trace),
            (_, cause) => drop(self.link_element(value, outermost, end, cause, trace)),
        }
        trace.record(|| Change::Inserted { index, value: Excerpt::of(value) });
    }

    /// Adds a whole node at the tail, as it is.
    pub fn push_node(&mut self, content: Content, trace: &mut Trace) {
        let node = self.new_node(content);
        self.link(node, self.nodes.end(End::Tail), End::Tail, trace);
    }

    /// Inserts on one side of `pivot`, whose node is open.
    pub fn insert(&mut self, pivot: &Place, side: End, value: &[u8], trace: &mut Trace) {
        let index = pivot.index + usize::from(side == End::Tail);
        self.place_beside(pivot, side, value, trace);
        trace.record(|| Change::Inserted { index, value: Excerpt::of(value) });
    }

    pub fn replace(&mut self, index: usize, value: &[u8], trace: &mut Trace) {
        let old = self.open_at(index, trace);
        let slot = old.slot;
        match (self.nodes[slot].is_plain(), self.limits.oversized(value)) {
            // There is no size test here, so LSET can grow a node past its limit.
            (false, None) => {
                let size = self.nodes[slot].size();
                self.change_node(slot, |node| {
                    node.edit(|listpack| listpack.replace(old.span.clone(), Entry::of(value)))
                });
                // An entry of the same size is overwritten where it lies.
                if self.nodes[slot].size() != size {
                    trace.cost.bytes_moved += (size - 1 - old.span.end) as u64;
                }
                self.settle(slot, trace);
            }
            (true, Some(_)) => {
                self.change_node(slot, |node| node.replace_plain(value));
                self.settle(slot, trace);
            }
            (true, None) => {
                self.place_beside(&old, End::Tail, value, trace);
                self.drop_node(slot, trace);
            }
            (false, Some(cause)) => self.replace_with_plain(&old, value, cause, trace),
        }
        trace.record(|| Change::Replaced { index, value: Excerpt::of(value) });
    }

    fn replace_with_plain(&mut self, old: &Place, value: &[u8], cause: Overflow, trace: &mut Trace) {
        self.pinned = Some(old.slot);
        let plain = self.place_plain(old, End::Tail, value, cause, trace);
        self.pinned = None;
        if self.nodes[old.slot].count() == 1 {
            return self.drop_node(old.slot, trace);
        }
        self.edit(old.slot, old.span.end, trace, |listpack| listpack.remove(old.span.clone(), 1));
        self.merge_around(plain, trace);
        let nearby = [Some(plain), self.nodes.neighbour(plain, End::Head), self.nodes.neighbour(plain, End::Tail)];
        nearby.into_iter().flatten().for_each(|slot| self.settle(slot, trace));
    }

    fn place_beside(&mut self, pivot: &Place, side: End, value: &[u8], trace: &mut Trace) {
        let slot = pivot.slot;
        let Some(cause) = self.overflow(slot, value) else {
            let offset = pivot.offset(side);
            self.edit(slot, offset, trace, |listpack| listpack.insert(offset, Entry::of(value)));
            return self.close(slot, trace);
        };
        if let Overflow::Large { .. } = cause {
            self.place_plain(pivot, side, value, cause, trace);
            self.settle(slot, trace);
        } else if !self.is_outermost(pivot, side) {
            let mut half = self.cut(pivot, side, trace);
            // Nor is there a size test here.
            half.insert(half.edge(side.opposite()), Entry::of(value));
            self.link_half(half, slot, slot, side, cause, trace);
            self.merge_around(slot, trace);
        } else if let Some(neighbour) = self.nodes.neighbour(slot, side)
            && self.overflow(neighbour, value).is_none()
        {
            self.open(neighbour, trace);
            self.add_at_end(neighbour, side.opposite(), value, trace);
            self.close(neighbour, trace);
            self.close(slot, trace);
        } else {
            self.link_element(value, Some(slot), side, Some(cause), trace);
        }
    }

    /// Gives an oversized element a node of its own, cutting the pivot's node if it has to.
    fn place_plain(&mut self, pivot: &Place, side: End, value: &[u8], cause: Overflow, trace: &mut Trace) -> Slot {
        let half = (!self.is_outermost(pivot, side)).then(|| self.cut(pivot, side, trace));
        let plain = self.link_element(value, Some(pivot.slot), side, Some(cause), trace);
        if let Some(half) = half {
            self.link_half(half, pivot.slot, plain, side, cause, trace);
        }
        plain
    }

    /// Why the node cannot take `value`, or `None` if it can.
    #[inline]
    fn overflow(&self, slot: Slot, value: &[u8]) -> Option<Overflow> {
        let node = &self.nodes[slot];
        self.limits
            .oversized(value)
            .or(node.is_plain().then_some(Overflow::Plain))
            .or_else(|| self.limits.overflow(node.size() + value.len() + ESTIMATED_ENTRY_OVERHEAD, node.count() + 1))
    }

    fn is_outermost(&self, place: &Place, side: End) -> bool {
        let node = &self.nodes[place.slot];
        node.is_plain() || place.offset(side) == Listpack::edge_at(node.size(), side)
    }

    #[inline]
    fn add_at_end(&mut self, slot: Slot, end: End, value: &[u8], trace: &mut Trace) {
        let offset = Listpack::edge_at(self.nodes[slot].size(), end);
        // An end node that gets a second element is likely to become as full as its neighbour.
        let is_filling = self.nodes[slot].count() == 1 && self.nodes.neighbour(slot, end).is_none();
        let model = if is_filling { self.nodes.neighbour(slot, end.opposite()) } else { None };
        let size = model.map(|model| &self.nodes[model]).filter(|model| !model.is_plain()).map(Node::size);
        self.edit(slot, offset, trace, |listpack| {
            if let Some(size) = size {
                listpack.reserve(size, end);
            }
            listpack.insert(offset, Entry::of(value));
        });
    }

    fn link_element(
        &mut self,
        value: &[u8],
        beside: Option<Slot>,
        side: End,
        cause: Option<Overflow>,
        trace: &mut Trace,
    ) -> Slot {
        let oversized = self.limits.oversized(value);
        let node = self.new_node(match oversized {
            Some(_) => Content::Plain(value.to_vec()),
            None => Content::Packed(Listpack::of_one(Entry::of(value))),
        });
        if self.has_nodes() {
            trace.record(|| Change::NodeLinked { node: node.id(), cause: oversized.or(cause) });
        }
        self.link(node, beside, side, trace)
    }

    /// Takes what lies on one side of the pivot out of its node.
    fn cut(&mut self, pivot: &Place, side: End, trace: &mut Trace) -> Listpack {
        let half = self.change_node(pivot.slot, |node| node.edit(|whole| whole.split_off(pivot.offset(side), side)));
        trace.cost.bytes_moved += (half.size() - Listpack::EMPTY_SIZE) as u64;
        half
    }

    fn link_half(&mut self, half: Listpack, of: Slot, beside: Slot, side: End, cause: Overflow, trace: &mut Trace) {
        let node = self.new_node(Content::Packed(half));
        trace.record(|| Change::Split { node: self.nodes[of].id(), half: node.id(), cause });
        self.link(node, Some(beside), side, trace);
    }

    /// Four attempts: the two nodes on each side with each other, then each neighbour with the centre.
    fn merge_around(&mut self, mut centre: Slot, trace: &mut Trace) {
        for side in [End::Head, End::Tail] {
            if let Some(neighbour) = self.nodes.neighbour(centre, side) {
                self.try_merge(neighbour, side, trace);
            }
        }
        for side in [End::Head, End::Tail] {
            centre = self.try_merge(centre, side, trace).unwrap_or(centre);
        }
    }

    /// Joins a node with its neighbour if they fit in one, and gives the survivor.
    fn try_merge(&mut self, slot: Slot, side: End, trace: &mut Trace) -> Option<Slot> {
        let neighbour = self.nodes.neighbour(slot, side)?;
        let (left, right) = if side == End::Tail { (slot, neighbour) } else { (neighbour, slot) };
        let (a, b) = (&self.nodes[left], &self.nodes[right]);
        let overflow = self.limits.overflow(a.size() + b.size() - Listpack::EMPTY_SIZE, a.count() + b.count());
        if a.is_plain() || b.is_plain() || overflow.is_some() {
            return None;
        }
        let (survivor, absorbed, end) =
            if a.size() >= b.size() { (left, right, End::Tail) } else { (right, left, End::Head) };
        self.thaw(left, trace);
        self.thaw(right, trace);
        let source = self.nodes[absorbed].clone();
        trace.record(|| Change::Merged { survivor: self.nodes[survivor].id(), absorbed: source.id() });
        trace.cost.bytes_moved += (source.size() - Listpack::EMPTY_SIZE) as u64;
        let Content::Packed(entries) = &*source.content() else { unreachable!("plain nodes never merge") };
        self.change_node(survivor, |node| node.edit(|listpack| listpack.extend(end, entries)));
        self.nodes[survivor].reopened = false;
        self.unlink(absorbed, trace);
        self.settle(survivor, trace);
        Some(survivor)
    }
}

impl Place {
    /// The offset of the gap on one side of the element.
    fn offset(&self, side: End) -> usize {
        match side {
            End::Head => self.span.start,
            End::Tail => self.span.end,
        }
    }
}
