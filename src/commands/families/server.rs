//! Commands on the server as a whole.

use super::prelude::*;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "DBSIZE",
        syntax: "",
        arity: 0..=0,
        summary: "Counts the keys.",
        cost: "O(1)",
        example: "RPUSH queue a\nDBSIZE",
        keys: NoKeys,
        flags: &[],
        handler: Plain(|server, _| Ok(server.keyspace.iter().len().into())),
    },
    Command {
        name: "FLUSHALL",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Deletes every key. Settings stay, and blocked clients go on waiting, but for those in XREADGROUP.",
        cost: "That of a DEL of every key, unless with ASYNC",
        example: "RPUSH queue a\nFLUSHALL",
        keys: NoKeys,
        flags: &[Writes, Replaces],
        handler: Plain(flush),
    },
    Command {
        name: "FLUSHDB",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Deletes every key of this database, which here is the only one.",
        cost: "That of a DEL of every key, unless with ASYNC",
        example: "RPUSH queue a\nFLUSHDB",
        keys: NoKeys,
        flags: &[Writes, Replaces],
        handler: Plain(flush),
    },
    Command {
        name: "TIME",
        syntax: "",
        arity: 0..=0,
        summary: "Tells the virtual clock's Unix time, in seconds and microseconds.",
        cost: "O(1)",
        example: "TIME\n@wait 1000\nTIME",
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(time),
    },
];

fn flush(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let frees_at_once = match request.keyword().as_deref() {
        None | Some(b"SYNC") => true,
        Some(b"ASYNC") => false,
        _ => return Err(Error::SYNTAX),
    };
    request.finish()?;
    if frees_at_once {
        server.recorder.charge(|| server.keyspace.iter().map(|(_, record)| record.value.cost_of_freeing()).sum());
    }
    server.state(|| Fact::Flushed);
    server.stats.changes += server.flush() as u64;
    Ok(Reply::OK)
}

fn time(server: &mut Server, _: &mut Request) -> Result<Reply> {
    let micros = server.clock.now().micros();
    Ok(Reply::Elements([micros / 1_000_000, micros % 1_000_000].iter().map(u64::to_string).collect()))
}
