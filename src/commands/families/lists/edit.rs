//! Changing a list anywhere but at its ends.

use super::{resolve_index, resolve_range};
use crate::commands::families::prelude::*;
use crate::commands::request::{NEGATABLE, saturate};
use crate::store::End;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "LSET",
        syntax: "key index element",
        arity: 3..=3,
        summary: "Replaces the element at an index.",
        cost: "O(N) in the distance from the nearer end",
        example: "RPUSH queue a b c\nLSET queue 1 B",
        effect: Grows,
        handler: Plain(set),
    },
    Command {
        name: "LINSERT",
        syntax: "key BEFORE|AFTER pivot element",
        arity: 4..=4,
        summary: "Inserts beside the first element that equals the pivot. A full node is split to make room.",
        cost: "O(N) in the pivot's distance from the head",
        example: "RPUSH queue a c\nLINSERT queue BEFORE c b",
        effect: Grows,
        handler: Plain(insert),
    },
    Command {
        name: "LREM",
        syntax: "key count element",
        arity: 3..=3,
        summary: "Removes count equal elements: from the head, from the tail if count is negative, or all with 0.",
        cost: "O(N) in the elements compared",
        example: "RPUSH queue a x b x\nLREM queue 0 x",
        effect: Writes,
        handler: Plain(remove),
    },
    Command {
        name: "LTRIM",
        syntax: "key start stop",
        arity: 3..=3,
        summary: "Keeps the elements from start to stop, both included, and drops the rest.",
        cost: "O(N) in the elements dropped",
        example: "LPUSH feed a b c d e\nLTRIM feed 0 2",
        effect: Writes,
        handler: Plain(trim),
    },
];

fn set(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let mut list = server.edit_list(request.bytes()?)?.ok_or(Error::NO_SUCH_KEY)?;
    // Redis keeps only the low 32 bits of this index, so 4294967297 is 1.
    let index = resolve_index((request.integer()? as i32).into(), list.length());
    list.set(index, request.bytes()?).then_some(Reply::OK).ok_or(Error::new("ERR index out of range"))
}

fn insert(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let side = match request.keyword().as_deref() {
        Some(b"BEFORE") => End::Head,
        Some(b"AFTER") => End::Tail,
        _ => return Err(Error::SYNTAX),
    };
    let Some(mut list) = server.edit_list(key)? else { return Ok(Reply::Integer(0)) };
    Ok(if list.insert(request.bytes()?, side, request.bytes()?) { list.length().into() } else { Reply::Integer(-1) })
}

fn remove(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, count, element) = (request.bytes()?, request.integer_in(NEGATABLE)?, request.bytes()?);
    let from = if count < 0 { End::Tail } else { End::Head };
    let limit = if count == 0 { usize::MAX } else { saturate(count) };
    Ok(server.edit_list(key)?.map_or(0, |mut list| list.remove_matches(element, from, limit)).into())
}

fn trim(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, start, stop) = (request.bytes()?, request.integer()?, request.integer()?);
    if let Some(mut list) = server.edit_list(key)? {
        let kept = resolve_range(start, stop, list.length());
        list.remove_range(0..kept.start);
        list.remove_range(kept.len()..list.length());
    }
    Ok(Reply::OK)
}
