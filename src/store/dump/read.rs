//! Payloads into values. Nothing in a payload is trusted: every length and every entry is checked.

use super::{
    COMPRESSED, INTEGER_OF_1, INTEGER_OF_4, LIST_OF_LISTPACKS, PACKED_NODE, PLAIN_NODE, STRING, VERSION, checksum,
    collections, streams, ziplist,
};
use crate::store::collection::{Collection, Thresholds};
use crate::store::node::Content;
use crate::store::stream::Stream;
use crate::store::{Entry, List, Listpack, Settings, lzf};

/// What servers before Redis 7 write.
const LIST_OF_STRINGS: u8 = 1;
const ONE_ZIPLIST: u8 = 10;
const LIST_OF_ZIPLISTS: u8 = 14;

/// How much one payload may unpack to.
const MAX_UNPACKED: usize = 512 << 20;

pub enum Restored {
    String(Vec<u8>),
    List(List),
    Collection(Collection),
    Stream(Stream),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    VersionOrChecksum,
    Malformed,
    TooManyMembers,
    /// A type or a form that Redis has and we cannot restore.
    OtherType,
}

pub(super) fn is_list(kind: u8) -> bool {
    matches!(kind, LIST_OF_LISTPACKS | LIST_OF_ZIPLISTS | LIST_OF_STRINGS | ONE_ZIPLIST)
}

/// The body and the version, if the checksum holds.
pub(super) fn unseal(payload: &[u8]) -> Option<(&[u8], u16)> {
    let (signed, stated) = payload.split_last_chunk()?;
    let (body, version) = signed.split_last_chunk()?;
    // A server with `rdbchecksum no` writes zeros.
    let is_intact = *stated == [0; 8] || u64::from_le_bytes(*stated) == checksum(signed);
    is_intact.then_some((body, u16::from_le_bytes(*version)))
}

pub fn restore(payload: &[u8], settings: Settings, thresholds: &Thresholds) -> Result<Restored, Fault> {
    let (body, _) = unseal(payload).filter(|&(_, version)| version <= VERSION).ok_or(Fault::VersionOrChecksum)?;
    let (&kind, rest) = body.split_first().ok_or(Fault::Malformed)?;
    let mut reader = Reader { rest, room: MAX_UNPACKED };
    if let Some(family) = collections::family_of(kind) {
        return reader.collection(kind, family, thresholds).map(Restored::Collection);
    }
    let list = match kind {
        STRING => return reader.string().map(Restored::String).ok_or(Fault::Malformed),
        _ if streams::is_stream(kind) => return reader.stream(kind).map(Restored::Stream),
        LIST_OF_LISTPACKS => reader.nodes(Reader::node, settings),
        LIST_OF_ZIPLISTS => reader.nodes(|reader| reader.ziplist_as_listpack().map(Content::Packed), settings),
        LIST_OF_STRINGS => reader.each(Reader::string).map(|elements| of_elements(&elements, settings)),
        ONE_ZIPLIST => reader.ziplist().map(|elements| of_elements(&elements, settings)),
        2..=7 | 9..=28 => return Err(Fault::OtherType),
        _ => None,
    };
    list.filter(|list| !list.is_empty()).map(Restored::List).ok_or(Fault::Malformed)
}

fn of_elements(elements: &[Vec<u8>], settings: Settings) -> List {
    List::of_elements(elements.iter().map(Vec::as_slice), settings)
}

pub(super) struct Reader<'a> {
    pub(super) rest: &'a [u8],
    /// How many more bytes may be unpacked.
    room: usize,
}

impl Reader<'_> {
    fn nodes(&mut self, node: fn(&mut Self) -> Option<Content>, settings: Settings) -> Option<List> {
        let mut nodes = self.each(node)?;
        nodes.retain(|node| !matches!(node, Content::Packed(listpack) if listpack.count() == 0));
        Some(List::of_nodes(nodes, settings))
    }

    /// A count, then that many items.
    fn each<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.length()?).map(|_| item(self)).collect()
    }

    fn node(&mut self) -> Option<Content> {
        match (self.length()?, self.string()?) {
            (PLAIN_NODE, value) if !value.is_empty() => Some(Content::Plain(value)),
            (PACKED_NODE, bytes) => Listpack::parse(bytes).map(Content::Packed),
            _ => None,
        }
    }

    pub(super) fn ziplist_as_listpack(&mut self) -> Option<Listpack> {
        let mut listpack = Listpack::default();
        listpack.push_all(&self.ziplist()?.iter().map(|element| Entry::of(element)).collect::<Vec<_>>());
        Some(listpack)
    }

    fn ziplist(&mut self) -> Option<Vec<Vec<u8>>> {
        let elements = ziplist::elements(&self.string()?)?;
        self.spend(elements.len().saturating_mul(size_of::<Vec<u8>>()))?;
        Some(elements)
    }

    pub(super) fn length(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    pub(super) fn number(&mut self) -> Option<u64> {
        let (high_bits, width) = match *self.rest.split_off_first()? {
            first @ 0..0x80 => (first & 0x3f, first >> 6),
            0x80 => (0, 4),
            0x81 => (0, 8),
            _ => return None,
        };
        let digits = self.rest.split_off(..usize::from(width))?;
        Some(digits.iter().fold(u64::from(high_bits), |number, &byte| number << 8 | u64::from(byte)))
    }

    pub(super) fn string(&mut self) -> Option<Vec<u8>> {
        self.spend(size_of::<Vec<u8>>())?;
        match *self.rest.first()? {
            first @ INTEGER_OF_1..=INTEGER_OF_4 => {
                let digits = &self.rest.split_off(..=1 << (first - INTEGER_OF_1))?[1..];
                Some(Entry::little_endian(digits).to_vec())
            }
            COMPRESSED => {
                self.rest.split_off_first();
                let (stored, size) = (self.length()?, self.length()?);
                let compressed = self.rest.split_off(..stored)?;
                self.spend(size)?;
                lzf::decompress(compressed, size)
            }
            _ => {
                let length = self.length()?;
                self.rest.split_off(..length).map(<[u8]>::to_vec)
            }
        }
    }

    pub(super) fn spend(&mut self, bytes: usize) -> Option<()> {
        self.room.checked_sub(bytes).map(|left| self.room = left)
    }
}
