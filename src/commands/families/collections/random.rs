//! Picking members by chance, which starts from the engine's seed.

use rustc_hash::FxHashSet;

use super::{Members, bulk, listing, read};
use crate::commands::families::prelude::*;
use crate::commands::request::{NEGATABLE, saturate};
use crate::protocol::Shape;
use crate::store::End;
use crate::store::collection::Family;

/// `count` different indexes below `len`, by Floyd's algorithm.
pub fn sample(server: &mut Server, count: usize, len: usize) -> Result<Vec<usize>> {
    // One to choose each index, and one to reach its member.
    server.spend_lookups(2 * count.min(len) as u64)?;
    let mut chosen = FxHashSet::default();
    let choose = |last: usize| [server.chance.below(last + 1), last].into_iter().find(|&index| chosen.insert(index));
    Ok((len.saturating_sub(count)..len).filter_map(choose).collect())
}

/// HRANDFIELD, SRANDMEMBER and ZRANDMEMBER.
pub fn pick(server: &mut Server, request: &mut Request, family: Family) -> Result<Reply> {
    let key = request.bytes()?;
    if family == Family::Set && request.remaining() > 1 {
        return Err(Error::SYNTAX);
    }
    let count = request.peek().map(|_| request.integer_in(NEGATABLE)).transpose()?;
    let with_values: &[u8] = if family == Family::Hash { b"WITHVALUES" } else { b"WITHSCORES" };
    let has_values = request.last_option(with_values)?;
    if has_values && count.is_some_and(|count| count.abs() > i64::MAX / 2) {
        return Err(Error::new("ERR value is out of range"));
    }
    let collection = read(server, key, family, &|_| Fact::PickedAtRandom { key: key.into() })?;
    let len = collection.len();
    let pairs = if family == Family::Hash { Shape::Pairs } else { Shape::Scored };
    let list = |members: Members| listing(members, if has_values { pairs } else { Shape::Array });
    match count {
        None if len == 0 => Ok(Reply::Nil),
        None => Ok(bulk(collection.at(server.chance.below(len)).name)),
        Some(count) if len == 0 || count >= len as i64 => {
            list(&mut collection.range(0..len, if family == Family::SortedSet { End::Tail } else { End::Head }))
        }
        Some(count @ 0..) => list(&mut sample(server, saturate(count), len)?.into_iter().map(collection.by_index())),
        Some(count) => {
            server.spend_lookups(count.unsigned_abs())?;
            list(&mut (count..0).map(|_| server.chance.below(len)).map(collection.by_index()))
        }
    }
}
