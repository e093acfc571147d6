//! Commands on the server as a whole.

use super::prelude::*;
use crate::protocol::MAX_MONITORS;
use crate::server::DATABASES;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "DBSIZE",
        syntax: "",
        arity: 0..=0,
        summary: "Counts the keys of this database.",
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
        summary: "Empties every database. Settings stay, and blocked clients go on waiting, but for those in XREADGROUP.",
        cost: "That of a DEL of every key, unless with ASYNC",
        example: "RPUSH queue a\nFLUSHALL",
        keys: NoKeys,
        flags: &[Writes, Replaces],
        handler: Plain(|server, request| flush(server, request, true)),
    },
    Command {
        name: "FLUSHDB",
        syntax: "[ASYNC|SYNC]",
        arity: 0..=MANY,
        summary: "Deletes every key of this database.",
        cost: "That of a DEL of every key, unless with ASYNC",
        example: "RPUSH queue a\nFLUSHDB",
        keys: NoKeys,
        flags: &[Writes, Replaces],
        handler: Plain(|server, request| flush(server, request, false)),
    },
    Command {
        name: "MONITOR",
        syntax: "",
        arity: 0..=0,
        summary: "Sends this connection a line for every command that the server runs, until RESET.",
        cost: "O(N) in the monitors, for every later command",
        example: "spy> MONITOR\n> RPUSH queue a",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(monitor),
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

fn flush(server: &mut Server, request: &mut Request, takes_all: bool) -> Result<Reply> {
    let frees_at_once = match request.keyword().as_deref() {
        None | Some(b"SYNC") => true,
        Some(b"ASYNC") => false,
        _ => return Err(Error::SYNTAX),
    };
    request.finish()?;
    let own = server.database_in_use();
    for database in (0..DATABASES).filter(|&database| takes_all || database == own) {
        let Some((keyspace, _)) = server.database(database).filter(|(keyspace, _)| keyspace.iter().len() > 0) else {
            continue;
        };
        if frees_at_once && server.recorder.is_recording() {
            let cost = keyspace.iter().map(|(_, record)| record.value.cost_of_freeing()).sum();
            server.recorder.charge(|| cost);
        }
        server.stats.changes += server.change_database(database, Server::flush) as u64;
    }
    server.state(|| Fact::Flushed { is_all: takes_all });
    Ok(Reply::OK)
}

fn monitor(server: &mut Server, request: &mut Request) -> Result<Reply> {
    if server.nested.is_in_exec {
        return Err(Error::new("ERR MONITOR isn't allowed for DENY BLOCKING client"));
    }
    if server.clients[request.client].is_monitor {
        return Ok(Reply::NONE);
    }
    if server.pubsub.monitors.len() >= MAX_MONITORS {
        return Err(Error::limit("ERR another monitor would be over this playground's limit of 100"));
    }
    server.clients[request.client].is_monitor = true;
    server.pubsub.monitors.push(request.client);
    server.state(|| Fact::Monitoring);
    Ok(Reply::OK)
}

fn time(server: &mut Server, _: &mut Request) -> Result<Reply> {
    let micros = server.clock.now().micros();
    Ok(Reply::Elements([micros / 1_000_000, micros % 1_000_000].iter().map(u64::to_string).collect()))
}
