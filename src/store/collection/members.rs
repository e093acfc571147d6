//! A walk over some of a collection's members, whatever its encoding.

use std::ops::Range;

use super::packed::Walk;
use super::{Attribute, Collection, Family, Intset, Item, Member, Storage, table};
use crate::store::tree::Reader;
use crate::store::{End, Entry};

pub struct Members<'a> {
    source: Source<'a>,
    /// Those that are still to come.
    indexes: Range<usize>,
    from: End,
}

enum Source<'a> {
    Intset(&'a Intset),
    Listpack(Walk<'a>),
    Table(Family, Reader<'a, Item>),
}

impl Collection {
    pub fn members(&self) -> Members<'_> {
        self.range(0..self.len(), End::Head)
    }

    /// The members of a range that exists, starting at one of its ends.
    pub fn range(&self, indexes: Range<usize>, from: End) -> Members<'_> {
        let gap = if from == End::Head { indexes.start } else { indexes.end };
        let source = match &self.storage {
            Storage::Intset(set) => Source::Intset(set),
            Storage::Listpack(packed) => Source::Listpack(packed.walk(gap, from.opposite())),
            Storage::Table(table) => Source::Table(table.family, table.in_order().reader()),
        };
        Members { source, indexes, from }
    }

    /// The member at an index that exists.
    pub fn at(&self, index: usize) -> Member<'_> {
        self.range(index..index + 1, End::Head).next().expect("the index exists")
    }

    /// The same for many indexes, for which a listpack is walked only once.
    pub fn by_index<'a>(&'a self) -> impl Fn(usize) -> Member<'a> {
        let walked: Vec<_> = if let Storage::Listpack(_) = self.storage { self.members().collect() } else { vec![] };
        move |index| walked.get(index).copied().unwrap_or_else(|| self.at(index))
    }
}

impl Members<'_> {
    /// A listpack's scores then come as text, just as they are stored.
    pub fn unparsed(mut self) -> Self {
        if let Source::Listpack(walk) = &mut self.source {
            walk.parses_scores = false;
        }
        self
    }
}

impl<'a> Iterator for Members<'a> {
    type Item = Member<'a>;

    fn next(&mut self) -> Option<Member<'a>> {
        let index = if self.from == End::Head { self.indexes.next() } else { self.indexes.next_back() }?;
        match &mut self.source {
            Source::Intset(set) => Some(Member { name: Entry::Integer(set.at(index)), value: Attribute::None }),
            Source::Listpack(walk) => walk.next(),
            Source::Table(family, reader) => Some(table::member(*family, reader.at(index))),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}
