//! Windows on a hash, a set or a sorted set.

use serde::Serialize;

use super::bytes::{BytePart, ByteWindow, intset_parts, listpack_parts};
use crate::server::Server;
use crate::store::End;
use crate::store::collection::{Collection, Storage};
use crate::text::Excerpt;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MemberView {
    pub name: Excerpt,
    /// A field's value, or a score as Redis prints it.
    pub value: Option<Excerpt>,
}

fn collection<'a>(server: &'a Server, key: &[u8]) -> Option<&'a Collection> {
    server.keyspace.get(key)?.value.as_collection()
}

/// Up to `count` members from index `from` on. A sorted set's are in the order of their scores.
pub fn members(server: &Server, key: &[u8], from: usize, count: usize) -> Vec<MemberView> {
    let Some(collection) = collection(server, key) else { return Vec::new() };
    let window = from.min(collection.len())..from.saturating_add(count).min(collection.len());
    let members = collection.range(window, End::Head);
    members.map(|member| MemberView { name: member.name.excerpt(), value: member.value.excerpt() }).collect()
}

pub fn member_index(server: &Server, key: &[u8], name: &[u8]) -> Option<usize> {
    collection(server, key)?.index_of(name)
}

/// The bytes around one entry of a small collection: the page that it is on, with so many entries to each page.
/// A member with a value or a score takes two entries. Each text shows up to `text_bytes`, and that entry's own starts
/// after `skipped`.
pub fn member_bytes(
    server: &Server,
    key: &[u8],
    place: usize,
    page: usize,
    text_bytes: usize,
    skipped: usize,
) -> Option<Vec<BytePart>> {
    let start = place - place % page.max(1);
    let entries = start..start.saturating_add(page.max(1));
    match collection(server, key)?.storage() {
        Storage::Intset(set) => Some(intset_parts(set, entries)),
        Storage::Listpack(packed) => {
            Some(listpack_parts(&packed.listpack, &ByteWindow { entries, text_bytes, scrolled: (place, skipped) }))
        }
        Storage::Table(_) => None,
    }
}
