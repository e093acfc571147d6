//! Waiting, and the three ways it ends: a key becomes ready, time runs out, or another client steps in.

use super::dispatch::{conclude, run};
use super::long_double::LongDouble;
use super::table::lookup;
use crate::protocol::{Error, OwnedCommand, Reply, Result, borrow};
use crate::server::{Blocked, ClientId, Event, Kind, Notice, Server, Time};
use crate::text::Key;

/// What a command that can block makes of its request.
pub enum Outcome {
    Reply(Reply),
    Wait(Wait),
}

pub struct Wait {
    pub keys: Vec<Key>,
    pub wants: Kind,
    pub wakes_on_deletion: bool,
    pub deadline: Option<Time>,
    /// What the command is to end with when it runs again.
    pub last_arguments: OwnedCommand,
    /// The reply inside a transaction or a script, where nothing waits.
    pub without_waiting: Reply,
}

impl Wait {
    pub fn on(keys: &[&[u8]], wants: Kind, deadline: Option<Time>, without_waiting: Reply) -> Self {
        let keys = keys.iter().copied().map(Key::from).collect();
        Self { keys, wants, wakes_on_deletion: false, deadline, last_arguments: Vec::new(), without_waiting }
    }

    pub fn for_list(keys: &[&[u8]], deadline: Option<Time>, without_waiting: Reply) -> Outcome {
        Outcome::Wait(Self::on(keys, Kind::List, deadline, without_waiting))
    }

    pub(super) fn begin(self, mut command: OwnedCommand, since: Time) -> Blocked {
        let Self { keys, wants, wakes_on_deletion, deadline, last_arguments, .. } = self;
        command.truncate(command.len() - last_arguments.len());
        command.extend(last_arguments);
        Blocked { command, keys, wants, wakes_on_deletion, since, deadline, timer: None }
    }
}

/// When a timeout in seconds ends. It is rounded up to a millisecond, and 0 never ends.
pub fn deadline(timeout: &[u8], now: Time) -> Result<Option<Time>> {
    if timeout == b"0" {
        return Ok(None);
    }
    let seconds = LongDouble::parse(timeout).ok_or(Error::new("ERR timeout is not a float or out of range"))?;
    deadline_in(seconds.times(1000).ceiling(), now)
}

pub fn deadline_in(millis: i64, now: Time) -> Result<Option<Time>> {
    if millis < 0 {
        return Err(Error::new("ERR timeout is negative"));
    }
    now.millis().checked_add(millis).ok_or(Error::new("ERR timeout is out of range"))?;
    Ok((millis > 0).then(|| now + std::time::Duration::from_millis(millis as u64)))
}

/// Works off the ready keys, breadth first: a waiter that is served may make more of them ready.
#[inline]
pub(super) fn serve_waiters(server: &mut Server) {
    while let Some(key) = server.waiters.next_ready() {
        serve_queue(server, &key);
    }
}

fn serve_queue(server: &mut Server, key: &Key) {
    let mut passed_over = 0;
    for _ in 0..server.waiters.at(key).len() {
        let kind = server.keyspace.get(key).map(|record| record.value.kind());
        if kind.is_none() && !server.waiters.awaits_deletion(key) {
            break;
        }
        let Some(&client) = server.waiters.at(key).nth(passed_over) else { break };
        let is_due = |blocked: &Blocked| kind == Some(blocked.wants) || blocked.wakes_on_deletion;
        if server.clients[client].blocked.as_ref().is_some_and(is_due) {
            wake(server, client, key);
        } else {
            passed_over += 1;
        }
    }
}

/// Runs a waiter's command again from the start.
fn wake(server: &mut Server, client: ClientId, key: &Key) {
    let blocked = server.unpark(client).expect("it stood in a queue");
    server.recorder.record(|| Event::Woken { key: key.clone() });
    let arguments = borrow(&blocked.command);
    let (place, command) = lookup(&arguments).expect("it ran before");
    let outcome = run(server, client, command, &arguments);
    drop(arguments);
    match outcome {
        Outcome::Reply(reply) => answer(server, client, place, reply),
        Outcome::Wait(_) => {
            server.park(client, blocked);
            conclude(server, client, place, None);
        }
    }
}

/// Deletes a key whose timer has fired, which ends the waits of its groups' readers.
pub fn expire(server: &mut Server, key: &[u8]) {
    server.expire(key);
    serve_waiters(server);
}

pub fn time_out(server: &mut Server, client: ClientId) {
    unblock(server, client, Reply::NilArray);
}

/// Ends a wait with `reply`, and tells whether there was one.
pub(super) fn unblock(server: &mut Server, client: ClientId, reply: Reply) -> bool {
    let Some(Blocked { command, keys, .. }) = server.unpark(client) else { return false };
    server.recorder.record(|| Event::TimedOut { keys });
    let (place, _) = lookup(&borrow(&command)).expect("it ran before");
    answer(server, client, place, reply);
    true
}

fn answer(server: &mut Server, client: ClientId, place: usize, reply: Reply) {
    conclude(server, client, place, Some(&reply));
    server.notices.push_back(Notice::Unblocked(client, reply));
}
