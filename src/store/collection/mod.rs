//! Hashes, sets and sorted sets. Each is a collection of members with unique names, and differs only in what a member
//! has beside its name: a value, nothing, or a score.

mod conversion;
mod intset;
mod item;
mod members;
mod packed;
mod table;

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use conversion::{Conversion, ConversionCause, ListpackLimits, Thresholds};
pub use intset::Intset;
pub use item::Item;
pub use members::Members;
pub use packed::Packed;
pub use table::Table;

use super::{Entry, Listpack};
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

/// The order of a sorted set. Names are read only to break a tie.
#[inline]
fn sorts_after(score: f64, other_score: f64, has_later_name: impl FnOnce() -> bool) -> bool {
    score > other_score || score == other_score && has_later_name()
}

impl Attribute<'_> {
    /// Where a set stands in for a sorted set, its members score 1.
    pub fn score(self) -> f64 {
        if let Self::Score(score) = self { score } else { 1.0 }
    }

    /// Lends it as a reply has it, unless there is none.
    #[inline]
    pub fn with_text<T>(self, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let formatted;
        let text = match self {
            Self::None => return None,
            Self::Text(text) => text,
            Self::Score(score) => match double::as_integer(score).filter(|&integer| integer != 0) {
                Some(integer) => Entry::Integer(integer),
                None => {
                    formatted = double::format(score);
                    Entry::String(formatted.as_bytes())
                }
            },
        };
        Some(text.with_bytes(read))
    }

    pub fn excerpt(self) -> Option<Excerpt> {
        self.with_text(Excerpt::of)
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
            let rises =
                previous.is_none_or(|(last_score, last_name)| sorts_after(score, last_score, || name > last_name));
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
            Storage::Listpack(packed) => packed.get(name),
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

    /// One step of a scan, and the next cursor. Only a table takes more than one, and a listpack's scores are text.
    pub fn scan(&self, cursor: u64, count: usize) -> (Vec<Member<'_>>, u64) {
        if let Storage::Table(table) = &self.storage {
            table.scan(cursor, count)
        } else {
            (self.members().unparsed().collect(), 0)
        }
    }

    /// Adds a member, or replaces the one of that name.
    pub fn put(&mut self, name: &[u8], value: Attribute, thresholds: &Thresholds) -> (Option<Conversion>, Placed) {
        (self.make_room(name, value, thresholds), self.place(name, value))
    }

    /// Tells the index that it had.
    pub fn remove(&mut self, name: &[u8]) -> Option<usize> {
        match &mut self.storage {
            Storage::Intset(set) => set.search(parse_integer(name)?).ok().inspect(|&at| set.remove(at..at + 1)),
            Storage::Listpack(packed) => packed.remove(name),
            Storage::Table(table) => table.remove(name),
        }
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
