//! A small collection in a listpack. Each member's name is one entry, and its value or score is the next.

use std::iter;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Attribute, Family, Member, Placed};
use crate::double;
use crate::store::{End, Entry, Listpack, Needle};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    pub family: Family,
    pub listpack: Listpack,
}

/// NaN if the entry is no number, which only a payload from outside can bring.
fn score_of(entry: Entry) -> f64 {
    match entry {
        Entry::Integer(integer) => integer as f64,
        Entry::String(text) => double::parse(text).unwrap_or(f64::NAN),
    }
}

impl Packed {
    pub fn count(&self) -> usize {
        self.listpack.count() / self.family.entries_per_member()
    }

    /// A member's index and its value.
    pub fn find(&self, name: &[u8]) -> Option<(usize, Attribute<'_>)> {
        let (needle, mut entries) = (Needle::new(name), self.listpack.entries(End::Head));
        for index in 0.. {
            if needle.matches(entries.next()?.1) {
                return Some((index, self.attribute(entries.next().map(|(_, entry)| entry))));
            }
            entries.pass_over(self.family.entries_per_member() - 1);
        }
        None
    }

    /// The members between the gap before `index` and one end.
    pub fn members_from(&self, index: usize, towards: End) -> impl Iterator<Item = Member<'_>> {
        let mut entries = self.listpack.entries_from(self.offset_of(index), towards).map(|(_, entry)| entry);
        iter::from_fn(move || {
            let first = entries.next()?;
            let (name, value) = match (self.family, towards) {
                (Family::Set, _) => (first, None),
                (_, End::Tail) => (first, entries.next()),
                (_, End::Head) => (entries.next()?, Some(first)),
            };
            Some(Member { name, value: self.attribute(value) })
        })
    }

    pub fn put(&mut self, name: &[u8], value: Attribute) -> Placed {
        let old_index = self.find(name).map(|(index, _)| index);
        if let Some(index) = old_index {
            self.remove_range(index..index + 1);
        }
        let index = match value {
            Attribute::Score(score) => {
                // From the tail, because scores such as times mostly rise.
                let is_after = |member: &Member| member.is_after(score, name);
                self.count() - self.members_from(self.count(), End::Head).take_while(is_after).count()
            }
            _ => old_index.unwrap_or(self.count()),
        };
        let offset = self.offset_of(index);
        match value {
            Attribute::None => {}
            Attribute::Text(text) => text.with_bytes(|text| self.listpack.insert(offset, Entry::of(text))),
            Attribute::Score(score) => match double::as_integer(score) {
                Some(integer) => self.listpack.insert(offset, Entry::Integer(integer)),
                None => self.listpack.insert(offset, Entry::of(double::format(score).as_bytes())),
            },
        }
        self.listpack.insert(offset, Entry::of(name));
        Placed { index, old_index }
    }

    pub fn remove_range(&mut self, range: Range<usize>) {
        let span = self.offset_of(range.start)..self.offset_of(range.end);
        self.listpack.remove(span, range.len() * self.family.entries_per_member());
    }

    fn offset_of(&self, index: usize) -> usize {
        self.listpack.offset_of(index * self.family.entries_per_member())
    }

    /// `entry` is the one after a name.
    fn attribute<'a>(&self, entry: Option<Entry<'a>>) -> Attribute<'a> {
        match (self.family, entry) {
            (Family::Hash, Some(entry)) => Attribute::Text(entry),
            (Family::SortedSet, Some(entry)) => Attribute::Score(score_of(entry)),
            _ => Attribute::None,
        }
    }
}
