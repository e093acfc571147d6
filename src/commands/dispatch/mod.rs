//! From a client's arguments to a reply: look up, check, queue or run, then serve whoever was woken.

mod listeners;
mod usage;

use super::blocking::{self, Outcome};
use super::request::Request;
use super::table::{Command, Flag, Handler, lookup, redis_name};
use crate::facts::Fact;
use crate::protocol::{Error, MAX_REPLY_BYTES, REPLY_TOO_LARGE, Reply, Result, borrow, kept_size, own};
use crate::server::{ClientId, Config, Ran, Server};

/// Runs one command of a client that is not blocked. `None` means that it now is, and its reply will come as a notice;
/// or that an EXEC has begun, and needs [`continue_exec`].
#[inline]
pub fn execute(server: &mut Server, client: ClientId, arguments: &[&[u8]]) -> Option<Reply> {
    let reply = match admit(server, arguments, server.config.memory_limit()) {
        Ok((place, command)) if server.pubsub.has_listeners() => {
            among_listeners(server, client, place, command, arguments)
        }
        Ok((place, command)) => queue_or_run(server, client, place, command, arguments),
        Err(error) => Some(reject(server, client, arguments, error)),
    };
    // Most commands wake nobody, and are spared the call.
    if server.waiters.has_ready() {
        blocking::serve_waiters(server);
    }
    reply
}

#[cold]
fn among_listeners(
    server: &mut Server,
    client: ClientId,
    place: usize,
    command: &'static Command,
    arguments: &[&[u8]],
) -> Option<Reply> {
    let run = |server: &mut Server| queue_or_run(server, client, place, command, arguments);
    if let Some(error) = listeners::refusal(&server.clients[client], command) {
        server.stats.of_command(place).rejected += 1;
        Some(reject(server, client, arguments, error))
    } else if server.clients[client].transaction.is_some() && !command.has(Flag::Steers) {
        // Monitors hear of it when it runs.
        run(server)
    } else {
        listeners::monitored(server, client, command, arguments, run)
    }
}

/// Runs the next command of the EXEC that has begun. After the last one, it gives the reply.
pub fn continue_exec(server: &mut Server) -> Option<Reply> {
    let mut exec = server.nested.exec.take()?;
    let command = exec.queued.next()?;
    server.nested.is_in_exec = true;
    let reply = run_inside(server, exec.client, &borrow(&command));
    server.nested.is_in_exec = false;
    exec.reply_bytes = exec.reply_bytes.saturating_add(reply.kept_size());
    let fits = exec.reply_bytes <= MAX_REPLY_BYTES;
    exec.replies.extend(fits.then_some(reply));
    // A transaction never stops halfway, even for a reply that is too large.
    if exec.queued.len() > 0 {
        server.nested.exec = Some(exec);
        return None;
    }
    let too_large = || {
        Reply::Error(Error::from(format!("{REPLY_TOO_LARGE}; the transaction did run")).of_kind(REPLY_TOO_LARGE.kind))
    };
    let reply = if fits { Reply::Array(exec.replies) } else { too_large() };
    server.nested.by_script = false;
    server.state(|| Fact::Exec);
    conclude(server, exec.client, lookup(&[b"EXEC"]).ok()?.0, Some(&reply));
    listeners::report_exec(server, exec.client);
    blocking::serve_waiters(server);
    Some(reply)
}

/// As [`lookup`], but a command that a saved session went without is not there.
#[inline(always)]
pub(super) fn find(server: &Server, arguments: &[&[u8]]) -> Result<(usize, &'static Command)> {
    let (place, command) = lookup(arguments)?;
    let Some(withheld) = &server.left_out.withheld else { return Ok((place, command)) };
    let name = [command.words().0, command.feature()].into_iter().find(|name| withheld.features.contains(*name));
    name.map_or(Ok((place, command)), |name| Err(Error::left_out(name)))
}

/// The checks that come before a command is run or queued.
#[inline(always)]
fn admit(server: &mut Server, arguments: &[&[u8]], memory_limit: u64) -> Result<(usize, &'static Command)> {
    let (place, command) = find(server, arguments)?;
    let error = if !has_right_arity(command, arguments) {
        Error::wrong_arity(&redis_name(command.name))
    } else if command.has(Flag::Grows) && server.keyspace.exceeds(memory_limit) {
        Error::OUT_OF_MEMORY
    } else {
        return Ok((place, command));
    };
    server.stats.of_command(place).rejected += 1;
    Err(error)
}

#[inline(always)]
pub(super) fn has_right_arity(command: &Command, arguments: &[&[u8]]) -> bool {
    command.arity.contains(&(arguments.len() - command.name_length(arguments[0])))
}

#[cold]
fn reject(server: &mut Server, client: ClientId, arguments: &[&[u8]], mut error: Error) -> Reply {
    let state = &mut server.clients[client];
    state.active_at = server.clock.now();
    state.last_command = lookup(arguments).map_or("", |(_, command)| command.name).into();
    if arguments[0].eq_ignore_ascii_case(b"EXEC") {
        server.clients[client].transaction = None;
        server.unwatch(client);
        error = error.aborting_exec();
        listeners::report(server, client, arguments);
    } else if let Some(transaction) = &mut server.clients[client].transaction {
        transaction.doomed = true;
    }
    server.count_error(&error);
    Reply::Error(error)
}

#[inline(always)]
fn queue_or_run(
    server: &mut Server,
    client: ClientId,
    place: usize,
    command: &'static Command,
    arguments: &[&[u8]],
) -> Option<Reply> {
    let now = server.clock.now();
    let state = &mut server.clients[client];
    (state.active_at, state.last_command) = (now, command.name.into());
    if let Some(transaction) = state.transaction.as_mut().filter(|_| !command.has(Flag::Steers)) {
        transaction.queued_bytes = transaction.queued_bytes.saturating_add(kept_size(arguments));
        if transaction.queued_bytes > MAX_REPLY_BYTES {
            let error = Error::limit("ERR the transaction is over this playground's limit of 256 MB");
            return Some(reject(server, client, arguments, error));
        }
        transaction.queued.push(own(arguments));
        return Some(Reply::status("QUEUED"));
    }
    let reply = match run(server, client, command, arguments) {
        Outcome::Reply(_) if server.nested.exec.is_some() => return None,
        Outcome::Reply(reply) => Some(reply),
        Outcome::Wait(wait) => {
            server.park(client, wait.begin(own(arguments), now));
            None
        }
    };
    conclude(server, client, place, reply.as_ref());
    reply
}

/// Runs a command for a script. A script's SELECT changes the database in use, and leaves its caller's alone.
pub(super) fn run_nested(server: &mut Server, client: ClientId, arguments: &[&[u8]]) -> Reply {
    let (scripts, callers) = (server.database_in_use(), server.clients[client].database);
    (server.clients[client].database, server.nested.is_in_script) = (scripts, true);
    let reply = run_inside(server, client, arguments);
    server.nested.is_in_script = false;
    let selected = std::mem::replace(&mut server.clients[client].database, callers);
    server.use_database(selected);
    reply
}

/// Runs a command inside another, where nothing can wait.
fn run_inside(server: &mut Server, client: ClientId, arguments: &[&[u8]]) -> Reply {
    let earlier = server.nested.ran.as_mut().map(std::mem::take);
    let reply = run_without_waiting(server, client, arguments);
    if let (Some(earlier), Some(ran)) = (earlier, &mut server.nested.ran) {
        let inner = std::mem::replace(ran, earlier);
        if ran.len() < server.nested.most_ran {
            let database = server.clients[client].database;
            ran.push(Ran { database, command: own(arguments), reply: reply.clone(), inner });
        }
    }
    reply
}

fn run_without_waiting(server: &mut Server, client: ClientId, arguments: &[&[u8]]) -> Reply {
    // `maxmemory` is checked once for the whole, so that it never stops halfway.
    let (place, command) = match admit(server, arguments, Config::MEMORY_CEILING) {
        Ok(admitted) => admitted,
        Err(error) => return reject(server, client, arguments, error),
    };
    let run = |server: &mut Server| run(server, client, command, arguments);
    let reply = match listeners::monitored(server, client, command, arguments, run) {
        Outcome::Reply(reply) => reply,
        Outcome::Wait(wait) => wait.without_waiting,
    };
    conclude(server, client, place, Some(&reply));
    server.count_nested();
    reply
}

#[inline(always)]
pub(super) fn run(server: &mut Server, client: ClientId, command: &Command, arguments: &[&[u8]]) -> Outcome {
    server.journal.attribute(Some((client, command.name)));
    let mut request = Request::new(client, command.name, &arguments[command.name_length(arguments[0]) - 1..]);
    let changes = server.stats.changes;
    server.in_database(server.clients[client].database, |server| {
        let outcome = match command.handler {
            Handler::Plain(handler) => Outcome::Reply(handler(server, &mut request).unwrap_or_else(Reply::Error)),
            Handler::Blocking(handler) => {
                handler(server, &mut request).unwrap_or_else(|error| Outcome::Reply(Reply::Error(error)))
            }
        };
        if server.journal.keeps_usage {
            usage::note(server, client, command, arguments, &outcome, server.stats.changes != changes);
        }
        outcome
    })
}

/// Ends the recorder's action. A command counts as called once it has its reply.
#[inline(always)]
pub(super) fn conclude(server: &mut Server, client: ClientId, place: usize, reply: Option<&Reply>) {
    server.finish_action(Some(client), Command::all()[place].name);
    server.stats.peak_memory = server.stats.peak_memory.max(server.keyspace.used_memory());
    let Some(reply) = reply else { return };
    server.stats.of_command(place).calls += 1;
    if let Reply::Error(error) = reply {
        server.stats.of_command(place).failed += 1;
        server.count_error(error);
    }
}
