//! Windows on one stream. An entry's index counts all that the nodes hold, deleted entries too.

use serde::Serialize;

use super::NodeView;
use super::bytes::{BytePart, ByteWindow, listpack_parts};
use crate::server::{Server, Time};
use crate::store::End;
use crate::store::stream::{Consumer, Group, ItemRole, Named, NodeLimits, Pending, Stream, StreamEntry, StreamId};
use crate::text::{Excerpt, Key};

const GROUPS_SHOWN: usize = 4;
const CONSUMERS_SHOWN: usize = 6;
const PAIRS_SHOWN: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StreamEntryView {
    pub id: StreamId,
    pub deleted: bool,
    /// Its first few fields, each followed by its value.
    pub pairs: Vec<Excerpt>,
    /// For each group on the page, whether it is pending there.
    pub pending: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GroupView {
    pub name: Key,
    /// The group after it, or else the first.
    pub next: Key,
    pub cursor: StreamId,
    /// How many indexes lie at or before the cursor.
    pub passed: usize,
    pub lag: Option<f64>,
    pub pending_count: usize,
    pub consumer_count: usize,
    pub consumers: Vec<ConsumerView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ConsumerView {
    pub name: Key,
    /// The consumer after it, or else the first.
    pub next: Key,
    pub pending_count: usize,
    /// The oldest.
    pub pending: Vec<PendingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PendingView {
    pub id: StreamId,
    /// Empty if the entry has been deleted.
    pub pairs: Vec<Excerpt>,
    pub delivered_at: Time,
    pub deliveries: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StreamBytes {
    pub parts: Vec<BytePart>,
    /// How many items the listpack has, and the place of the one that was asked for.
    pub count: usize,
    pub chosen: usize,
    /// For each item among `parts`: its role, and its entry's index unless it is in the node's header.
    pub roles: Vec<(ItemRole, Option<usize>)>,
}

pub(super) fn stream<'a>(server: &'a Server, key: &[u8]) -> Option<&'a Stream> {
    server.keyspace.get(key)?.value.as_stream()
}

pub(super) fn node_view(stream: &Stream, position: usize, limits: NodeLimits) -> NodeView {
    let node = &stream.nodes()[position];
    let (count, size) = (node.held(), node.listpack().size());
    let share = |used: usize, limit: u64| if limit == 0 { 0.0 } else { used as f64 / limit as f64 };
    NodeView {
        id: node.id(),
        position,
        first_index: stream.first_index(position),
        count,
        size,
        fullness: share(count, limits.entries).max(share(size, limits.bytes)).min(1.0),
        plain: false,
        compressed_size: None,
    }
}

/// The page that has `name` on it, each item with the name after its own.
fn page<'a, T: Clone>(
    named: &'a Named<T>,
    name: &[u8],
    size: usize,
) -> impl Iterator<Item = (&'a Key, &'a T, &'a Key)> {
    let start = named.iter().position(|(other, _)| other[..] == *name).unwrap_or(0) / size * size;
    let nexts = named.iter().chain(named.iter()).skip(start + 1);
    named.iter().skip(start).take(size).zip(nexts).map(|((name, item), (next, _))| (name, item, next))
}

fn pairs(entry: &StreamEntry) -> Vec<Excerpt> {
    let mut pairs = Vec::new();
    for (field, value) in entry.pairs().take(PAIRS_SHOWN) {
        pairs.push(field.excerpt());
        pairs.push(value.excerpt());
    }
    pairs
}

fn passed(stream: &Stream, id: StreamId) -> usize {
    let position = stream.position_of(id);
    let Some(node) = stream.nodes().get(position) else { return 0 };
    stream.first_index(position) + node.entries(End::Head).take_while(|entry| entry.id <= id).count()
}

/// The index of the last entry at or before `id`.
pub fn stream_index(server: &Server, key: &[u8], id: &str) -> Option<usize> {
    let (millis, sequence) = id.split_once('-')?;
    let id = StreamId { millis: millis.parse().ok()?, sequence: sequence.parse().ok()? };
    passed(stream(server, key)?, id).checked_sub(1)
}

/// Up to `count` entries from index `from` on, as they stand with the page of groups that has `group` on it.
pub fn stream_entries(server: &Server, key: &[u8], from: usize, count: usize, group: &[u8]) -> Vec<StreamEntryView> {
    let mut views = Vec::new();
    let Some(stream) = stream(server, key) else { return views };
    let Some(position) = stream.position_at(from) else { return views };
    let entries = stream.nodes().range(position..).flat_map(|node| node.entries(End::Head));
    for entry in entries.skip(from - stream.first_index(position)).take(count) {
        let groups = page(&stream.groups, group, GROUPS_SHOWN);
        let pending = groups.map(|(_, group, _)| group.pending().get(entry.id).is_some()).collect();
        views.push(StreamEntryView { id: entry.id, deleted: entry.is_deleted(), pairs: pairs(&entry), pending });
    }
    views
}

/// The page of groups that has `group` on it, each with the page that has `consumer`, each with `most` pending entries.
pub fn groups(server: &Server, key: &[u8], group: &[u8], consumer: &[u8], most: usize) -> Vec<GroupView> {
    let Some(stream) = stream(server, key) else { return Vec::new() };
    let view = |(name, group, next): (&Key, &Group, &Key)| {
        let pending = |pending: &Pending| PendingView {
            id: pending.id(),
            pairs: stream.get(pending.id()).map_or(Vec::new(), |entry| pairs(&entry)),
            delivered_at: Time::from_millis(pending.delivered_at),
            deliveries: pending.deliveries as f64,
        };
        let consumer_view = |(name, consumer, next): (&Key, &Consumer, &Key)| ConsumerView {
            name: name.clone(),
            next: next.clone(),
            pending_count: consumer.pending().len(),
            pending: consumer.pending().iter().take(most).map(pending).collect(),
        };
        GroupView {
            name: name.clone(),
            next: next.clone(),
            cursor: group.cursor,
            passed: passed(stream, group.cursor),
            lag: stream.lag(group).map(|lag| lag as f64),
            pending_count: group.pending().len(),
            consumer_count: group.consumers.iter().len(),
            consumers: page(&group.consumers, consumer, CONSUMERS_SHOWN).map(consumer_view).collect(),
        }
    };
    page(&stream.groups, group, GROUPS_SHOWN).map(view).collect()
}

/// The bytes of the node that holds the entry at `index`: the page with `item` on it, or else with the entry's first.
/// Each text shows up to `text_bytes`, and that item's own starts after `skipped`.
pub fn stream_bytes(
    server: &Server,
    key: &[u8],
    index: usize,
    item: Option<usize>,
    page: usize,
    text_bytes: usize,
    skipped: usize,
) -> Option<StreamBytes> {
    let stream = stream(server, key)?;
    let position = stream.position_at(index)?;
    let (node, first_index) = (&stream.nodes()[position], stream.first_index(position));
    let mut roles = Vec::new();
    node.each_role(&mut |role, entry| roles.push((role, entry.map(|entry| first_index + entry))));

    let (count, page) = (roles.len(), page.clamp(1, roles.len()));
    let first = roles.iter().position(|&(_, entry)| entry == Some(index))?;
    let chosen = item.unwrap_or(first).min(count - 1);
    // Pages begin with the entry where they can, but the first entry comes with the header that it depends on.
    let origin = if index == first_index || chosen < first || page == count { 0 } else { first };
    let start = chosen - (chosen - origin) % page;
    let items = start..count.min(start + page);
    let roles = roles[items.clone()].to_vec();
    let window = ByteWindow { entries: items, text_bytes, scrolled: (chosen, skipped) };
    Some(StreamBytes { parts: listpack_parts(node.listpack(), &window), count, chosen, roles })
}
