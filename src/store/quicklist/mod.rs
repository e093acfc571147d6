//! A chain of nodes, laid out as Redis would lay it out after the same operations.
//!
//! This file keeps the chain and its totals. The others hold the rules: where an element goes (`insert`), what
//! removal leaves (`remove`), how an index or a value is found (`walk`) and which nodes are compressed (`compress`).

mod compress;
mod insert;
mod remove;
mod totals;
mod walk;

use serde::{Deserialize, Serialize};

pub use totals::Totals;

use super::chain::{Chain, Slot};
use super::listpack::Span;
use super::node::Content;
use super::{Change, End, Limits, Listpack, Node, NodeId, Trace};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Quicklist {
    nodes: Chain<Node>,
    totals: Totals,
    last_id: NodeId,
    pub limits: Limits,
    pub depth: usize,
    /// A node that must not be compressed just now, because an edit has yet to come back to it.
    pinned: Option<Slot>,
}

/// Where one element is. Any edit makes it stale.
#[derive(Clone, Debug)]
pub struct Place {
    slot: Slot,
    /// Empty in a plain node.
    span: Span,
    pub index: usize,
}

impl Quicklist {
    pub fn new(limits: Limits, depth: usize) -> Self {
        Self { nodes: Chain::new(), totals: Totals::default(), last_id: 0, limits, depth, pinned: None }
    }

    /// Links the same nodes, one by one, into a new chain.
    pub fn duplicate(&self) -> Self {
        let mut copy = Self { last_id: self.last_id, ..Self::new(self.limits, self.depth) };
        for (_, node) in self.nodes_from(0) {
            let mut node = node.clone();
            node.reopened = false;
            copy.link(node, copy.nodes.end(End::Tail), End::Tail, &mut Trace::default());
        }
        copy
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.totals.len
    }

    #[inline]
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn stored_size(&self) -> usize {
        self.totals.stored
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    #[inline]
    pub fn head(&self) -> Option<&Node> {
        self.nodes.end(End::Head).map(|slot| &self.nodes[slot])
    }

    /// The nodes from `position` on, each with the index of its first element.
    pub fn nodes_from(&self, position: usize) -> impl Iterator<Item = (usize, &Node)> {
        let mut first = None;
        let mut index = 0;
        if position < self.node_count() {
            let (from, distance) = End::nearest(position, self.node_count());
            let mut slots = self.nodes.slots(from);
            let passed: usize = slots.by_ref().take(distance).map(|slot| self.nodes[slot].count()).sum();
            first = slots.next();
            index = first.map_or(0, |slot| self.first_index(slot, from, passed));
        }
        self.nodes.slots_from(first, End::Tail).map(move |slot| {
            let node = &self.nodes[slot];
            index += node.count();
            (index - node.count(), node)
        })
    }

    /// Panics if the totals or the links disagree with the nodes.
    pub fn assert_sound(&self) {
        for from in [End::Head, End::Tail] {
            let nodes = || self.nodes.slots(from).map(|slot| &self.nodes[slot]);
            assert_eq!(nodes().count(), self.node_count());
            let mut totals = Totals::default();
            nodes().for_each(|node| totals.exchange(Totals::default(), Totals::of(node)));
            assert_eq!(totals, self.totals);
        }
        for (_, node) in self.nodes_from(0) {
            let content = node.content();
            assert_eq!(content.bytes().len(), node.size());
            if let Content::Packed(listpack) = &*content {
                let parsed = Listpack::parse(listpack.bytes().to_vec()).expect("a valid listpack");
                assert!(parsed.count() == node.count() && node.count() > 0);
                assert_eq!(parsed.payload(), node.payload());
            }
        }
    }

    /// The index of a node's first element, given how many elements lie between the node and one end.
    fn first_index(&self, slot: Slot, from: End, passed: usize) -> usize {
        match from {
            End::Head => passed,
            End::Tail => self.len() - passed - self.nodes[slot].count(),
        }
    }

    /// Every change to a linked node goes through here, which keeps the totals right.
    #[inline]
    fn change_node<T>(&mut self, slot: Slot, change: impl FnOnce(&mut Node) -> T) -> T {
        let node = &mut self.nodes[slot];
        let before = Totals::of(node);
        let result = change(node);
        self.totals.exchange(before, Totals::of(node));
        result
    }

    /// Changes a packed node's listpack. Redis shifts whatever lies after `shifted_from`.
    #[inline]
    fn edit(&mut self, slot: Slot, shifted_from: usize, trace: &mut Trace, edit: impl FnOnce(&mut Listpack)) {
        trace.cost.bytes_moved += (self.nodes[slot].size() - 1 - shifted_from) as u64;
        self.change_node(slot, |node| node.edit(edit));
    }

    /// Whether Redis has nodes here too. Without limits, the chain stands for a bare listpack.
    fn has_nodes(&self) -> bool {
        self.limits != Limits::NONE
    }

    fn new_node(&mut self, content: Content) -> Node {
        self.last_id = self.last_id.wrapping_add(1);
        Node::new(self.last_id, content)
    }

    fn link(&mut self, node: Node, beside: Option<Slot>, side: End, trace: &mut Trace) -> Slot {
        self.totals.exchange(Totals::default(), Totals::of(&node));
        let slot = self.nodes.link(node, beside, side);
        if let Some(beside) = beside {
            self.nodes[beside].shrink_to_fit();
            self.settle(beside, trace);
        }
        self.settle(slot, trace);
        slot
    }

    fn unlink(&mut self, slot: Slot, trace: &mut Trace) -> Node {
        let node = self.nodes.unlink(slot);
        self.totals.exchange(Totals::of(&node), Totals::default());
        self.sweep(None, trace);
        node
    }

    fn drop_node(&mut self, slot: Slot, trace: &mut Trace) {
        if self.has_nodes() {
            trace.record(|| Change::NodeDropped { node: self.nodes[slot].id() });
        }
        self.unlink(slot, trace);
    }
}
