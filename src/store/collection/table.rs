//! A large collection. Redis's hash tables and skip lists depend on chance, so only their costs are imitated.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tree::{Item, Tree};
use super::{Attribute, Family, Member, Placed};
use crate::store::allocation::{size_class, string_allocation, string_size};
use crate::store::{Entry, dump};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub(super) family: Family,
    /// A member's place here depends on its name alone, so a hash can serve as the cursor of a scan.
    by_hash: Tree,
    /// Only a sorted set fills it.
    by_score: Tree,
    len: usize,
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

impl Table {
    const MIN_BUCKETS: usize = 4;

    pub fn new(family: Family) -> Self {
        let (by_hash, by_score) = Default::default();
        Self { family, by_hash, by_score, len: 0, buckets: Self::MIN_BUCKETS, member_bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, name: &[u8]) -> Option<Attribute<'_>> {
        self.by_hash.find(hash(name), name).1.map(|item| self.attribute(item))
    }

    pub fn index_of(&self, name: &[u8]) -> Option<usize> {
        let (rank, item) = self.by_hash.find(hash(name), name);
        Some(self.rank_by_score(item?).unwrap_or(rank))
    }

    /// Gives the member at each index that it is asked for.
    pub fn reader<'a>(&'a self) -> impl FnMut(usize) -> Member<'a> {
        let mut read = self.in_order().reader();
        move |index| self.member(read(index))
    }

    /// How many members come before the first that `is_before` is false of.
    pub fn count_before(&self, is_before: &dyn Fn(Member) -> bool) -> usize {
        self.in_order().search(|item| is_before(self.member(item))).0
    }

    /// At least `count` members from `cursor` on, if there are so many, and the next cursor.
    pub fn scan(&self, cursor: u64, count: usize) -> (Vec<Member<'_>>, u64) {
        let (start, _) = self.by_hash.search(|item| item.order < cursor);
        let (mut members, mut previous) = (Vec::new(), None);
        for item in (start..self.len).map(self.by_hash.reader()) {
            // A cursor cannot point between two members with one hash.
            if members.len() >= count && previous != Some(item.order) {
                return (members, item.order);
            }
            members.push(self.member(item));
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
        let (rank, old) = self.by_hash.find(order, name);
        let old_index = old.is_some().then(|| self.remove_by_hash(rank));
        let mut index = rank;
        if let Attribute::Score(score) = value {
            index = self.by_score.find(score_order(score), name).0;
            self.by_score.insert(index, item.reordered(score_order(score)));
        }
        self.member_bytes += self.bytes_of(&item);
        self.by_hash.insert(rank, item);
        self.len += 1;
        self.buckets = self.buckets.max(self.len.next_power_of_two());
        Placed { index, old_index }
    }

    /// Tells the index that it had.
    pub fn remove(&mut self, name: &[u8]) -> Option<usize> {
        let (rank, item) = self.by_hash.find(hash(name), name);
        let index = item.is_some().then(|| self.remove_by_hash(rank));
        if self.len * 8 <= self.buckets {
            self.buckets = self.len.next_power_of_two().max(Self::MIN_BUCKETS);
        }
        index
    }

    pub fn remove_range(&mut self, range: Range<usize>) {
        if range.len() == self.len {
            *self = Self::new(self.family);
            return;
        }
        for index in range.rev() {
            let item = self.in_order().reader()(index).clone();
            self.remove(item.name());
        }
    }

    /// An estimate. For a while after a table has doubled, Redis also keeps the old buckets, so half of those count.
    pub fn memory_usage(&self) -> usize {
        const DICTIONARY: usize = 56;
        const SKIP_LIST: usize = 696;
        let may_have_doubled = self.buckets > Self::MIN_BUCKETS && self.len < self.buckets / 8 * 7;
        let old_buckets = if may_have_doubled && self.len > self.buckets / 2 { self.buckets / 4 } else { 0 };
        let skip_list = if self.family == Family::SortedSet { SKIP_LIST } else { 0 };
        DICTIONARY + skip_list + 8 * (self.buckets + old_buckets) + self.member_bytes
    }

    /// About how much of its memory `other` does not share.
    pub fn unshared_bytes(&self, other: &Self) -> usize {
        self.by_hash.unshared_len(&other.by_hash) * (self.memory_usage() / self.len.max(1))
    }

    fn remove_by_hash(&mut self, rank: usize) -> usize {
        let item = self.by_hash.remove(rank);
        self.len -= 1;
        self.member_bytes -= self.bytes_of(&item);
        self.rank_by_score(&item).inspect(|&rank| _ = self.by_score.remove(rank)).unwrap_or(rank)
    }

    fn rank_by_score(&self, item: &Item) -> Option<usize> {
        let Attribute::Score(score) = self.attribute(item) else { return None };
        Some(self.by_score.find(score_order(score), item.name()).0)
    }

    fn in_order(&self) -> &Tree {
        if self.family == Family::SortedSet { &self.by_score } else { &self.by_hash }
    }

    fn member<'a>(&self, item: &'a Item) -> Member<'a> {
        Member { name: Entry::String(item.name()), value: self.attribute(item) }
    }

    fn attribute<'a>(&self, item: &'a Item) -> Attribute<'a> {
        match self.family {
            Family::Hash => Attribute::Text(Entry::String(item.value())),
            Family::Set => Attribute::None,
            Family::SortedSet => Attribute::Score(f64::from_le_bytes(item.value().try_into().expect("it is a score"))),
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
