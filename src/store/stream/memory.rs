//! What a stream would take on a 64-bit server. Redis keeps nodes, names and pending IDs in radix trees. We do not, so
//! their size is worked out from their keys. That is an estimate: a real tree's shape also depends on past deletions.

use super::{Group, Named, Stream, StreamId};
use crate::store::allocation::{size_class, string_allocation};

/// The fixed parts, each with the trees that it always has.
const STREAM: usize = 192;
const TREE: usize = 32;
const GROUP: usize = 128;
const CONSUMER: usize = 64;
const PENDING: usize = 64;

/// The usual share of a tree for one ID.
const PER_ID: usize = 48;

#[derive(Default)]
struct Tree {
    nodes: usize,
    bytes: usize,
}

impl Stream {
    /// This reads every node's and every pending entry's ID.
    pub fn memory_usage(&self) -> usize {
        let mut total = STREAM + self.stored + self.node_tree().bytes;
        if self.groups.latest_length.is_some() {
            total += TREE
                + name_tree(&self.groups)
                + self.groups.iter().map(|(_, group)| group.memory_usage()).sum::<usize>();
        }
        if self.has_had_pending {
            let mut ids: Vec<_> = self.groups.iter().flat_map(|(_, group)| group.pending().ids()).collect();
            ids.sort_unstable();
            ids.dedup();
            total += TREE + id_tree(&mut ids.into_iter(), true).bytes;
        }
        total
    }

    /// A rougher figure, in time that does not depend on the entries.
    pub fn footprint(&self) -> usize {
        let of_group = |group: &Group| {
            GROUP + group.consumers.iter().len() * (CONSUMER + PER_ID) + group.pending().len() * (PENDING + 3 * PER_ID)
        };
        STREAM
            + self.stored
            + self.nodes.len() * PER_ID
            + self.groups.iter().map(|(_, group)| of_group(group)).sum::<usize>()
    }

    /// What COPY makes: the same content, in new trees.
    pub fn duplicate(&self) -> Self {
        let mut copy = Self { has_had_nodes: !self.nodes.is_empty(), has_had_pending: false, ..self.clone() };
        copy.groups.latest_length.take_if(|_| self.groups.iter().len() == 0);
        for group in copy.groups.each_mut() {
            group.consumers.latest_length = None;
            group.has_had_pending = !group.pending().is_empty();
            group.consumers.each_mut().for_each(|consumer| consumer.has_had_pending = !consumer.pending().is_empty());
            copy.has_had_pending |= group.has_had_pending;
        }
        copy
    }

    /// What XINFO calls `radix-tree-nodes`.
    pub fn tree_node_count(&self) -> usize {
        self.node_tree().nodes
    }

    fn node_tree(&self) -> Tree {
        id_tree(&mut self.nodes.iter().map(|node| node.base()), self.has_had_nodes)
    }
}

impl Group {
    fn memory_usage(&self) -> usize {
        let consumers = self.consumers.iter().map(|(name, consumer)| {
            let pending = id_tree(&mut consumer.pending().ids(), consumer.has_had_pending);
            CONSUMER + string_allocation(name.len()) + pending.bytes
        });
        let pending = id_tree(&mut self.pending().ids(), self.has_had_pending);
        GROUP + PENDING * self.pending().len() + pending.bytes + name_tree(&self.consumers) + consumers.sum::<usize>()
    }
}

fn id_tree(ids: &mut dyn Iterator<Item = StreamId>, has_had_any: bool) -> Tree {
    let keys: Vec<_> = ids.map(StreamId::to_bytes).collect();
    Tree::of(&keys.iter().map(|key| &key[..]).collect::<Vec<_>>(), has_had_any.then_some(16))
}

fn name_tree<T: Clone>(named: &Named<T>) -> usize {
    Tree::of(&named.iter().map(|(name, _)| &name[..]).collect::<Vec<_>>(), named.latest_length).bytes
}

fn node_size(characters: usize, children: usize, ends_key: bool) -> usize {
    size_class((4 + characters).next_multiple_of(8) + 8 * (children + usize::from(ends_key)))
}

impl Tree {
    /// `keys` are in order. A node holds either a run of bytes that all its keys share, or one byte for each branch.
    fn of(keys: &[&[u8]], last_length: Option<usize>) -> Self {
        if let ([], Some(length @ 2..)) = (keys, last_length) {
            // An emptied root keeps the room in which it held its last key.
            return Self { nodes: 1, bytes: node_size(length, 1, false) };
        }
        let mut tree = Self::default();
        let mut unvisited = vec![(keys, 0)];
        while let Some((keys, depth)) = unvisited.pop() {
            let ends_key = keys.first().is_some_and(|key| key.len() == depth);
            let (longer, before) = (&keys[usize::from(ends_key)..], unvisited.len());
            let shared = longer.first().zip(longer.last()).map_or(0, |(first, last)| {
                first[depth..].iter().zip(&last[depth..]).take_while(|(a, b)| a == b).count()
            });
            let branches = longer.chunk_by(|a, b| a[depth] == b[depth]);
            unvisited.extend(branches.map(|branch| (branch, depth + shared.max(1))));
            let children = unvisited.len() - before;
            tree.nodes += 1;
            tree.bytes += node_size(shared.max(children), children, ends_key);
        }
        tree
    }
}
