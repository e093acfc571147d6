//! Choosing among the databases, and moving keys between them.

use super::prelude::*;
use crate::server::{DATABASES, DatabaseId};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SELECT",
        syntax: "index",
        arity: 1..=1,
        summary: "Chooses one of the databases 0 to 15 for this connection. Each has its own keys.",
        cost: "O(1)",
        example: "RPUSH queue a\nSELECT 1\nLLEN queue\nSELECT 0",
        keys: NoKeys,
        flags: &[],
        handler: Plain(select),
    },
    Command {
        name: "MOVE",
        syntax: "key db",
        arity: 2..=2,
        summary: "Moves a key to another database, unless its name is taken there.",
        cost: "O(1)",
        example: "RPUSH queue a\nMOVE queue 1",
        keys: First,
        flags: &[Writes],
        handler: Plain(move_key),
    },
    Command {
        name: "SWAPDB",
        syntax: "index1 index2",
        arity: 2..=2,
        summary: "Swaps the keys of two databases. Clients stay where they are, and see the other keys.",
        cost: "O(N) in the blocked and watching clients",
        example: "RPUSH queue a\nSWAPDB 0 1",
        keys: NoKeys,
        flags: &[Writes],
        handler: Plain(swap),
    },
];

pub const SAME_KEY: Error = Error::new("ERR source and destination objects are the same");

pub fn read_database(server: &mut Server, request: &mut Request) -> Result<DatabaseId> {
    let database = in_range(read_index(request)?)?;
    if database != 0 {
        server.require("a database other than 0")?;
    }
    Ok(database)
}

fn read_index(request: &mut Request) -> Result<i64> {
    request.integer_in(i32::MIN.into()..=i32::MAX.into())
}

fn in_range(index: i64) -> Result<DatabaseId> {
    index.try_into().ok().filter(|&index| index < DATABASES).ok_or(Error::new("ERR DB index is out of range"))
}

fn select(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.clients[request.client].database = read_database(server, request)?;
    server.state(|| Fact::Selected);
    Ok(Reply::OK)
}

fn move_key(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, to) = (request.bytes()?, read_database(server, request)?);
    if to == server.database_in_use() {
        return Err(SAME_KEY);
    }
    let is_free = server.record_in(to, key).is_none();
    let Some(record) = is_free.then(|| server.delete(key)).flatten() else { return Ok(false.into()) };
    let expires_at = record.expires_at();
    server.change_database(to, |server| server.store(key, record.value, expires_at));
    server.state(|| Fact::MovedToDatabase { key: key.into(), database: to });
    Ok(true.into())
}

fn swap(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let first = read_index(request).map_err(|_| Error::new("ERR invalid first DB index"))?;
    let second = read_index(request).map_err(|_| Error::new("ERR invalid second DB index"))?;
    let (first, second) = (in_range(first)?, in_range(second)?);
    if first != second {
        server.swap_databases(first, second);
        server.state(|| Fact::Swapped { first, second });
    }
    server.stats.changes += 1;
    Ok(Reply::OK)
}
