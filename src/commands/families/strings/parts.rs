//! Reading and writing a part of a string.

use super::store;
use crate::commands::families::prelude::*;
use crate::protocol::MAX_ARGUMENT_BYTES;
use crate::server::Value;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "STRLEN",
        syntax: "key",
        arity: 1..=1,
        summary: "Counts a string's bytes.",
        cost: "O(1)",
        example: "SET colour teal\nSTRLEN colour",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| Ok(read(server, request.bytes()?)?.len().into())),
    },
    Command {
        name: "GETRANGE",
        syntax: "key start end",
        arity: 3..=3,
        summary: "Reads the bytes from start to end, both included. A negative place counts from the end.",
        cost: "O(N) in the bytes read",
        example: "SET colour teal\nGETRANGE colour 0 -2",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(get_range),
    },
    Command {
        name: "SUBSTR",
        syntax: "key start end",
        arity: 3..=3,
        summary: "The older name of GETRANGE.",
        cost: "O(N) in the bytes read",
        example: "SET colour teal\nSUBSTR colour 0 2",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(get_range),
    },
    Command {
        name: "APPEND",
        syntax: "key value",
        arity: 2..=2,
        summary: "Adds to the end of a string, and tells its new length.",
        cost: "O(1) on average, since a string that grows is given spare room",
        example: "APPEND log one\nAPPEND log ,two",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(append),
    },
    Command {
        name: "SETRANGE",
        syntax: "key offset value",
        arity: 3..=3,
        summary: "Overwrites a string from an offset on. Zero bytes fill any gap before it.",
        cost: "O(N) in the bytes written",
        example: "SET colour teal\nSETRANGE colour 0 s",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText],
        handler: Plain(set_range),
    },
];

/// A missing string reads as an empty one.
fn read<'a>(server: &'a mut Server, key: &[u8]) -> Result<&'a [u8]> {
    server.read(key);
    server.keyspace.string(key).map(Option::unwrap_or_default)
}

fn get_range(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, start, end) = (request.bytes()?, request.integer()?, request.integer()?);
    let bytes = read(server, key)?;
    let length = bytes.len() as i64;
    // Unlike in a list, an end before the first byte stands for the first byte.
    let place = |index: i64| if index < 0 { (length + index).max(0) } else { index.min(length) } as usize;
    let is_backward = end < start && start < 0;
    let range = bytes.get(place(start)..bytes.len().min(place(end) + 1)).filter(|_| !is_backward);
    Ok(Reply::bulk(range.unwrap_or_default()))
}

fn append(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, part) = (request.bytes()?, request.bytes()?);
    let Some(old) = server.keyspace.string(key)? else {
        store(server, key, Value::string(part), None);
        return Ok(part.len().into());
    };
    write(server, key, old.len() as u64, part)
}

fn set_range(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, offset, part) = (request.bytes()?, request.integer()?, request.bytes()?);
    let offset = offset.try_into().map_err(|_| Error::new("ERR offset is out of range"))?;
    let old = server.keyspace.string(key)?.unwrap_or_default();
    if part.is_empty() { Ok(old.len().into()) } else { write(server, key, offset, part) }
}

fn write(server: &mut Server, key: &[u8], offset: u64, part: &[u8]) -> Result<Reply> {
    const MOST_IN_REDIS: u64 = 512 << 20;
    let end = offset + part.len() as u64;
    if end > MOST_IN_REDIS {
        return Err(Error::new("ERR string exceeds maximum allowed size (proto-max-bulk-len)"));
    } else if end > MAX_ARGUMENT_BYTES as u64 {
        return Err(Error::limit("ERR the string would be over this playground's limit of 64 MB"));
    }
    if !server.keyspace.contains(key) {
        server.put(key, Value::raw(vec![0; end as usize]));
    }
    let length = server.write_into_string(key, offset as usize, part);
    server.state(|| Fact::Stored { key: key.into() });
    Ok(length.into())
}
