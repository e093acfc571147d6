//! Windows on one list. Looking changes nothing, and reads only the nodes that are asked for.
//! The views of nodes serve streams too.

use serde::Serialize;

use super::bytes::{BytePart, ByteWindow, listpack_parts};
use super::streams::{node_view, stream};
use crate::server::Server;
use crate::store::{Content, Limits, List, Listpack, Node, NodeId, Totals};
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

/// How many nodes there are, and those from position `from` on.
fn chain<'a>(server: &'a Server, key: &[u8], from: usize) -> Option<(usize, Box<dyn Iterator<Item = NodeView> + 'a>)> {
    if let Some(stream) = stream(server, key) {
        let count = stream.nodes().len();
        return Some((
            count,
            Box::new((from..count).map(|position| node_view(stream, position, server.config.streams))),
        ));
    }
    let list = list(server, key)?;
    let limits = list.limits(server.config.lists);
    let view = move |((first_index, node), position)| NodeView::of(node, position, first_index, limits);
    Some((list.node_count(), Box::new(list.nodes_from(from).zip(from..).map(view))))
}

/// Up to `count` nodes from position `from` on.
pub fn nodes(server: &Server, key: &[u8], from: usize, count: usize) -> Vec<NodeView> {
    chain(server, key, from).map_or(Vec::new(), |(_, nodes)| nodes.take(count).collect())
}

/// The node that holds the element at `index`.
pub fn node_at(server: &Server, key: &[u8], index: usize) -> Option<NodeView> {
    if let Some(stream) = stream(server, key) {
        return Some(node_view(stream, stream.position_at(index)?, server.config.streams));
    }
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

/// Neighbouring nodes, summed up for one cell of an overview.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeBucket {
    pub nodes: usize,
    /// Their mean.
    pub fullness: f64,
    pub compressed: usize,
    pub plain: usize,
}

/// Every node, in at most `most` buckets whose numbers of nodes differ by one at most.
pub fn buckets(server: &Server, key: &[u8], most: usize) -> Vec<NodeBucket> {
    let Some((node_count, mut nodes)) = chain(server, key, 0) else { return Vec::new() };
    let count = most.min(node_count);
    let boundary = |bucket: usize| (bucket as u64 * node_count as u64 / count as u64) as usize;
    let sum_up = |at| {
        let mut bucket = NodeBucket { nodes: boundary(at + 1) - boundary(at), ..NodeBucket::default() };
        for node in nodes.by_ref().take(bucket.nodes) {
            bucket.fullness += node.fullness;
            bucket.compressed += usize::from(node.compressed_size.is_some());
            bucket.plain += usize::from(node.plain);
        }
        bucket.fullness /= bucket.nodes as f64;
        bucket
    };
    (0..count).map(sum_up).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NodeBytes {
    pub node: NodeView,
    /// Uncompressed.
    pub parts: Vec<BytePart>,
    /// The start of the LZF data, while the node is held compressed.
    pub lzf: Option<BytePart>,
}

/// The bytes around the element at `index`: the page that it is on, with so many entries to each page of its node.
/// Each text shows up to `text_bytes`, and that element's own starts after `skipped`.
pub fn node_bytes(
    server: &Server,
    key: &[u8],
    index: usize,
    page: usize,
    text_bytes: usize,
    skipped: usize,
) -> Option<NodeBytes> {
    let list = list(server, key)?;
    let (position, first_index, node) = list.node_at(index)?;
    let (place, page) = (index - first_index, page.clamp(1, node.count()));
    let start = place - place % page;
    let window = ByteWindow { entries: start..start + page, text_bytes, scrolled: (place, skipped) };
    Some(NodeBytes {
        node: NodeView::of(node, position, first_index, list.limits(server.config.lists)),
        parts: match &*node.content() {
            Content::Packed(listpack) => listpack_parts(listpack, &window),
            Content::Plain(value) => vec![BytePart::bare(value, skipped, text_bytes)],
        },
        lzf: node.compressed().map(|bytes| BytePart::bare(bytes, 0, text_bytes)),
    })
}

/// Where a list's bytes go. The first four, less `saved`, are exactly its MEMORY USAGE.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MemoryView {
    /// The elements themselves: each string's bytes, and the bytes that hold each integer.
    pub payload: usize,
    /// Encoding bytes and backlens.
    pub entries: usize,
    /// Listpack headers and terminators, and a quicklist's own structures.
    pub nodes: usize,
    pub key: usize,
    /// By compression.
    pub saved: usize,
}

pub fn memory(server: &Server, key: &[u8]) -> Option<MemoryView> {
    let record = server.keyspace.get(key)?;
    let list = record.value.as_list()?;
    let Totals { stored, size, payload, listpacks, .. } = list.totals();
    let frames = listpacks * Listpack::EMPTY_SIZE;
    Some(MemoryView {
        payload,
        entries: size - payload - frames,
        nodes: frames + list.memory_usage() - stored,
        key: record.memory_usage(key) - list.memory_usage(),
        saved: size - stored,
    })
}

/// MEMORY USAGE, with each allocation rounded up to one of jemalloc's sizes: four to each doubling, and 8 bytes apart
/// at the least.
pub fn allocated_bytes(server: &Server, key: &[u8]) -> Option<usize> {
    let record = server.keyspace.get(key)?;
    let list = record.value.as_list()?;
    let round = |size: usize| size.next_multiple_of((size.next_power_of_two() / 8).max(8));
    Some(list.allocations().chain([record.memory_usage(key) - list.memory_usage()]).map(round).sum())
}
