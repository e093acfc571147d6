//! A database's keys in the order in which a page shows them, with those of one pattern and type in a group.
//!
//! It is built at the first look, and kept up from then on. So a frame costs the same however many keys there are, and a
//! server that nobody looks at pays nothing.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Kind;
use crate::store::collection::Item;
use crate::store::{Sorted, Tree};
use crate::text::{Key, key_pattern};

/// In the order in which they are shown.
const KINDS: [Kind; 6] = [Kind::List, Kind::Stream, Kind::Zset, Kind::Hash, Kind::Set, Kind::String];
const QUEUE_KINDS: u64 = 2;

#[derive(Clone, Debug, Default)]
pub struct KeyIndex {
    /// The keys that are in no group. Lists and streams come first.
    pub loose: SortedKeys,
    /// A group stays when it empties, since keys such as locks come and go.
    groups: IndexMap<(u64, Key), KeyGroup, FxBuildHasher>,
    /// The latest loose keys to be deleted. They still count towards a group.
    deleted: VecDeque<Item>,
}

#[derive(Clone, Debug)]
pub struct KeyGroup {
    pub pattern: Key,
    pub kind: Kind,
    pub members: SortedKeys,
    /// The member that was written last. It is a deleted one only when there are no others.
    pub latest: Key,
    /// Another stands in for it: it has been deleted, or was written before the index was built.
    pub is_latest_guessed: bool,
}

impl KeyIndex {
    /// So many names make a group. A tutorial has fewer, and queues stay apart until there are more than a page shows.
    const GROUP_SIZE: usize = 8;
    const QUEUE_GROUP_SIZE: usize = 13;
    const MAX_GROUPS: usize = 1000;
    const DELETED_KEPT: usize = 64;

    pub(super) fn of<'a>(keys: impl Iterator<Item = (&'a Key, Kind)>) -> Self {
        let mut index = Self::default();
        keys.for_each(|(key, kind)| index.insert(key, kind));
        index.groups.values_mut().for_each(|group| group.is_latest_guessed = true);
        index
    }

    pub fn groups(&self) -> impl Iterator<Item = &KeyGroup> {
        self.groups.values()
    }

    pub fn group(&self, pattern: &[u8], kind: Kind) -> Option<&KeyGroup> {
        self.groups.get(&(order_of(kind), Key::from(pattern)))
    }

    /// A key that has gone has no `kind`. It was in a group of its pattern, unless it is known to have been loose.
    pub fn group_of(&self, key: &[u8], kind: Option<Kind>) -> Option<&KeyGroup> {
        let pattern = key_pattern(key);
        match kind {
            Some(kind) => self.group(&pattern, kind),
            None if self.deleted.iter().any(|item| item.value() == key) => None,
            None => KINDS.into_iter().find_map(|kind| self.group(&pattern, kind)),
        }
    }

    /// How many of the loose keys are lists or streams.
    pub fn queue_count(&self) -> usize {
        self.loose.tree.partition_point(&|item| item.order < QUEUE_KINDS)
    }

    pub(super) fn insert(&mut self, key: &Key, kind: Kind) {
        let item = item_of(key, kind);
        if let Some(group) = self.groups.get_mut(&group_id(&item)) {
            (group.latest, group.is_latest_guessed) = (key.clone(), false);
            return group.members.insert(item);
        }
        self.deleted.retain(|deleted| deleted.value() != &key[..]);
        self.loose.insert(item.clone());
        let alike = self.loose.ranks_like(&item);
        let names = alike.len() + self.deleted.iter().filter(|deleted| compare_groups(deleted, &item).is_eq()).count();
        let least = if item.order < QUEUE_KINDS { Self::QUEUE_GROUP_SIZE } else { Self::GROUP_SIZE };
        if names >= least && self.make_room() {
            let mut members = SortedKeys::default();
            alike.clone().for_each(|_| members.insert(self.loose.tree.remove_at(alike.start)));
            self.deleted.retain(|deleted| compare_groups(deleted, &item).is_ne());
            let group =
                KeyGroup { pattern: item.name().into(), kind, members, latest: key.clone(), is_latest_guessed: false };
            self.groups.insert(group_id(&item), group);
        }
    }

    pub(super) fn remove(&mut self, key: &Key, kind: Kind) {
        let item = item_of(key, kind);
        let Some(KeyGroup { members, latest, is_latest_guessed, .. }) = self.groups.get_mut(&group_id(&item)) else {
            self.loose.remove(&item);
            self.deleted.truncate(Self::DELETED_KEPT - 1);
            return self.deleted.push_front(item);
        };
        members.remove(&item);
        if latest == key
            && let Some(last) = members.range(members.count().saturating_sub(1)..members.count()).next()
        {
            (*latest, *is_latest_guessed) = (last.into(), true);
        }
    }

    pub(super) fn note_write(&mut self, key: &Key, kind: Kind) {
        if let Some(group) = self.groups.get_mut(&(order_of(kind), key_pattern(key)[..].into())) {
            (group.latest, group.is_latest_guessed) = (key.clone(), false);
        }
    }

    /// Tells whether there is room for another group.
    fn make_room(&mut self) -> bool {
        if self.groups.len() == Self::MAX_GROUPS {
            self.groups.retain(|_, group| group.members.count() > 0);
        }
        self.groups.len() < Self::MAX_GROUPS
    }
}

/// By type, then by pattern. Within a pattern, shorter names come first, so that `job:9` is before `job:10`.
#[derive(Clone, Debug, Default)]
pub struct SortedKeys {
    tree: Tree<Item>,
}

impl SortedKeys {
    pub fn count(&self) -> usize {
        self.tree.count()
    }

    pub fn range(&self, ranks: Range<usize>) -> impl Iterator<Item = &[u8]> {
        self.tree.items_from(ranks.start).take(ranks.len()).map(Item::value)
    }

    fn insert(&mut self, item: Item) {
        self.tree.insert_at(self.rank_of(&item), item);
    }

    fn remove(&mut self, item: &Item) {
        self.tree.remove_at(self.rank_of(item));
    }

    fn rank_of(&self, item: &Item) -> usize {
        let by_name = |other: &Item| (other.value().len(), other.value()).cmp(&(item.value().len(), item.value()));
        self.tree.partition_point(&|other| compare_groups(other, item).then_with(|| by_name(other)).is_lt())
    }

    /// Those of the item's type and pattern.
    fn ranks_like(&self, item: &Item) -> Range<usize> {
        let rank_after =
            |passed: fn(Ordering) -> bool| self.tree.partition_point(&|other| passed(compare_groups(other, item)));
        rank_after(Ordering::is_lt)..rank_after(Ordering::is_le)
    }
}

/// Its order is the type's, its name the pattern, and its value the key.
fn item_of(key: &[u8], kind: Kind) -> Item {
    Item::new(order_of(kind), &key_pattern(key), key)
}

fn order_of(kind: Kind) -> u64 {
    KINDS.iter().take_while(|&&other| other != kind).count() as u64
}

fn group_id(item: &Item) -> (u64, Key) {
    (item.order, item.name().into())
}

fn compare_groups(one: &Item, other: &Item) -> Ordering {
    (one.order, one.name()).cmp(&(other.order, other.name()))
}
