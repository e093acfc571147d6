//! Waiting, and the three ways it ends: a key becomes ready, time runs out, or another client steps in.

use std::mem;

use super::dispatch::{conclude, run};
use super::long_double::LongDouble;
use super::table::lookup;
use crate::facts::{Awaited, Fact, Turn};
use crate::protocol::{Error, OwnedCommand, Reply, Result, borrow};
use crate::server::{Blocked, ClientId, DatabaseId, Notice, Server, Time};
use crate::text::Key;

const MAX_BYTES_SERVED_AT_ONCE: usize = 16 << 20;

/// What a command that can block makes of its request.
pub enum Outcome {
    Reply(Reply),
    Wait(Wait),
}

pub struct Wait {
    pub keys: Vec<Key>,
    pub awaits: Awaited,
    pub deadline: Option<Time>,
    /// What the command is to end with when it runs again.
    pub last_arguments: OwnedCommand,
    /// The reply inside a transaction or a script, where nothing waits.
    pub without_waiting: Reply,
}

impl Wait {
    pub fn on(server: &mut Server, keys: &[&[u8]], awaits: Awaited, deadline: Option<Time>) -> Self {
        server.state(|| Fact::MustWait);
        let keys = keys.iter().copied().map(Key::from).collect();
        Self { keys, awaits, deadline, last_arguments: Vec::new(), without_waiting: Reply::NilArray }
    }

    pub fn for_list(server: &mut Server, keys: &[&[u8]], deadline: Option<Time>, without_waiting: Reply) -> Outcome {
        Outcome::Wait(Self { without_waiting, ..Self::on(server, keys, Awaited::Element, deadline) })
    }

    pub(super) fn begin(self, mut command: OwnedCommand, since: Time) -> Blocked {
        let Self { keys, awaits, deadline, last_arguments, .. } = self;
        command.truncate(command.len() - last_arguments.len());
        command.extend(last_arguments);
        Blocked { command, keys, awaits, since, deadline, timer: None }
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
///
/// It stops early once the replies come to so much that they should be handed out first. Keys are then left ready.
pub fn serve_waiters(server: &mut Server) {
    let mut room = MAX_BYTES_SERVED_AT_ONCE;
    while room > 0
        && let Some((database, key)) = server.next_ready()
    {
        server.in_database(database, |server| serve_queue(server, &key, &mut room));
    }
}

fn serve_queue(server: &mut Server, key: &Key, room: &mut usize) {
    let (mut passed_over, mut turn) = (0, Turn::First);
    for _ in 0..server.waiters.at(key).len() {
        let kind = server.keyspace.get(key).map(|record| record.value.kind());
        if kind.is_none() && !server.waiters.awaits_deletion(key) {
            break;
        }
        let Some(&client) = server.waiters.at(key).nth(passed_over) else { break };
        if server.clients[client].blocked.as_ref().is_some_and(|blocked| blocked.is_due(kind)) {
            *room = room.saturating_sub(wake(server, client, key, &mut turn));
            if *room == 0 {
                return server.signal_first(key);
            }
        } else {
            passed_over += 1;
        }
    }
}

/// Runs a waiter's command again from the start, and tells the size of its reply.
fn wake(server: &mut Server, client: ClientId, key: &Key, turn: &mut Turn) -> usize {
    let blocked = server.unpark(client).expect("it stood in a queue");
    // Only a list's waiters take turns. Each reader of a stream gets whatever is there for it.
    let own_turn = (blocked.awaits == Awaited::Element).then(|| mem::replace(turn, Turn::Next));
    let waiting = own_turn.map_or(0, |_| server.waiters.count(key, Awaited::Element));
    server.state(|| Fact::Woken { key: key.clone(), turn: own_turn.filter(|&turn| turn == Turn::Next || waiting > 0) });
    let arguments = borrow(&blocked.command);
    let (place, command) = lookup(&arguments).expect("it ran before");
    let outcome = run(server, client, command, &arguments);
    drop(arguments);
    let Outcome::Reply(reply) = outcome else {
        server.park(client, blocked);
        conclude(server, client, place, None);
        return 0;
    };
    if let Reply::Error(error) = &reply {
        server.state(|| Fact::WokenToError { code: String::from_utf8_lossy(error.code()).into() });
    }
    if waiting > 0 && !server.keyspace.contains(key) {
        server.state(|| Fact::NoneLeft { key: key.clone(), waiting });
    }
    let size = reply.kept_size();
    answer(server, client, place, reply);
    size
}

/// Deletes a key whose timer has fired, which ends the waits of its groups' readers.
pub fn expire(server: &mut Server, database: DatabaseId, key: &[u8]) {
    server.state(|| Fact::Expired { key: key.into() });
    server.in_database(database, |server| {
        server.charge_freeing(key);
        server.expire(key);
    });
    serve_waiters(server);
}

pub fn time_out(server: &mut Server, client: ClientId) {
    end_wait(server, client, Reply::NilArray, |keys| Fact::TimedOut { keys });
}

/// Ends another client's wait with `reply`, and tells whether there was one.
pub(super) fn unblock(server: &mut Server, client: ClientId, reply: Reply) -> bool {
    let was_blocked = end_wait(server, client, reply, |keys| Fact::Interrupted { keys });
    if was_blocked {
        server.recorder.state(|| Fact::Unblocked { client: server.clients[client].shown_name.to_string() });
    }
    was_blocked
}

fn end_wait(server: &mut Server, client: ClientId, reply: Reply, fact: fn(Vec<Key>) -> Fact) -> bool {
    let Some(Blocked { command, keys, .. }) = server.unpark(client) else { return false };
    server.state(|| fact(keys));
    let (place, _) = lookup(&borrow(&command)).expect("it ran before");
    answer(server, client, place, reply);
    true
}

fn answer(server: &mut Server, client: ClientId, place: usize, reply: Reply) {
    conclude(server, client, place, Some(&reply));
    server.notices.push_back(Notice::Unblocked(client, reply));
}
