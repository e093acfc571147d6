//! All the keys, a page at a time. Only a search reads more of them than it gives.

use std::ops::Range;

use serde::Serialize;

use super::keys::{KeyView, key_id, key_in, read_key_id};
use crate::commands::glob;
use crate::server::{DatabaseId, KeyGroup, Kind, Server, SortedKeys};
use crate::text::{Charset, Key, escape};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeysView {
    /// How many rows there are to page through. A group is one row.
    pub total: usize,
    pub keys: Vec<KeyRow>,
}

/// A key, or a whole group with its last written member.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeyRow {
    pub view: KeyView,
    pub group: Option<KeyGroupView>,
}

/// Many keys of one pattern and type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeyGroupView {
    /// Its type, a tab, which no key's id holds, and then its `name`.
    pub id: String,
    /// Its pattern, written as a [`key_id`].
    pub name: String,
    pub pattern: Key,
    pub kind: Kind,
    pub count: usize,
    /// The id of the member that was written last.
    pub latest: String,
    /// That is not known, so `latest` is any member.
    pub is_latest_guessed: bool,
}

impl KeyGroupView {
    fn of(database: DatabaseId, KeyGroup { pattern, kind, members, latest, is_latest_guessed }: &KeyGroup) -> Self {
        let id_of = |name| key_id(database, &escape(name, Charset::Utf8));
        Self {
            id: format!("{}\t{}", kind.name(), id_of(pattern)),
            name: id_of(pattern),
            pattern: pattern.clone(),
            kind: *kind,
            count: members.count(),
            latest: id_of(latest),
            is_latest_guessed: *is_latest_guessed,
        }
    }
}

/// The most wanted come first: the keys that only their waiters bring into sight, then lists and streams, then groups,
/// then the rest.
pub fn keys(server: &Server, from: usize, count: usize) -> KeysView {
    let mut page = Page::new(server, from, count);
    let indexes = || server.databases().map(|(database, keyspace, _)| (database, keyspace.index()));
    for (database, keyspace, waiters) in server.databases() {
        let is_loose = |key: &Key| keyspace.contains(key) && keyspace.group_of(key).is_none();
        let mut awaited: Vec<_> = waiters.keys().filter(|key| !is_loose(key)).collect();
        awaited.sort_unstable();
        awaited.into_iter().for_each(|key| page.add(database, key, None));
    }
    for (database, index) in indexes() {
        page.add_range(database, &index.loose, 0..index.queue_count());
    }
    for (database, index) in indexes() {
        let groups = index.groups().filter(|group| group.members.count() > 0);
        groups.for_each(|group| page.add(database, &group.latest, Some(group)));
    }
    for (database, index) in indexes() {
        page.add_range(database, &index.loose, index.queue_count()..index.loose.count());
    }
    page.view
}

/// The keys whose names contain `text`, or a match for it as a pattern. A key of that very name comes first.
pub fn find_keys(server: &Server, text: &[u8], from: usize, count: usize) -> KeysView {
    let (mut page, mut budget) = (Page::new(server, from, count), glob::Budget::default());
    let pattern = text.contains(&b'*').then(|| [b"*", text, b"*"].concat());
    let mut is_found = |name: &[u8]| {
        (0..name.len()).any(|at| name.get(at) == text.first() && name[at..].starts_with(text))
            || pattern.as_ref().is_some_and(|pattern| glob::matches(pattern, name, &mut budget))
    };
    for (database, keyspace, waiters) in server.databases() {
        if keyspace.contains(text) {
            page.add(database, text, None);
        }
        let awaited = waiters.keys().filter(|key| !keyspace.contains(key));
        let others = keyspace.iter().map(|(key, _)| key).filter(|key| key[..] != *text);
        awaited.chain(others).filter(|key| is_found(key)).for_each(|key| page.add(database, key, None));
    }
    page.view
}

/// `group` is a [`KeyGroupView::id`].
pub fn group_members(server: &Server, group: &str, from: usize, count: usize) -> KeysView {
    let mut page = Page::new(server, from, count);
    if let Some((database, KeyGroup { members, .. })) = find_group(server, group) {
        page.add_range(database, members, 0..members.count());
    }
    page.view
}

pub fn key_group(server: &Server, id: &str) -> Option<KeyGroupView> {
    find_group(server, id).map(|(database, group)| KeyGroupView::of(database, group))
}

/// The group that stands for a key. While clients wait on the key, none does.
pub fn group_of_key(server: &Server, key: &[u8]) -> Option<KeyGroupView> {
    let group = server.keyspace.group_of(key).filter(|_| server.waiters.at(key).len() == 0)?;
    Some(KeyGroupView::of(server.database_in_use(), group))
}

fn find_group<'a>(server: &'a Server, id: &str) -> Option<(DatabaseId, &'a KeyGroup)> {
    let (kind, name) = id.split_once('\t')?;
    let (database, pattern) = read_key_id(name);
    let mut groups = server.database(database)?.0.index().groups();
    Some((database, groups.find(|group| group.kind.name() == kind && group.pattern[..] == pattern)?))
}

/// Counts every row that it is given, and keeps those that fall on it.
struct Page<'a> {
    server: &'a Server,
    rows: Range<usize>,
    view: KeysView,
}

impl<'a> Page<'a> {
    fn new(server: &'a Server, from: usize, count: usize) -> Self {
        Self { server, rows: from..from.saturating_add(count), view: KeysView::default() }
    }

    fn add(&mut self, database: DatabaseId, key: &[u8], group: Option<&KeyGroup>) {
        if self.rows.contains(&self.view.total) {
            let group = group.map(|group| KeyGroupView::of(database, group));
            self.view.keys.push(KeyRow { view: key_in(self.server, database, &key.into()), group });
        }
        self.view.total += 1;
    }

    fn add_range(&mut self, database: DatabaseId, keys: &SortedKeys, ranks: Range<usize>) {
        let before = self.view.total;
        let [first, end] = [self.rows.start, self.rows.end].map(|row| row.saturating_sub(before).min(ranks.len()));
        self.view.total += first;
        keys.range(ranks.start + first..ranks.start + end).for_each(|key| self.add(database, key, None));
        self.view.total = before + ranks.len();
    }
}
