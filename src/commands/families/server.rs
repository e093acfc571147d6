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
        effect: Reads,
        handler: Plain(|server, _| Ok(server.keyspace.iter().len().into())),
    },
    Command {
        name: "FLUSHALL",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Deletes every key. Settings stay, and blocked clients go on waiting.",
        cost: "O(N) in the keys",
        example: "RPUSH queue a\nFLUSHALL",
        effect: Writes,
        handler: Plain(flush),
    },
    Command {
        name: "FLUSHDB",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Deletes every key of this database, which here is the only one.",
        cost: "O(N) in the keys",
        example: "RPUSH queue a\nFLUSHDB",
        effect: Writes,
        handler: Plain(flush),
    },
    Command {
        name: "TIME",
        syntax: "",
        arity: 0..=0,
        summary: "Tells the virtual clock's Unix time, in seconds and microseconds.",
        cost: "O(1)",
        example: "TIME\n@wait 1000\nTIME",
        effect: Reads,
        handler: Plain(time),
    },
];

fn flush(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (None | Some(b"ASYNC" | b"SYNC")) = request.keyword().as_deref() else { return Err(Error::SYNTAX) };
    request.finish()?;
    server.stats.changes += server.flush() as u64;
    Ok(Reply::OK)
}

fn time(server: &mut Server, _: &mut Request) -> Result<Reply> {
    let micros = server.clock.now().micros();
    Ok(Reply::Elements([micros / 1_000_000, micros % 1_000_000].iter().map(u64::to_string).collect()))
}
