//! A large collection. Redis's hash tables and skip lists depend on chance, so only their costs are imitated.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Attribute, Family, Item, Member, Placed};
use crate::store::allocation::{size_class, string_allocation, string_size};
use crate::store::{Entry, Sorted, Tree, dump};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub(super) family: Family,
    /// A member's place here depends on its name alone, so a hash can serve as the cursor of a scan.
    by_hash: Tree<Item>,
    /// Only a sorted set has it.
    by_score: Option<Tree<Item>>,
    /// How many Redis's table would have.
    buckets: usize,
    /// What Redis would allocate for the members.
    member_bytes: usize,
}

/// The same on every platform, and for ever: saved sessions rely on what SPOP draws. It fits a JavaScript number.
fn hash(name: &[u8]) -> u64 {
    dump::checksum(name) >> 32
}

/// Sorts as the scores do, with both zeros alike.
fn score_order(score: f64) -> u64 {
    let bits = (score + 0.0).to_bits();
    if score < 0.0 { !bits } else { bits | 1 << 63 }
}

#[inline]
pub(super) fn member(family: Family, item: &Item) -> Member<'_> {
    let value = match family {
        Family::Hash => Attribute::Text(Entry::String(item.value())),
        Family::Set => Attribute::None,
        Family::SortedSet => Attribute::Score(score_of(item)),
    };
    Member { name: Entry::String(item.name()), value }
}

#[inline]
fn score_of(item: &Item) -> f64 {
    f64::from_le_bytes(item.value().try_into().expect("it is a score"))
}

impl Table {
    const MIN_BUCKETS: usize = 4;

    pub fn new(family: Family) -> Self {
        let by_score = (family == Family::SortedSet).then(Tree::default);
        Self { family, by_hash: Tree::default(), by_score, buckets: Self::MIN_BUCKETS, member_bytes: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.by_hash.count()
    }

    pub fn get(&self, name: &[u8]) -> Option<Attribute<'_>> {
        self.by_hash.find(hash(name), name).1.map(|item| member(self.family, item).value)
    }

    pub fn index_of(&self, name: &[u8]) -> Option<usize> {
        let (rank, item) = self.by_hash.find(hash(name), name);
        item.map(|item| self.by_score.as_ref().map_or(rank, |tree| tree.find(score_order(score_of(item)), name).0))
    }

    /// How many members come before the first that `is_before` is false of.
    pub fn count_before(&self, is_before: &dyn Fn(Member) -> bool) -> usize {
        self.in_order().partition_point(&|item| is_before(member(self.family, item)))
    }

    /// How many members of a sorted set have a lower score. It reads no member, so it is faster than the above.
    pub fn count_below(&self, score: f64, or_equal: bool) -> usize {
        self.in_order().find(score_order(score) + u64::from(or_equal), b"").0
    }

    /// At least `count` members from `cursor` on, if there are so many, and the next cursor.
    pub fn scan(&self, cursor: u64, count: usize) -> (Vec<Member<'_>>, u64) {
        let (mut members, mut previous) = (Vec::with_capacity(count.min(self.len())), None);
        for item in self.by_hash.items_from(self.by_hash.find(cursor, b"").0) {
            // A cursor cannot point between two members with one hash.
            if members.len() >= count && previous != Some(item.order) {
                return (members, item.order);
            }
            members.push(member(self.family, item));
            previous = Some(item.order);
        }
        (members, 0)
    }

    pub fn put(&mut self, name: &[u8], value: Attribute) -> Placed {
        let order = hash(name);
        let item = match value {
            Attribute::None => Item::new(order, name, &[]),
            Attribute::Text(text) => text.with_bytes(|text| Item::new(order, name, text)),
            Attribute::Score(score) => Item::new(order, name, &score.to_le_bytes()),
        };
        let scored = self.by_score.is_some().then(|| item.reordered(score_order(value.score())));
        self.member_bytes += self.bytes_of(&item);
        let (rank, old) = self.by_hash.put(name, item);
        let old_index = old.map(|old| self.forget(&old).unwrap_or(rank));
        let index = self.by_score.as_mut().zip(scored).map_or(rank, |(tree, scored)| tree.put(name, scored).0);
        self.buckets = self.buckets.max(self.len().next_power_of_two());
        Placed { index, old_index }
    }

    /// Tells the index that it had.
    pub fn remove(&mut self, name: &[u8]) -> Option<usize> {
        let (rank, old) = self.by_hash.remove(hash(name), name);
        self.shrink_buckets();
        old.map(|old| self.forget(&old).unwrap_or(rank))
    }

    pub fn remove_range(&mut self, range: Range<usize>) {
        if range.len() == self.len() {
            *self = Self::new(self.family);
            return;
        }
        for index in range.rev() {
            let item = self.by_score.as_mut().unwrap_or(&mut self.by_hash).remove_at(index);
            if self.by_score.is_some() {
                self.by_hash.remove(hash(item.name()), item.name());
            }
            self.member_bytes -= self.bytes_of(&item);
            self.shrink_buckets();
        }
    }

    /// An estimate. For a while after a table has doubled, Redis also keeps the old buckets, so half of those count.
    pub fn memory_usage(&self) -> usize {
        const DICTIONARY: usize = 56;
        const SKIP_LIST: usize = 696;
        let may_have_doubled = self.buckets > Self::MIN_BUCKETS && self.len() < self.buckets / 8 * 7;
        let old_buckets = if may_have_doubled && self.len() > self.buckets / 2 { self.buckets / 4 } else { 0 };
        let skip_list = if self.family == Family::SortedSet { SKIP_LIST } else { 0 };
        DICTIONARY + skip_list + 8 * (self.buckets + old_buckets) + self.member_bytes
    }

    /// About how much of its memory `other` does not share.
    pub fn unshared_bytes(&self, other: &Self) -> usize {
        self.by_hash.unshared_len(&other.by_hash) * (self.memory_usage() / self.len().max(1))
    }

    pub(super) fn in_order(&self) -> &Tree<Item> {
        self.by_score.as_ref().unwrap_or(&self.by_hash)
    }

    /// For an item that has left `by_hash`. Tells the rank that it had in a sorted set.
    fn forget(&mut self, item: &Item) -> Option<usize> {
        self.member_bytes -= self.bytes_of(item);
        Some(self.by_score.as_mut()?.remove(score_order(score_of(item)), item.name()).0)
    }

    fn shrink_buckets(&mut self) {
        if self.len() * 8 <= self.buckets {
            self.buckets = self.len().next_power_of_two().max(Self::MIN_BUCKETS);
        }
    }

    fn bytes_of(&self, item: &Item) -> usize {
        const DICTIONARY_ENTRY: usize = 24;
        let (name, value) = (item.name().len(), item.value().len());
        DICTIONARY_ENTRY
            + match self.family {
                Family::Set => string_allocation(name),
                // A short value shares the allocation of its field.
                Family::Hash if string_size(name) + value + 4 <= 128 => string_size(name) + value + 4,
                Family::Hash => 8 + string_size(name) + string_allocation(value),
                // A node has one level, and on average a third of another.
                Family::SortedSet => size_class(32 + string_size(name)) + 5,
            }
    }
}
