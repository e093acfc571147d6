//! Changing a list anywhere but at its ends.

use super::{resolve_index, resolve_range};
use crate::commands::families::prelude::*;
use crate::commands::request::{NEGATABLE, saturate};
use crate::server::{KeyUse, OpenList};
use crate::store::End;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "LSET",
        syntax: "key index element",
        arity: 3..=3,
        summary: "Replaces the element at an index.",
        cost: "O(N) in the distance from the nearer end",
        example: "RPUSH queue a b c\nLSET queue 1 B",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(set),
    },
    Command {
        name: "LINSERT",
        syntax: "key BEFORE|AFTER pivot element",
        arity: 4..=4,
        summary: "Inserts beside the first element that equals the pivot. In the middle of a full node, that splits the node.",
        cost: "O(N) in the pivot's distance from the head",
        example: "RPUSH queue a c\nLINSERT queue BEFORE c b",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(insert),
    },
    Command {
        name: "LREM",
        syntax: "key count element",
        arity: 3..=3,
        summary: "Removes count equal elements: from the head, from the tail if count is negative, or all with 0.",
        cost: "O(N) in the elements compared, and each removal shifts the rest of its node",
        example: "RPUSH queue a x b x\nLREM queue 0 x",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(remove),
    },
    Command {
        name: "LTRIM",
        syntax: "key start stop",
        arity: 3..=3,
        summary: "Keeps the elements from start to stop, both included, and drops the rest.",
        cost: "O(N) in the elements dropped",
        example: "LPUSH feed a b c d e\nLTRIM feed 0 2",
        keys: First,
        flags: &[Writes, ByKeysAlone],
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
    let (pivot, element) = (request.bytes()?, request.bytes()?);
    let insert = |mut list: OpenList| if list.insert(pivot, side, element) { list.length() as i64 } else { -1 };
    let length = searchable(server, key)?.map(insert);
    Ok(Reply::Integer(length.unwrap_or_else(|| server.nothing(Reason::NoList, 0))))
}

fn remove(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, count, element) = (request.bytes()?, request.integer_in(NEGATABLE)?, request.bytes()?);
    let from = if count < 0 { End::Tail } else { End::Head };
    let limit = if count == 0 { usize::MAX } else { saturate(count) };
    let removed = searchable(server, key)?.map(|mut list| {
        let (removed, compared) = list.remove_matches(element, from, limit);
        list.note_use(|left| KeyUse::Searched { length: left + removed, count, compared, removed });
        removed
    });
    if removed.is_none() {
        server.note_use(key, || KeyUse::Searched { length: 0, count, compared: 0, removed: 0 });
    }
    Ok(removed.unwrap_or_else(|| server.nothing(Reason::NoList, 0)).into())
}

fn searchable<'a>(server: &'a mut Server, key: &[u8]) -> Result<Option<OpenList<'a>>> {
    server.edit_list(key)?.map(OpenList::searchable).transpose()
}

fn trim(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, start, stop) = (request.bytes()?, request.integer()?, request.integer()?);
    let trimmed = server.edit_list(key)?.map(|mut list| {
        let kept = resolve_range(start, stop, list.length());
        list.state(|key, list| Fact::Trimmed { key, head: kept.start, tail: list.len() - kept.end, kept: kept.len() });
        list.note_use(|length| KeyUse::Trimmed { length, head: kept.start, tail: length - kept.end });
        list.remove_range(0..kept.start);
        list.remove_range(kept.len()..list.length());
        Reply::OK
    });
    Ok(trimmed.unwrap_or_else(|| server.nothing(Reason::NoList, Reply::OK)))
}
