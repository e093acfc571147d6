//! What decides a command's reply, and how it treats the keys that it names.

use crate::commands::lookup;
use crate::protocol::{OwnedCommand, borrow};

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// The data in its keys decides the reply, and what becomes of them.
    Plain,
    /// It answers with the list's new length, which shows how much was there before.
    Pushes,
    /// What its keys held before no longer matters afterwards.
    Replaces,
    Flushes,
    /// Settings, the time or other clients decide the reply too, but it changes nothing.
    Observes,
    /// They also decide what becomes of its keys.
    Varies,
    /// It may change keys that it does not name.
    Unknown,
}

pub fn access(command: &OwnedCommand) -> Access {
    let Ok((_, known)) = lookup(&borrow(command)) else { return Access::Unknown };
    let has = |word: fn(&[u8]) -> bool| command.iter().any(|argument| word(argument));
    match known.words().0 {
        "LPUSH" | "RPUSH" => Access::Pushes,
        "SET" if command.len() == 3 => Access::Replaces,
        "MSET" | "DEL" | "UNLINK" => Access::Replaces,
        "FLUSHALL" | "FLUSHDB" => Access::Flushes,
        "XADD" | "XTRIM" if has(|word| matches!(word, b"*" | b"~")) => Access::Varies,
        "LPUSHX" | "RPUSHX" | "LPOP" | "RPOP" | "LMPOP" | "BLPOP" | "BRPOP" | "BLMPOP" | "LMOVE" | "RPOPLPUSH"
        | "BLMOVE" | "BRPOPLPUSH" | "LLEN" | "LINDEX" | "LRANGE" | "LPOS" | "LSET" | "LINSERT" | "LREM" | "LTRIM"
        | "XADD" | "XTRIM" | "XLEN" | "XRANGE" | "XREVRANGE" | "XDEL" | "XACK" | "XGROUP" | "XREAD" | "XREADGROUP"
        | "GET" | "MGET" | "SETNX" | "INCR" | "DECR" | "INCRBY" | "DECRBY" | "EXISTS" | "TYPE" | "RENAME"
        | "RENAMENX" | "PING" | "ECHO" => Access::Plain,
        "OBJECT" | "MEMORY" | "DEBUG" | "DUMP" | "TTL" | "PTTL" | "XINFO" | "XPENDING" => Access::Observes,
        name if name.starts_with("EVAL") => Access::Unknown,
        _ => Access::Varies,
    }
}

/// Its keys, as its syntax line places them. Where that is not plain, any argument may be one.
pub fn keys(command: &OwnedCommand) -> Vec<&[u8]> {
    let words = borrow(command);
    let Ok((_, known)) = lookup(&words) else { return Vec::new() };
    let arguments = &words[known.name.split(' ').count()..];
    let first = |arguments: &[_], count: usize| arguments.iter().copied().take(count).collect();
    let after_count = |place: usize| {
        let count = arguments.get(place).and_then(|count| str::from_utf8(count).ok()?.parse().ok());
        first(arguments.get(place + 1..).unwrap_or_default(), count.unwrap_or(0))
    };
    match known.syntax.split(' ').collect::<Vec<_>>()[..] {
        ["message" | "[message]"] => Vec::new(),
        ["key", "[key", "...]", "timeout"] => first(arguments, arguments.len().saturating_sub(1)),
        ["key", "value", "[key", ..] => arguments.iter().copied().step_by(2).collect(),
        ["key", "newkey"] | ["source", ..] => first(arguments, 2),
        ["numkeys", ..] => after_count(0),
        ["timeout", "numkeys", ..] => after_count(1),
        [.., "STREAMS", "key", "[key", "...]", "id", "[id", "...]"] => {
            let streams = arguments.rsplit(|word| word.eq_ignore_ascii_case(b"STREAMS")).next().unwrap_or_default();
            first(streams, streams.len() / 2)
        }
        ["key", "[key" | "[BY", ..] => arguments.to_vec(),
        ["key", ..] => first(arguments, 1),
        _ => arguments.to_vec(),
    }
}
