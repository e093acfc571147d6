//! Listing keys.

use super::prelude::*;
use crate::commands::glob;
use crate::commands::request::saturate;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "KEYS",
        syntax: "pattern",
        arity: 1..=1,
        summary: "Lists every key that matches a pattern, in no set order.",
        cost: "O(N) in all keys",
        example: "RPUSH queue:mail a\nKEYS queue:*",
        keys: NoKeys,
        flags: &[],
        handler: Plain(keys),
    },
    Command {
        name: "SCAN",
        syntax: "cursor [MATCH pattern] [COUNT count] [TYPE type]",
        arity: 1..=MANY,
        summary: "Lists keys a few at a time. Start with cursor 0, and pass each reply's cursor on until it is 0 again.",
        cost: "O(1) per call, O(N) in all",
        example: "RPUSH queue a\nSCAN 0 TYPE list",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(scan),
    },
];

fn keys(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let pattern = request.bytes()?;
    let keys = server.keyspace.iter().map(|(key, _)| &key[..]);
    let mut budget = glob::Budget::default();
    let found = keys.filter(|key| glob::matches(pattern, key, &mut budget)).collect();
    budget.check().map(|()| Reply::Elements(found))
}

/// The cursor is how many keys are still to be seen.
fn scan(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let cursor = str::from_utf8(request.bytes()?).ok().and_then(|digits| digits.parse::<u64>().ok());
    let cursor = cursor.ok_or(Error::new("ERR invalid cursor"))?;
    let (mut pattern, mut count, mut kind): (&[u8], _, _) = (b"*", 10, None);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"MATCH" => pattern = request.bytes()?,
            b"COUNT" => count = Some(request.integer()?).filter(|&count| count > 0).ok_or(Error::SYNTAX)?,
            b"TYPE" => kind = Some(request.bytes()?),
            b"NOVALUES" => return Err(Error::new("ERR NOVALUES option can only be used in HSCAN")),
            _ => return Err(Error::SYNTAX),
        }
    }
    let total = server.keyspace.iter().len();
    let end = if cursor == 0 { total } else { cursor.min(total as u64) as usize };
    let start = end.saturating_sub(saturate(count));
    let mut budget = glob::Budget::default();
    let found = server.keyspace.iter().skip(start).take(end - start).filter(|(key, record)| {
        let kind_name = record.value.kind().name().as_bytes();
        glob::matches(pattern, key, &mut budget) && kind.is_none_or(|kind| kind.eq_ignore_ascii_case(kind_name))
    });
    let found = Reply::Elements(found.map(|(key, _)| &key[..]).collect());
    budget.check()?;
    Ok(Reply::Array(vec![Reply::bulk(start.to_string()), found]))
}
