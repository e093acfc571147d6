//! When a collection outgrows its encoding. Removing members does not take it back, however few are left.

use serde::{Deserialize, Serialize};

use super::{Attribute, Collection, CollectionEncoding, Family, Storage};
use crate::store::Entry;
use crate::text::parse_integer;

/// The settings that end in `-max-listpack-entries` and `-max-listpack-value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListpackLimits {
    pub entries: u64,
    pub value: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thresholds {
    pub hash: ListpackLimits,
    pub set: ListpackLimits,
    pub sorted_set: ListpackLimits,
    /// `set-max-intset-entries`.
    pub intset_entries: u64,
}

impl Default for Thresholds {
    fn default() -> Self {
        let usual = ListpackLimits { entries: 128, value: 64 };
        Self { hash: ListpackLimits { entries: 512, ..usual }, set: usual, sorted_set: usual, intset_entries: 512 }
    }
}

impl Thresholds {
    /// Whatever the settings allow. Filling a listpack takes time by the square of its length.
    pub const MOST_MEMBERS: u64 = 16_384;

    fn of(&self, family: Family) -> ListpackLimits {
        let limits = match family {
            Family::Hash => self.hash,
            Family::Set => self.set,
            Family::SortedSet => self.sorted_set,
        };
        ListpackLimits { entries: limits.entries.min(Self::MOST_MEMBERS), ..limits }
    }

    pub fn of_intset(&self) -> u64 {
        self.intset_entries.min(Self::MOST_MEMBERS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Conversion {
    pub from: CollectionEncoding,
    pub to: CollectionEncoding,
    pub cause: ConversionCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ConversionCause {
    /// It would have more members than the encoding that it had may hold, or one command named more than that.
    TooMany { limit: usize },
    /// A name or a value of `length` bytes.
    TooLong { length: usize, limit: usize },
    /// An intset got text. It becomes a listpack if that can hold it all.
    NotAnInteger,
    /// SORT reads a sorted set only as a skip list.
    Sorted,
    /// SPOP left so few members that Redis built a new set of them.
    Popped,
}

fn too_many(count: usize, limit: u64) -> Option<ConversionCause> {
    (count as u64 > limit).then_some(ConversionCause::TooMany { limit: limit as usize })
}

fn too_long(length: usize, limit: u64) -> Option<ConversionCause> {
    (length as u64 > limit).then_some(ConversionCause::TooLong { length, limit: limit as usize })
}

fn length_of(entry: Entry) -> usize {
    entry.with_bytes(<[u8]>::len)
}

impl Collection {
    /// An empty one, for a command that names `count` members.
    pub fn suited_to(family: Family, first_name: &[u8], count: usize, thresholds: &Thresholds) -> Self {
        let is_integer = family == Family::Set && parse_integer(first_name).is_some();
        if is_integer && count as u64 <= thresholds.of_intset() {
            Self::intset()
        } else if count as u64 <= thresholds.of(family).entries {
            Self::listpack(family)
        } else {
            Self::table(family)
        }
    }

    /// The most members that its present encoding may hold.
    pub fn limit(&self, thresholds: &Thresholds) -> Option<u64> {
        match self.storage {
            Storage::Intset(_) => Some(thresholds.of_intset()),
            Storage::Listpack(_) => Some(thresholds.of(self.family()).entries),
            Storage::Table(_) => None,
        }
    }

    /// Converts it ahead of a command that names `count` members. Redis does not ask how many of them are new.
    pub fn prepare_for(&mut self, count: usize, thresholds: &Thresholds) -> Option<Conversion> {
        self.convert_to_table(too_many(count, self.limit(thresholds)?)?)
    }

    /// Converts it if its encoding could not take this member.
    pub(super) fn make_room(&mut self, name: &[u8], value: Attribute, thresholds: &Thresholds) -> Option<Conversion> {
        let (limits, len) = (thresholds.of(self.family()), self.len());
        let overflow = |length| too_long(length, limits.value).or(too_many(len + 1, limits.entries));
        let is_new = || self.get(name).is_none();
        let cause = match (&self.storage, value) {
            (Storage::Table(_), _) => None,
            (Storage::Intset(_), _) if parse_integer(name).is_some() => {
                too_many(len + 1, thresholds.of_intset()).filter(|_| is_new())
            }
            (Storage::Intset(_), _) => {
                let longest = self.members().map(|member| length_of(member.name)).fold(name.len(), usize::max);
                if overflow(longest).is_none() {
                    return Some(self.convert(Self::listpack(Family::Set), ConversionCause::NotAnInteger));
                }
                Some(ConversionCause::NotAnInteger)
            }
            // Only a hash is checked when a member that it has is written again.
            (Storage::Listpack(_), Attribute::Text(text)) => too_long(name.len().max(length_of(text)), limits.value)
                .or(too_many(len, limits.entries))
                .or_else(|| too_many(len + 1, limits.entries).filter(|_| is_new())),
            (Storage::Listpack(_), _) => overflow(name.len()).filter(|_| is_new()),
        };
        self.convert_to_table(cause?)
    }

    /// An empty listpack if one could hold members of these names, and else an empty table.
    pub fn with_room_for(family: Family, names: &mut dyn Iterator<Item = Entry>, thresholds: &Thresholds) -> Self {
        let ListpackLimits { entries, value } = thresholds.of(family);
        let fits = (1..).zip(names).all(|(count, name)| count <= entries && length_of(name) as u64 <= value);
        if fits { Self::listpack(family) } else { Self::table(family) }
    }

    /// Builds a table anew, as a listpack if its members fit one.
    pub fn rebuild(&mut self, cause: ConversionCause, thresholds: &Thresholds) -> Option<Conversion> {
        let empty = Self::with_room_for(self.family(), &mut self.members().map(|member| member.name), thresholds);
        Some(self.convert(empty, cause)).filter(|conversion| conversion.from != conversion.to)
    }

    pub fn convert_to_table(&mut self, cause: ConversionCause) -> Option<Conversion> {
        (!self.is_table()).then(|| self.convert(Self::table(self.family()), cause))
    }

    fn convert(&mut self, mut empty: Self, cause: ConversionCause) -> Conversion {
        self.members().for_each(|member| _ = member.name.with_bytes(|name| empty.place(name, member.value)));
        let from = std::mem::replace(self, empty).encoding();
        Conversion { from, to: self.encoding(), cause }
    }
}
