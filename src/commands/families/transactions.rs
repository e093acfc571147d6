//! Transactions. Dispatch queues the commands, and later runs them.

use super::prelude::*;
use crate::commands::is_flagged;
use crate::server::{RunningExec, Transaction};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "MULTI",
        syntax: "",
        arity: 0..=0,
        summary: "Starts a transaction: the commands that follow are queued until EXEC.",
        cost: "O(1)",
        example: "MULTI\nLPUSH feed a\nLTRIM feed 0 9\nEXEC",
        keys: NoKeys,
        flags: &[Steers, NoScript],
        handler: Plain(multi),
    },
    Command {
        name: "EXEC",
        syntax: "",
        arity: 0..=0,
        summary: "Runs the queued commands with nothing in between. None of them waits, and waiters wake afterwards.",
        cost: "That of its commands",
        example: "MULTI\nRPUSH queue a\nBLPOP empty 0\nEXEC",
        keys: NoKeys,
        flags: &[Steers, NoScript],
        handler: Plain(exec),
    },
    Command {
        name: "DISCARD",
        syntax: "",
        arity: 0..=0,
        summary: "Drops the queued commands.",
        cost: "O(N) in the commands queued",
        example: "MULTI\nRPUSH queue a\nDISCARD",
        keys: NoKeys,
        flags: &[Steers, NoScript],
        handler: Plain(discard),
    },
    Command {
        name: "WATCH",
        syntax: "key [key ...]",
        arity: 1..=MANY,
        summary: "Makes the next EXEC run nothing if one of the keys changes first.",
        cost: "O(1) per key",
        example: "> WATCH queue\nother> RPUSH queue a\n> MULTI\n> LPOP queue\n> EXEC",
        keys: All,
        flags: &[Steers, NoScript],
        handler: Plain(watch),
    },
    Command {
        name: "UNWATCH",
        syntax: "",
        arity: 0..=0,
        summary: "Stops watching all keys.",
        cost: "O(1) per key",
        example: "WATCH queue\nUNWATCH",
        keys: NoKeys,
        flags: &[NoScript],
        handler: Plain(unwatch),
    },
];

fn multi(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.state(|| Fact::Multi);
    let transaction = &mut server.clients[request.client].transaction;
    if transaction.is_some() {
        return Err(Error::new("ERR MULTI calls can not be nested"));
    }
    *transaction = Some(Transaction::default());
    Ok(Reply::OK)
}

fn exec(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let reply = begin_exec(server, request);
    // With commands to run, the fact and the reply are `continue_exec`'s.
    if server.nested.exec.is_none() {
        server.state(|| Fact::Exec);
    }
    reply
}

fn begin_exec(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let transaction = server.clients[request.client].transaction.take();
    let Transaction { queued, doomed, .. } = transaction.ok_or(Error::new("ERR EXEC without MULTI"))?;
    let watched_key_changed = server.unwatch(request.client);
    if server.is_out_of_memory() && queued.iter().any(|command| is_flagged(command, Grows)) {
        Err(Error::OUT_OF_MEMORY.aborting_exec())
    } else if doomed {
        Err(Error::new("EXECABORT Transaction discarded because of previous errors."))
    } else if watched_key_changed {
        Ok(Reply::NilArray)
    } else {
        let exec =
            RunningExec { client: request.client, queued: queued.into_iter(), replies: Vec::new(), reply_bytes: 0 };
        server.nested.exec = (exec.queued.len() > 0).then_some(exec);
        Ok(Reply::Array(Vec::new()))
    }
}

fn discard(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.clients[request.client].transaction.take().ok_or(Error::new("ERR DISCARD without MULTI"))?;
    unwatch(server, request)
}

fn watch(server: &mut Server, request: &mut Request) -> Result<Reply> {
    if server.clients[request.client].transaction.is_some() {
        return Err(Error::new("ERR WATCH inside MULTI is not allowed"));
    }
    request.rest().iter().for_each(|key| server.watch(request.client, key));
    Ok(Reply::OK)
}

fn unwatch(server: &mut Server, request: &mut Request) -> Result<Reply> {
    server.unwatch(request.client);
    Ok(Reply::OK)
}
