//! A small collection in a listpack. Each member's name is one entry, and its value or score is the next.

use std::iter;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Attribute, Family, Member, Placed, sorts_after};
use crate::double;
use crate::store::listpack::{Entries, Span};
use crate::store::{End, Entry, Listpack, Needle};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    pub family: Family,
    pub listpack: Listpack,
}

/// NaN if the entry is no number, which only a payload from outside can bring.
#[inline]
fn score_of(entry: Entry) -> f64 {
    match entry {
        Entry::Integer(integer) => integer as f64,
        Entry::String(text) => double::parse(text).unwrap_or(f64::NAN),
    }
}

/// `entry` is the one after a name.
#[inline]
fn attribute(family: Family, entry: Entry) -> Attribute {
    match family {
        Family::Hash => Attribute::Text(entry),
        Family::Set => Attribute::None,
        Family::SortedSet => Attribute::Score(score_of(entry)),
    }
}

impl Packed {
    #[inline]
    pub fn count(&self) -> usize {
        self.listpack.count() / self.family.entries_per_member()
    }

    pub fn get(&self, name: &[u8]) -> Option<Attribute<'_>> {
        let (_, name_span) = self.find(name)?;
        Some(self.value_after(&name_span).map_or(Attribute::None, |(_, entry)| attribute(self.family, entry)))
    }

    /// A member's index, and where its name lies.
    pub fn find(&self, name: &[u8]) -> Option<(usize, Span)> {
        let (needle, mut entries) = (Needle::new(name), self.listpack.entries(End::Head));
        let mut index = 0;
        loop {
            let (span, entry) = entries.next()?;
            if needle.matches(entry) {
                return Some((index, span));
            } else if self.family != Family::Set {
                entries.pass_one();
            }
            index += 1;
        }
    }

    /// The members between the gap before `index` and one end.
    pub(super) fn walk(&self, index: usize, towards: End) -> Walk<'_> {
        let entries = self.listpack.entries_from(self.offset_of(index), towards);
        Walk { family: self.family, entries, towards, parses_scores: true }
    }

    /// A sorted set's, starting at one end, each with where its name lies. It reads no name, so it beats a walk.
    #[inline]
    pub fn scores(&self, from: End) -> impl Iterator<Item = (f64, Span)> {
        let mut entries = self.listpack.entries(from);
        iter::from_fn(move || {
            let (score, name_span) = if from == End::Head {
                let name_span = entries.pass_one();
                (entries.next()?.1, name_span)
            } else {
                (entries.next()?.1, entries.pass_one())
            };
            Some((score_of(score), name_span))
        })
    }

    pub fn put(&mut self, name: &[u8], value: Attribute) -> Placed {
        let text = match value {
            Attribute::Score(score) => return self.put_in_order(name, score),
            Attribute::Text(text) => Some(text.as_stored()),
            Attribute::None => None,
        };
        let Some((index, name_span)) = self.find(name) else {
            match text {
                Some(text) => self.listpack.push_all(&[Entry::of(name), text]),
                None => self.listpack.push_all(&[Entry::of(name)]),
            }
            return Placed { index: self.count() - 1, old_index: None };
        };
        if let Some(((span, _), text)) = self.value_after(&name_span).zip(text) {
            self.listpack.replace(span, text);
        }
        Placed { index, old_index: Some(index) }
    }

    /// Tells the index that it had.
    pub fn remove(&mut self, name: &[u8]) -> Option<usize> {
        let (index, name_span) = self.find(name)?;
        let end = self.value_after(&name_span).map_or(name_span.end, |(span, _)| span.end);
        self.listpack.remove(name_span.start..end, self.family.entries_per_member());
        Some(index)
    }

    pub fn remove_range(&mut self, range: Range<usize>) {
        let span = self.offset_of(range.start)..self.offset_of(range.end);
        self.listpack.remove(span, range.len() * self.family.entries_per_member());
    }

    fn put_in_order(&mut self, name: &[u8], score: f64) -> Placed {
        let old_index = self.remove(name);
        // From the tail, because scores such as times mostly rise.
        let (mut index, mut offset) = (self.count(), self.listpack.edge(End::Tail));
        for (own, name_span) in self.scores(End::Tail) {
            let has_later_name = || self.entry_at(name_span.start).is_some_and(|(_, own)| own.compare(name).is_gt());
            if !sorts_after(own, score, has_later_name) {
                break;
            }
            (index, offset) = (index - 1, name_span.start);
        }
        let mut insert = |score: Entry| self.listpack.insert_all(offset, &[Entry::of(name), score]);
        match double::as_integer(score) {
            Some(integer) => insert(Entry::Integer(integer)),
            None => insert(Entry::of(double::format(score).as_bytes())),
        }
        Placed { index, old_index }
    }

    fn value_after(&self, name_span: &Span) -> Option<(Span, Entry<'_>)> {
        (self.family != Family::Set).then(|| self.entry_at(name_span.end))?
    }

    fn entry_at(&self, offset: usize) -> Option<(Span, Entry<'_>)> {
        self.listpack.entries_from(offset, End::Tail).next()
    }

    fn offset_of(&self, index: usize) -> usize {
        self.listpack.offset_of(index * self.family.entries_per_member())
    }
}

pub(super) struct Walk<'a> {
    family: Family,
    entries: Entries<'a>,
    towards: End,
    pub parses_scores: bool,
}

impl<'a> Iterator for Walk<'a> {
    type Item = Member<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Member<'a>> {
        let (_, first) = self.entries.next()?;
        let second = if self.family == Family::Set { first } else { self.entries.next()?.1 };
        let (name, value) = if self.towards == End::Tail { (first, second) } else { (second, first) };
        let stays_text = self.family == Family::SortedSet && !self.parses_scores;
        Some(Member { name, value: if stays_text { Attribute::Text(value) } else { attribute(self.family, value) } })
    }
}
