//! Windows on one list. Looking changes nothing, and reads only the nodes that are asked for.

use serde::Serialize;

use crate::server::Server;
use crate::store::{Limits, List, Node, NodeId};
use crate::text::Excerpt;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NodeView {
    /// Stays with the node for as long as it lives, through a change of encoding too. Unique within its list.
    pub id: NodeId,
    /// Its place in the chain, from 0 at the head.
    pub position: usize,
    /// The list index of its first entry.
    pub first_index: usize,
    pub count: usize,
    /// The listpack's size in bytes, or a plain node's length.
    pub size: usize,
    /// From 0 to 1, by whichever limit is nearer.
    pub fullness: f64,
    /// One oversized element, outside any listpack.
    pub plain: bool,
    /// The size of the LZF data, while the node is held compressed.
    pub compressed_size: Option<usize>,
}

fn list<'a>(server: &'a Server, key: &[u8]) -> Option<&'a List> {
    server.keyspace.get(key)?.value.as_list()
}

impl NodeView {
    fn of(node: &Node, position: usize, first_index: usize, limits: Limits) -> Self {
        Self {
            id: node.id(),
            position,
            first_index,
            count: node.count(),
            size: node.size(),
            fullness: limits.fullness(node.size(), node.count()),
            plain: node.is_plain(),
            compressed_size: node.compressed().map(<[u8]>::len),
        }
    }
}

/// Up to `count` nodes from position `from` on.
pub fn nodes(server: &Server, key: &[u8], from: usize, count: usize) -> Vec<NodeView> {
    let Some(list) = list(server, key) else { return Vec::new() };
    let limits = list.limits(server.config.lists);
    let nodes = list.nodes_from(from).take(count).zip(from..);
    nodes.map(|((first_index, node), position)| NodeView::of(node, position, first_index, limits)).collect()
}

/// The node that holds the element at `index`.
pub fn node_at(server: &Server, key: &[u8], index: usize) -> Option<NodeView> {
    let list = list(server, key)?;
    let (position, first_index, node) = list.node_at(index)?;
    Some(NodeView::of(node, position, first_index, list.limits(server.config.lists)))
}

/// Up to `count` entries from index `from` on.
pub fn entries(server: &Server, key: &[u8], from: usize, count: usize) -> Vec<Excerpt> {
    let mut entries = Vec::new();
    if let Some(list) = list(server, key) {
        list.peek(from..from.saturating_add(count), |entry| entries.push(entry.excerpt()));
    }
    entries
}
