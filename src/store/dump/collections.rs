//! Hashes, sets and sorted sets in payloads. A small one is its own bytes, and a large one a count and its members.

use super::read::Reader;
use super::write::Writer;
use crate::store::collection::{Attribute, Collection, CollectionEncoding, Family, Thresholds};
use crate::store::{End, Entry, Listpack};

const SET: u8 = 2;
const HASH: u8 = 4;
const SORTED_SET: u8 = 5;
const INTSET: u8 = 11;
const HASH_LISTPACK: u8 = 16;
const SORTED_SET_LISTPACK: u8 = 17;
const SET_LISTPACK: u8 = 20;

/// What servers before Redis 7 write.
const SORTED_SET_ZIPLIST: u8 = 12;
const HASH_ZIPLIST: u8 = 13;

pub fn of_collection(collection: &Collection, compress: bool) -> Vec<u8> {
    let kind = match (collection.encoding(), collection.family()) {
        (CollectionEncoding::Intset, _) => INTSET,
        (CollectionEncoding::Listpack, Family::Hash) => HASH_LISTPACK,
        (CollectionEncoding::Listpack, Family::Set) => SET_LISTPACK,
        (CollectionEncoding::Listpack, Family::SortedSet) => SORTED_SET_LISTPACK,
        (_, Family::Hash) => HASH,
        (_, Family::Set) => SET,
        (_, Family::SortedSet) => SORTED_SET,
    };
    let mut writer = Writer { out: vec![kind], compress };
    if let Some(bytes) = collection.bytes() {
        writer.string(bytes);
        return writer.seal();
    }
    writer.length(collection.len());
    for member in collection.range(0..collection.len(), End::Tail) {
        member.name.with_bytes(|name| writer.string(name));
        match member.value {
            Attribute::None => {}
            Attribute::Text(text) => text.with_bytes(|text| writer.string(text)),
            Attribute::Score(score) => writer.out.extend(score.to_le_bytes()),
        }
    }
    writer.seal()
}

/// The family of a payload's type, if it is one that we can restore.
pub(super) fn family_of(kind: u8) -> Option<Family> {
    match kind {
        HASH | HASH_LISTPACK | HASH_ZIPLIST => Some(Family::Hash),
        SET | SET_LISTPACK | INTSET => Some(Family::Set),
        SORTED_SET | SORTED_SET_LISTPACK | SORTED_SET_ZIPLIST => Some(Family::SortedSet),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn collection(&mut self, kind: u8, family: Family, thresholds: &Thresholds) -> Option<Collection> {
        let mut collection = match kind {
            HASH | SET | SORTED_SET => self.members(family, thresholds)?,
            INTSET => Collection::parse_intset(self.string()?)?,
            HASH_ZIPLIST | SORTED_SET_ZIPLIST => Collection::parse_listpack(family, self.ziplist_as_listpack()?)?,
            _ => {
                let listpack = Listpack::parse(self.string()?)?;
                self.spend(listpack.count().saturating_mul(Self::BYTES_PER_MEMBER))?;
                Collection::parse_listpack(family, listpack)?
            }
        };
        self.spend(collection.len().saturating_mul(Self::BYTES_PER_MEMBER))?;
        // Redis counts the members of bytes that it takes whole, but does not measure them.
        collection.prepare_for(collection.len(), thresholds);
        Some(collection).filter(|collection| !collection.is_empty())
    }

    /// About what a member takes while it is checked, or in a table.
    const BYTES_PER_MEMBER: usize = 32;

    fn members(&mut self, family: Family, thresholds: &Thresholds) -> Option<Collection> {
        let count = self.length()?;
        let mut collection = if family == Family::Set { Collection::intset() } else { Collection::listpack(family) };
        collection.prepare_for(count, thresholds);
        for _ in 0..count {
            let (name, text) = (self.string()?, if family == Family::Hash { self.string()? } else { Vec::new() });
            let value = match family {
                Family::Hash => Attribute::Text(Entry::String(&text)),
                Family::Set => Attribute::None,
                Family::SortedSet => Attribute::Score(f64::from_le_bytes(*self.rest.split_off(..8)?.first_chunk()?)),
            };
            (!value.score().is_nan() && collection.put(&name, value, thresholds).1.old_index.is_none()).then_some(())?;
        }
        Some(collection)
    }
}
