//! A list: one listpack while it is small, a quicklist once it has grown.
//!
//! Both are held as a chain, so that each operation is written once. A listpack-encoded list is a chain whose only
//! node knows no limit; this file decides when the limits come into force and when they are lifted.

use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use super::node::Content;
use super::quicklist::Quicklist;
use super::{Change, End, Entry, Limits, Listpack, Needle, Node, Settings, Totals, Trace};
use crate::text::parse_integer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Encoding {
    Listpack,
    Quicklist,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct List {
    chain: Quicklist,
    /// The settings at the time it became a quicklist. It keeps to them whatever CONFIG SET says later.
    recorded: Option<Settings>,
}

impl Default for List {
    fn default() -> Self {
        Self { chain: Quicklist::new(Limits::NONE, 0), recorded: None }
    }
}

impl List {
    /// What a 64-bit server allocates for a quicklist's own fields.
    const QUICKLIST_OVERHEAD: usize = 48;

    /// Builds a quicklist, as RESTORE and SORT do, and makes it a listpack if it is within the whole limit.
    fn built(settings: Settings, build: &mut dyn FnMut(&mut Quicklist, &mut Trace)) -> Self {
        let mut list = Self::default();
        list.encode_as(Some(settings));
        build(&mut list.chain, &mut Trace::default());
        if list.fits_one_listpack(settings, 1) {
            list.encode_as(None);
        }
        list
    }

    pub fn of_elements<'a>(mut elements: impl Iterator<Item = &'a [u8]>, settings: Settings) -> Self {
        Self::built(settings, &mut |chain, trace| elements.by_ref().for_each(|each| chain.push(End::Tail, each, trace)))
    }

    /// Keeps the nodes as they are, however full.
    pub(super) fn of_nodes(mut nodes: Vec<Content>, settings: Settings) -> Self {
        Self::built(settings, &mut |chain, trace| nodes.drain(..).for_each(|content| chain.push_node(content, trace)))
    }

    /// What COPY makes: the same nodes, though not always the same ones compressed.
    pub fn duplicate(&self) -> Self {
        Self { chain: self.chain.duplicate(), recorded: self.recorded }
    }

    /// The settings that it keeps to, if it is a quicklist.
    pub fn recorded_settings(&self) -> Option<Settings> {
        self.recorded
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.chain.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn encoding(&self) -> Encoding {
        self.recorded.map_or(Encoding::Listpack, |_| Encoding::Quicklist)
    }

    /// The limits that its next element will meet.
    pub fn limits(&self, current: Settings) -> Limits {
        Limits::of_fill(self.recorded.unwrap_or(current).fill)
    }

    pub fn node_count(&self) -> usize {
        self.chain.node_count()
    }

    /// The nodes from `position` on, each with the index of its first element.
    pub fn nodes_from(&self, position: usize) -> impl Iterator<Item = (usize, &Node)> {
        self.chain.nodes_from(position)
    }

    /// The node that holds an index, with its position and the index of its first element.
    pub fn node_at(&self, index: usize) -> Option<(usize, usize, &Node)> {
        (index < self.len()).then(|| self.chain.node_at(index))
    }

    /// The end from which Redis goes to an existing index, and how many whole nodes it hops over.
    pub fn way_to(&self, index: usize) -> (End, usize) {
        self.chain.way_to(index)
    }

    pub fn totals(&self) -> Totals {
        self.chain.totals()
    }

    /// What a real server allocates for the value, without its key.
    #[inline]
    pub fn memory_usage(&self) -> usize {
        let links = self.recorded.map_or(0, |_| Self::QUICKLIST_OVERHEAD + Node::OVERHEAD * self.node_count());
        links + self.chain.stored_size()
    }

    /// The size of each allocation that [`Self::memory_usage`] adds up.
    pub fn allocations(&self) -> impl Iterator<Item = usize> {
        let links = self.recorded.map(|_| Node::OVERHEAD);
        let nodes = self.nodes_from(0).flat_map(move |(_, node)| links.into_iter().chain([node.stored_size()]));
        self.recorded.map(|_| Self::QUICKLIST_OVERHEAD).into_iter().chain(nodes)
    }

    #[inline]
    pub fn push(&mut self, end: End, values: &[&[u8]], settings: Settings, trace: &mut Trace) {
        self.grow_for(values, settings, trace);
        for value in values {
            self.chain.push(end, value, trace);
        }
    }

    /// Pushes what a move has popped. A quicklist hands an integer over as a number, which the grow test does not count.
    pub fn push_moved(&mut self, end: End, value: &[u8], source: Encoding, settings: Settings, trace: &mut Trace) {
        let is_number = source == Encoding::Quicklist && parse_integer(value).is_some();
        self.grow_for(&[if is_number { b"" } else { value }], settings, trace);
        self.chain.push(end, value, trace);
    }

    /// Takes one element. Call [`Self::shrink`] after it; LMOVE does so only after its push.
    #[inline]
    pub fn pop(&mut self, end: End, trace: &mut Trace) -> Option<Vec<u8>> {
        self.chain.pop(end, trace)
    }

    /// Inserts on one side of the first `pivot`, and tells the index that it had, if there is one.
    pub fn insert(
        &mut self,
        pivot: &[u8],
        side: End,
        value: &[u8],
        settings: Settings,
        trace: &mut Trace,
    ) -> Option<usize> {
        self.grow_for(&[value], settings, trace);
        let place = self.chain.open_match(Needle::new(pivot), trace)?;
        self.chain.insert(&place, side, value, trace);
        Some(place.index)
    }

    /// Replaces an element, and tells whether the index exists. Even if not, the list may have been converted.
    pub fn set(&mut self, index: Option<usize>, value: &[u8], settings: Settings, trace: &mut Trace) -> bool {
        self.grow_for(&[value], settings, trace);
        let index = index.filter(|&index| index < self.len());
        index.map(|index| self.chain.replace(index, value, trace)).is_some()
    }

    pub fn remove_range(&mut self, range: Range<usize>, trace: &mut Trace) {
        self.chain.remove_range(range, trace);
    }

    /// Removes up to `limit` elements equal to `value`, searching from one end. Tells how many it found, and compared.
    pub fn remove_matches(&mut self, value: &[u8], from: End, limit: usize, trace: &mut Trace) -> (usize, usize) {
        self.chain.remove_matches(Needle::new(value), from, limit, trace)
    }

    /// Visits elements from an existing index on, until `visit` breaks. Reading can change which nodes are compressed.
    #[inline]
    pub fn walk(&mut self, start: usize, towards: End, trace: &mut Trace, visit: impl FnMut(Entry) -> ControlFlow<()>) {
        self.chain.walk(start, towards, trace, visit);
    }

    /// Reads the part of `range` that exists, and leaves no mark.
    pub fn peek(&self, range: Range<usize>, visit: impl FnMut(Entry)) {
        self.chain.peek(range, visit);
    }

    /// Turns a quicklist of one small node back into a listpack. Waiting for half the limit keeps a list that hovers
    /// around it from converting on every command.
    #[inline]
    pub fn shrink(&mut self, settings: Settings, trace: &mut Trace) {
        if self.recorded.is_some() && self.fits_one_listpack(settings, 2) {
            self.encode_as(None);
            trace.record(|| Change::Converted { to: Encoding::Listpack, cause: None });
        }
    }

    /// Panics if the structure contradicts itself.
    pub fn assert_sound(&self) {
        self.chain.assert_sound();
        assert!(self.recorded.is_some() || self.node_count() <= 1);
    }

    /// Redis tests once per command, on the values' bare lengths, so one big push can overfill a listpack.
    #[inline]
    fn grow_for(&mut self, values: &[&[u8]], settings: Settings, trace: &mut Trace) {
        if self.recorded.is_some() {
            return;
        }
        let size = self.chain.stored_size().max(Listpack::EMPTY_SIZE);
        let added: usize = values.iter().map(|value| value.len()).sum();
        if let Some(cause) = Limits::of_fill(settings.fill).overflow(size + added, self.len() + values.len()) {
            self.encode_as(Some(settings));
            trace.record(|| Change::Converted { to: Encoding::Quicklist, cause: Some(cause) });
        }
    }

    fn fits_one_listpack(&self, settings: Settings, divisor: usize) -> bool {
        let fits = |node: &Node| Limits::of_fill(settings.fill).within_fraction(divisor, node.size(), node.count());
        self.node_count() == 1 && self.chain.head().is_some_and(|node| !node.is_plain() && fits(node))
    }

    fn encode_as(&mut self, quicklist: Option<Settings>) {
        // A quicklist has 16 bits for each.
        let clamp = |Settings { fill, depth }| Settings { fill: fill.clamp(-5, 32767), depth: depth.min(65535) };
        self.recorded = quicklist.map(clamp);
        self.chain.limits = self.recorded.map_or(Limits::NONE, |settings| Limits::of_fill(settings.fill));
        self.chain.depth = self.recorded.map_or(0, |settings| settings.depth);
    }
}
