//! What `job = …` and `id, job = …` take from a reply.

use std::mem;

use crate::protocol::Reply;
use crate::transcript::Piece;

/// Their replies end with a score, but what they take is the member before it.
const POPS_BY_SCORE: [&str; 6] = ["ZPOPMIN", "ZPOPMAX", "ZMPOP", "BZPOPMIN", "BZPOPMAX", "BZMPOP"];

/// The name and the value in a reply: a stream entry's ID and last value, or BLPOP's key and element.
/// A reply with no name in it gives an empty one, and a nil gives nothing.
pub fn parts(command: &[Piece], mut reply: Reply) -> Option<(Vec<u8>, Vec<u8>)> {
    if matches!(command, [Piece::Text(name)] if POPS_BY_SCORE.iter().any(|pop| name.eq_ignore_ascii_case(pop.as_bytes())))
    {
        drop_scores(&mut reply);
    }
    if let Some(named) = first_named(&mut reply) {
        return Some(named);
    }
    match reply {
        Reply::Array(mut items) if items.len() == 2 => {
            let value = last_value(items.pop()?)?;
            Some((items.pop().and_then(last_value).unwrap_or_default(), value))
        }
        // XAUTOCLAIM found no entry. What is left are the IDs of deleted ones.
        Reply::Array(items) if matches!(&items[..], [Reply::Bulk(_), Reply::Array(none), _] if none.is_empty()) => None,
        reply => Some((Vec::new(), last_value(reply)?)),
    }
}

fn drop_scores(reply: &mut Reply) {
    match reply {
        Reply::Array(items) => {
            items.retain(|item| !matches!(item, Reply::Double(_)));
            items.iter_mut().for_each(drop_scores);
        }
        Reply::Pairs(pairs) => *reply = pairs.pop().map_or(Reply::Nil, |(member, _)| member),
        _ => {}
    }
}

/// Finds the first name that has a flat list of values under it, however deep.
fn first_named(reply: &mut Reply) -> Option<(Vec<u8>, Vec<u8>)> {
    let is_flat = |reply: &Reply| match reply {
        Reply::Array(items) => matches!(items.last(), Some(Reply::Bulk(_))),
        reply => matches!(reply, Reply::Elements(_)),
    };
    match reply {
        Reply::Array(items) => match &mut items[..] {
            [Reply::Bulk(name), values] if is_flat(values) => {
                let value = last_value(mem::replace(values, Reply::Nil))?;
                Some((mem::take(name), value))
            }
            items => items.iter_mut().find_map(first_named),
        },
        Reply::Map(pairs) => pairs.iter_mut().find_map(|(_, value)| first_named(value)),
        _ => None,
    }
}

fn last_value(reply: Reply) -> Option<Vec<u8>> {
    match reply {
        Reply::Bulk(bytes) | Reply::BigNumber(bytes) | Reply::Verbatim(_, bytes) => Some(bytes),
        Reply::Boolean(truth) => last_value(truth.into()),
        Reply::Integer(integer) => Some(itoa::Buffer::new().format(integer).into()),
        Reply::Status(text) => Some(text.as_bytes().to_vec()),
        Reply::Text(text) | Reply::Double(text) => Some(text.into_bytes()),
        Reply::Array(mut items) | Reply::Set(mut items) | Reply::Push(mut items) | Reply::Several(mut items) => {
            last_value(items.pop()?)
        }
        Reply::Map(mut pairs) | Reply::Pairs(mut pairs) => last_value(pairs.pop()?.1),
        Reply::Elements(elements) => elements.iter().last().map(<[u8]>::to_vec),
        Reply::Nil | Reply::NilArray | Reply::Error(_) => None,
    }
}
