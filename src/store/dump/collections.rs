//! Hashes, sets and sorted sets in payloads. A small one is its own bytes, and a large one a count and its members.

use super::read::{Fault, Reader};
use super::write::{Payload, Writer};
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

pub fn of_collection(collection: &Collection, compress: bool) -> Payload {
    let kind = match (collection.encoding(), collection.family()) {
        (CollectionEncoding::Intset, _) => INTSET,
        (CollectionEncoding::Listpack, Family::Hash) => HASH_LISTPACK,
        (CollectionEncoding::Listpack, Family::Set) => SET_LISTPACK,
        (CollectionEncoding::Listpack, Family::SortedSet) => SORTED_SET_LISTPACK,
        (_, Family::Hash) => HASH,
        (_, Family::Set) => SET,
        (_, Family::SortedSet) => SORTED_SET,
    };
    let mut writer = Writer::new(kind, compress);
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

/// More would take many seconds to put into a table.
fn check_count(members: usize) -> Result<(), Fault> {
    if members > 2_000_000 { Err(Fault::TooManyMembers) } else { Ok(()) }
}

impl Reader<'_> {
    pub(super) fn collection(
        &mut self,
        kind: u8,
        family: Family,
        thresholds: &Thresholds,
    ) -> Result<Collection, Fault> {
        let collection = match kind {
            HASH | SET | SORTED_SET => {
                let count = self.length().ok_or(Fault::Malformed)?;
                // Each member takes at least a byte, so a higher count is damage.
                check_count(count.min(self.rest.len()))?;
                self.members(count, family, thresholds)
            }
            INTSET => self.string().and_then(Collection::parse_intset),
            _ => {
                let is_ziplist = matches!(kind, HASH_ZIPLIST | SORTED_SET_ZIPLIST);
                let listpack =
                    if is_ziplist { self.ziplist_as_listpack() } else { self.string().and_then(Listpack::parse) };
                let listpack = listpack.ok_or(Fault::Malformed)?;
                check_count(listpack.count() / family.entries_per_member())?;
                Collection::parse_listpack(family, listpack)
            }
        };
        let mut collection = collection.filter(|collection| !collection.is_empty()).ok_or(Fault::Malformed)?;
        check_count(collection.len())?;
        // Redis counts the members of bytes that it takes whole, but does not measure them.
        collection.prepare_for(collection.len(), thresholds);
        Ok(collection)
    }

    fn members(&mut self, count: usize, family: Family, thresholds: &Thresholds) -> Option<Collection> {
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
