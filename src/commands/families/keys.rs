//! Commands on whole keys, whatever they hold.

use super::databases::{SAME_KEY, read_database};
use super::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "DEL",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Deletes keys, and tells how many existed.",
        cost: "O(N) in the nodes, and in a stream's pending entries",
        example: "RPUSH queue a\nDEL queue nothing",
        keys: All,
        flags: &[Writes, ByKeysAlone, Replaces],
        handler: Plain(|server, request| delete(server, request.rest(), true)),
    },
    Command {
        name: "UNLINK",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Deletes keys as DEL does. A real server frees a large one in the background.",
        cost: "O(1) per key",
        example: "RPUSH queue a\nUNLINK queue",
        keys: All,
        flags: &[Writes, ByKeysAlone, Replaces],
        handler: Plain(|server, request| delete(server, request.rest(), false)),
    },
    Command {
        name: "EXISTS",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Counts how many of the keys exist. An empty list never does.",
        cost: "O(1) per key",
        example: "RPUSH queue a\nLPOP queue\nEXISTS queue",
        keys: All,
        flags: &[ByKeysAlone],
        handler: Plain(count_existing),
    },
    Command {
        name: "TOUCH",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Counts how many of the keys exist. A real server also notes that they were used.",
        cost: "O(1) per key",
        example: "RPUSH queue a\nTOUCH queue nothing",
        keys: All,
        flags: &[ByKeysAlone],
        handler: Plain(count_existing),
    },
    Command {
        name: "RANDOMKEY",
        syntax: "",
        arity: 0..=0,
        summary: "Names one of the keys, by chance.",
        cost: "O(1)",
        example: "MSET a 1 b 2\nRANDOMKEY",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(random_key),
    },
    Command {
        name: "TYPE",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells what kind of value a key holds.",
        cost: "O(1)",
        example: "RPUSH queue a\nTYPE queue",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(kind),
    },
    Command {
        name: "RENAME",
        syntax: "key newkey",
        arity: 2..=2,
        summary: "Gives a key a new name, replacing whatever had it.",
        cost: "O(1), plus the DEL of what it replaces",
        example: "RPUSH draft a\nRENAME draft queue",
        keys: FirstTwo,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| rename(server, request, true).map(|_| Reply::OK)),
    },
    Command {
        name: "RENAMENX",
        syntax: "key newkey",
        arity: 2..=2,
        summary: "Gives a key a new name, unless that name is taken.",
        cost: "O(1)",
        example: "RPUSH draft a\nRENAMENX draft queue",
        keys: FirstTwo,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(|server, request| rename(server, request, false).map(Reply::from)),
    },
    Command {
        name: "COPY",
        syntax: "source destination [DB destination-db] [REPLACE]",
        arity: 2..=MANY,
        summary: "Copies a value, with its expiry time, to another key.",
        cost: "O(N) in the value's size",
        example: "RPUSH queue a b\nCOPY queue backup",
        keys: FirstTwo,
        flags: &[Grows],
        handler: Plain(copy),
    },
];

pub fn delete(server: &mut Server, keys: &[&[u8]], frees_at_once: bool) -> Result<Reply> {
    let mut deleted = keys.iter().filter(|key| {
        if frees_at_once {
            server.charge_freeing(key);
        }
        server.delete(key).is_some()
    });
    let Some(&key) = deleted.next() else { return Ok(server.nothing(Reason::NoKeyToDelete, Reply::Integer(0))) };
    let others = deleted.count();
    server.state(|| Fact::Deleted { key: key.into(), others });
    server.stats.changes += 1 + others as u64;
    Ok((1 + others).into())
}

fn count_existing(server: &mut Server, request: &mut Request) -> Result<Reply> {
    Ok(request.rest().iter().filter(|key| server.read(key).is_some()).count().into())
}

fn random_key(server: &mut Server, _: &mut Request) -> Result<Reply> {
    let mut keys = server.keyspace.iter();
    let place = server.chance.below(keys.len().max(1));
    Ok(keys.nth(place).map_or(Reply::Nil, |(key, _)| Reply::bulk(&key[..])))
}

fn kind(server: &mut Server, request: &mut Request) -> Result<Reply> {
    Ok(Reply::status(server.read(request.bytes()?).map_or("none", |record| record.value.kind().name())))
}

fn rename(server: &mut Server, request: &mut Request, replaces: bool) -> Result<bool> {
    let (old, new) = (request.bytes()?, request.bytes()?);
    if old == new || !replaces && server.keyspace.contains(new) {
        return server.keyspace.contains(old).then_some(false).ok_or(Error::NO_SUCH_KEY);
    }
    let record = server.delete(old).ok_or(Error::NO_SUCH_KEY)?;
    let expires_at = record.expires_at();
    server.charge_freeing(new);
    server.delete(new);
    server.store(new, record.value, expires_at);
    server.state(|| Fact::Renamed { from: old.into(), to: new.into() });
    Ok(true)
}

fn copy(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (source, destination) = (request.bytes()?, request.bytes()?);
    let own = server.database_in_use();
    let (mut replaces, mut database) = (false, own);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"REPLACE" => replaces = true,
            b"DB" => database = read_database(server, request)?,
            _ => return Err(Error::SYNTAX),
        }
    }
    if (own, source) == (database, destination) {
        return Err(SAME_KEY);
    }
    let may_write = replaces || server.record_in(database, destination).is_none();
    let Some(record) = server.read(source).filter(|_| may_write) else { return Ok(false.into()) };
    let (value, expires_at) = (record.value.copy(), record.expires_at());
    server.charge_copying(source);
    server.change_database(database, |server| {
        server.charge_freeing(destination);
        server.delete(destination);
        server.store(destination, value, expires_at);
    });
    let database = (database != own).then_some(database);
    server.state(|| Fact::Copied { from: source.into(), to: destination.into(), database });
    Ok(true.into())
}
