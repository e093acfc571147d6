//! The stream commands, and what they share: reading IDs, and writing entries.

pub mod claims;
pub mod entries;
pub mod groups;
pub mod info;
pub mod pending;
pub mod read;

use std::ops::RangeInclusive;

use crate::protocol::{Elements, Error, ErrorKind, Reply, Result};
use crate::store::stream::{StreamEntry, StreamId};

const INVALID_ID: Error = Error::new("ERR Invalid stream ID specified as stream command argument");

/// `5-1`, or `5` with the sequence left to the caller.
fn parse_id_with(text: &[u8], sequence: u64) -> Result<StreamId> {
    let number = |digits: &[u8]| str::from_utf8(digits.trim_ascii_start()).ok()?.parse().ok();
    let mut parts = text.splitn(2, |&byte| byte == b'-');
    let id = parts.next().and_then(number).zip(parts.next().map_or(Some(sequence), number));
    id.filter(|_| text.len() < 128).map(|(millis, sequence)| StreamId { millis, sequence }).ok_or(INVALID_ID)
}

fn parse_id(text: &[u8]) -> Result<StreamId> {
    parse_id_with(text, 0)
}

/// An ID, or `-` and `+` for the lowest and the highest.
fn parse_bound(text: &[u8], sequence: u64) -> Result<StreamId> {
    match text {
        b"-" => Ok(StreamId::MIN),
        b"+" => Ok(StreamId::MAX),
        _ => parse_id_with(text, sequence),
    }
}

/// A bound that may start with `(` to leave itself out.
fn parse_start(text: &[u8]) -> Result<StreamId> {
    let Some(excluded) = text.strip_prefix(b"(") else { return parse_bound(text, 0) };
    parse_id(excluded)?.next().ok_or(Error::new("ERR invalid start ID for the interval"))
}

fn parse_range(start: &[u8], end: &[u8]) -> Result<RangeInclusive<StreamId>> {
    let start = parse_start(start)?;
    let Some(excluded) = end.strip_prefix(b"(") else { return Ok(start..=parse_bound(end, u64::MAX)?) };
    Ok(start
        ..=parse_id_with(excluded, u64::MAX)?.previous().ok_or(Error::new("ERR invalid end ID for the interval"))?)
}

impl From<StreamId> for Reply {
    fn from(id: StreamId) -> Self {
        Self::Bulk(id.to_text())
    }
}

impl From<StreamEntry<'_>> for Reply {
    fn from(entry: StreamEntry) -> Self {
        let mut items = Elements::with_room_for(entry.span.len() + 32);
        for (field, value) in entry.pairs() {
            field.with_bytes(|field| items.push(field));
            value.with_bytes(|value| items.push(value));
        }
        Self::Array(vec![entry.id.into(), Self::Elements(items)])
    }
}

/// `place` is where Redis's wording says more, as XREADGROUP's does.
fn no_key_or_group(key: &[u8], group: &[u8], place: &str) -> Error {
    Error::from([b"NOGROUP No such key '", key, b"' or consumer group '", group, b"'", place.as_bytes()].concat())
        .of_kind(ErrorKind::MissingData)
}

fn no_group(key: &[u8], group: &[u8]) -> Error {
    Error::from([b"NOGROUP No such consumer group '", group, b"' for key name '", key, b"'"].concat())
        .of_kind(ErrorKind::MissingData)
}
