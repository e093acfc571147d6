//! Hashes, sets and sorted sets. Each is a collection of members with unique names, and differs only in what a member
//! has beside its name: a value, nothing, or a score.

mod conversion;
mod intset;
mod packed;
mod table;
mod tree;

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use conversion::{Conversion, ConversionCause, ListpackLimits, Thresholds};
pub use intset::Intset;
pub use packed::Packed;
use table::Table;
pub use tree::{Item, Tree};

use super::{End, Entry, Listpack};
use crate::double;
use crate::text::{Excerpt, parse_integer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Family {
    Hash,
    Set,
    SortedSet,
}

impl Family {
    /// In a listpack.
    pub fn entries_per_member(self) -> usize {
        if self == Self::Set { 1 } else { 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CollectionEncoding {
    Intset,
    Listpack,
    Hashtable,
    Skiplist,
}

/// A hash's fields count as members too.
#[derive(Clone, Copy, Debug)]
pub struct Member<'a> {
    pub name: Entry<'a>,
    pub value: Attribute<'a>,
}

#[derive(Clone, Copy, Debug)]
pub enum Attribute<'a> {
    None,
    Text(Entry<'a>),
    Score(f64),
}

impl Member<'_> {
    /// In the order of a sorted set.
    pub fn is_after(&self, score: f64, name: &[u8]) -> bool {
        let own = self.value.score();
        own > score || own == score && self.name.with_bytes(|own| own > name)
    }
}

impl Attribute<'_> {
    /// Where a set stands in for a sorted set, its members score 1.
    pub fn score(self) -> f64 {
        if let Self::Score(score) = self { score } else { 1.0 }
    }

    pub fn text(self) -> Option<Vec<u8>> {
        match self {
            Self::None => None,
            Self::Text(text) => Some(text.to_vec()),
            Self::Score(score) => Some(double::format(score).into()),
        }
    }

    pub fn excerpt(self) -> Option<Excerpt> {
        if let Self::Text(text) = self { Some(text.excerpt()) } else { self.text().map(|text| Excerpt::of(&text)) }
    }
}

/// The index that a member has after a write, and the one that it had if it is not new.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub index: usize,
    pub old_index: Option<usize>,
}

/// Its members have indexes. In a sorted set those are their ranks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Collection {
    storage: Storage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Storage {
    Intset(Intset),
    Listpack(Packed),
    Table(Table),
}

impl Collection {
    pub fn intset() -> Self {
        Self { storage: Storage::Intset(Intset::default()) }
    }

    pub fn listpack(family: Family) -> Self {
        Self { storage: Storage::Listpack(Packed { family, listpack: Listpack::default() }) }
    }

    pub fn table(family: Family) -> Self {
        Self { storage: Storage::Table(Table::new(family)) }
    }

    /// Takes bytes from outside, if they are sound.
    pub fn parse_intset(bytes: Vec<u8>) -> Option<Self> {
        Intset::parse(bytes).map(|set| Self { storage: Storage::Intset(set) })
    }

    /// Takes a listpack from outside, if its members are whole, unique, and in order where they have one.
    pub fn parse_listpack(family: Family, listpack: Listpack) -> Option<Self> {
        let is_whole = listpack.count().is_multiple_of(family.entries_per_member());
        let collection = is_whole.then_some(Self { storage: Storage::Listpack(Packed { family, listpack }) })?;
        let (mut names, mut previous) = (FxHashSet::default(), None::<(f64, Vec<u8>)>);
        for member in collection.members() {
            let (score, name) = (member.value.score(), member.name.to_vec());
            let rises = previous.is_none_or(|(score, name)| member.is_after(score, &name));
            (names.insert(name.clone()) && !score.is_nan() && (rises || family != Family::SortedSet)).then_some(())?;
            previous = Some((score, name));
        }
        Some(collection)
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn family(&self) -> Family {
        match &self.storage {
            Storage::Intset(_) => Family::Set,
            Storage::Listpack(packed) => packed.family,
            Storage::Table(table) => table.family,
        }
    }

    pub fn encoding(&self) -> CollectionEncoding {
        match self.storage {
            Storage::Intset(_) => CollectionEncoding::Intset,
            Storage::Listpack(_) => CollectionEncoding::Listpack,
            Storage::Table(_) if self.family() == Family::SortedSet => CollectionEncoding::Skiplist,
            Storage::Table(_) => CollectionEncoding::Hashtable,
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.storage, Storage::Table(_))
    }

    pub fn len(&self) -> usize {
        match &self.storage {
            Storage::Intset(set) => set.count(),
            Storage::Listpack(packed) => packed.count(),
            Storage::Table(table) => table.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Those of an intset or a listpack.
    pub fn bytes(&self) -> Option<&[u8]> {
        match &self.storage {
            Storage::Intset(set) => Some(set.bytes()),
            Storage::Listpack(packed) => Some(packed.listpack.bytes()),
            Storage::Table(_) => None,
        }
    }

    /// Exact, unless it is a table.
    pub fn memory_usage(&self) -> usize {
        if let Storage::Table(table) = &self.storage {
            table.memory_usage()
        } else {
            self.bytes().map_or(0, <[u8]>::len)
        }
    }

    /// What finding a member takes, counted in lookups in a large table. A listpack is walked, and an edit moves its bytes.
    pub fn lookups_to_find(&self) -> u64 {
        let walked = if let Storage::Listpack(packed) = &self.storage { packed.listpack.count() } else { 0 };
        (1 + walked / 64 + self.bytes().map_or(0, <[u8]>::len) / 4096) as u64
    }

    /// The same for writing or removing one. A sorted set must find its name, and then its place.
    pub fn lookups_to_edit(&self) -> u64 {
        self.lookups_to_find() * if self.family() == Family::SortedSet { 2 } else { 1 }
    }

    pub fn get(&self, name: &[u8]) -> Option<Attribute<'_>> {
        match &self.storage {
            Storage::Intset(_) => self.index_of(name).map(|_| Attribute::None),
            Storage::Listpack(packed) => packed.find(name).map(|(_, value)| value),
            Storage::Table(table) => table.get(name),
        }
    }

    pub fn index_of(&self, name: &[u8]) -> Option<usize> {
        match &self.storage {
            Storage::Intset(set) => set.search(parse_integer(name)?).ok(),
            Storage::Listpack(packed) => packed.find(name).map(|(index, _)| index),
            Storage::Table(table) => table.index_of(name),
        }
    }

    pub fn members(&self) -> Box<dyn Iterator<Item = Member<'_>> + '_> {
        self.range(0..self.len(), End::Head)
    }

    /// The members of a range that exists, starting at one of its ends.
    pub fn range(&self, range: Range<usize>, from: End) -> Box<dyn Iterator<Item = Member<'_>> + '_> {
        let (start, count) = (range.start, range.len());
        let indexes = (0..count).map(move |distance| start + from.index(distance, count));
        match &self.storage {
            Storage::Listpack(packed) => {
                let gap = if from == End::Head { range.start } else { range.end };
                Box::new(packed.members_from(gap, from.opposite()).take(count))
            }
            Storage::Intset(_) | Storage::Table(_) => Box::new(indexes.map(self.reader())),
        }
    }

    /// Gives the member at each index that it is asked for.
    pub fn reader<'a>(&'a self) -> Box<dyn FnMut(usize) -> Member<'a> + 'a> {
        match &self.storage {
            Storage::Intset(set) => {
                Box::new(|index| Member { name: Entry::Integer(set.at(index)), value: Attribute::None })
            }
            Storage::Listpack(_) => {
                let members: Vec<_> = self.members().collect();
                Box::new(move |index| members[index])
            }
            Storage::Table(table) => Box::new(table.reader()),
        }
    }

    /// Starts `distance` members from one end, goes on while they pass the test, and tells the distance that it came to.
    /// A table is searched, not walked, so all that pass must come first.
    pub fn seek(&self, from: End, distance: usize, passes: &dyn Fn(Member) -> bool) -> usize {
        match (&self.storage, from) {
            (Storage::Table(table), End::Head) => distance.max(table.count_before(passes)),
            (Storage::Table(table), End::Tail) => distance.max(table.len() - table.count_before(&|at| !passes(at))),
            _ => distance + self.range(0..self.len(), from).skip(distance).take_while(|&at| passes(at)).count(),
        }
    }

    /// One step of a scan, and the next cursor. Only a table takes more than one.
    pub fn scan(&self, cursor: u64, count: usize) -> (Vec<Member<'_>>, u64) {
        if let Storage::Table(table) = &self.storage {
            table.scan(cursor, count)
        } else {
            (self.members().collect(), 0)
        }
    }

    /// Adds a member, or replaces the one of that name.
    pub fn put(&mut self, name: &[u8], value: Attribute, thresholds: &Thresholds) -> (Option<Conversion>, Placed) {
        (self.make_room(name, value, thresholds), self.place(name, value))
    }

    /// Tells the index that it had.
    pub fn remove(&mut self, name: &[u8]) -> Option<usize> {
        if let Storage::Table(table) = &mut self.storage {
            return table.remove(name);
        }
        self.index_of(name).inspect(|&index| self.remove_range(index..index + 1))
    }

    pub fn remove_range(&mut self, range: Range<usize>) {
        match &mut self.storage {
            Storage::Intset(set) => set.remove(range),
            Storage::Listpack(packed) => packed.remove_range(range),
            Storage::Table(table) => table.remove_range(range),
        }
    }

    /// The encoding must be able to take it.
    fn place(&mut self, name: &[u8], value: Attribute) -> Placed {
        match &mut self.storage {
            Storage::Intset(set) => {
                let integer = parse_integer(name).expect("text converts an intset");
                let found = set.search(integer).inspect_err(|&index| set.insert(index, integer));
                Placed { index: found.unwrap_or_else(|index| index), old_index: found.ok() }
            }
            Storage::Listpack(packed) => packed.put(name, value),
            Storage::Table(table) => table.put(name, value),
        }
    }
}
