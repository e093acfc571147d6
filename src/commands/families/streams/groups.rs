//! XGROUP: making and removing groups and their consumers.

use super::{no_group, parse_bound, parse_id};
use crate::commands::families::docs::help;
use crate::commands::families::prelude::*;
use crate::server::{OpenStream, StreamChange};
use crate::store::Cost;
use crate::store::stream::{Group, Stream, StreamId};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XGROUP CREATE",
        syntax: "key group id|$ [MKSTREAM] [ENTRIESREAD entries-read]",
        arity: 3..=MANY,
        summary: "Makes a group that will be given the entries after an ID: 0 for all, $ for only new ones.",
        cost: "O(1)",
        example: "XGROUP CREATE tasks crew $ MKSTREAM",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(create),
    },
    Command {
        name: "XGROUP SETID",
        syntax: "key group id|$ [ENTRIESREAD entries-read]",
        arity: 3..=MANY,
        summary: "Moves a group's cursor, to skip entries or to be given them again.",
        cost: "O(1)",
        example: "XGROUP CREATE tasks crew $ MKSTREAM\nXGROUP SETID tasks crew 0",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(set_cursor),
    },
    Command {
        name: "XGROUP DESTROY",
        syntax: "key group",
        arity: 2..=2,
        summary: "Removes a group, with its consumers and whatever they had pending.",
        cost: "O(N) in its pending entries",
        example: "XGROUP CREATE tasks crew $ MKSTREAM\nXGROUP DESTROY tasks crew",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(destroy),
    },
    Command {
        name: "XGROUP CREATECONSUMER",
        syntax: "key group consumer",
        arity: 3..=3,
        summary: "Adds a consumer. Reading or claiming under a new name does that too.",
        cost: "O(1)",
        example: "XGROUP CREATE tasks crew $ MKSTREAM\nXGROUP CREATECONSUMER tasks crew ada",
        keys: First,
        flags: &[Grows, ByKeysAlone],
        handler: Plain(create_consumer),
    },
    Command {
        name: "XGROUP DELCONSUMER",
        syntax: "key group consumer",
        arity: 3..=3,
        summary: "Removes a consumer. Its pending entries can no longer be claimed, so claim them first.",
        cost: "O(N) in its pending entries",
        example: "XGROUP CREATE tasks crew $ MKSTREAM\nXGROUP DELCONSUMER tasks crew ada",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(delete_consumer),
    },
    help::row("XGROUP HELP"),
];

const NO_KEY: Error = Error::missing(
    "ERR The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to use the MKSTREAM option \
     to create an empty stream automatically.",
);

#[derive(Default)]
struct Options {
    creates_stream: bool,
    entries_read: Option<u64>,
    /// How many words they took.
    length: usize,
}

impl Options {
    fn read(request: &mut Request) -> Result<Self> {
        let mut options = Self { length: request.remaining(), ..Self::default() };
        while let Some(option) = request.keyword() {
            match (&option[..], request.remaining()) {
                (b"MKSTREAM", _) if request.name == "XGROUP CREATE" => options.creates_stream = true,
                (b"ENTRIESREAD", 1..) => match request.integer()? {
                    ..-1 => return Err(Error::new("ERR value for ENTRIESREAD must be positive or -1")),
                    count => options.entries_read = count.try_into().ok(),
                },
                _ => return Err(request.bad_subcommand()),
            }
        }
        Ok(options)
    }

    fn entries_read(&self, stream: &Stream) -> Option<u64> {
        self.entries_read.map(|count| count.min(stream.entries_added))
    }
}

/// Opens a stream that has the group.
fn open<'a>(server: &'a mut Server, key: &[u8], group: &[u8]) -> Result<OpenStream<'a>> {
    let stream = server.edit_stream(key, false)?.ok_or(NO_KEY)?;
    if stream.groups.get(group).is_some() { Ok(stream) } else { Err(no_group(key, group)) }
}

fn create(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, name, id) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let options = Options::read(request)?;
    let last_id = server.keyspace.stream(key)?.map(|stream| stream.last_id);
    let last_id = last_id.or(options.creates_stream.then_some(StreamId::MIN)).ok_or(NO_KEY)?;
    if options.length > 3 {
        return Err(request.bad_subcommand());
    }
    let cursor = if id == b"$" { last_id } else { parse_id(id)? };
    let mut stream = server.edit_stream(key, true)?.ok_or(NO_KEY)?;
    let group = Group::at(cursor, options.entries_read(&stream));
    if !stream.groups.insert(name, || group) {
        return Err(Error::new("BUSYGROUP Consumer Group name already exists"));
    }
    stream.note(1, || StreamChange::GroupCreated { group: name.into(), cursor });
    Ok(Reply::OK)
}

fn set_cursor(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, name, id) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let options = Options::read(request)?;
    let mut stream = open(server, key, name)?;
    if options.length > 2 {
        return Err(request.bad_subcommand());
    }
    let cursor = if id == b"$" { stream.last_id } else { parse_bound(id, 0)? };
    let entries_read = options.entries_read(&stream);
    stream
        .groups
        .get_mut(name)
        .into_iter()
        .for_each(|group| (group.cursor, group.entries_read) = (cursor, entries_read));
    stream.note(1, || StreamChange::CursorSet { group: name.into(), cursor });
    Ok(Reply::OK)
}

fn destroy(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (mut stream, name) = (server.edit_stream(request.bytes()?, false)?.ok_or(NO_KEY)?, request.bytes()?);
    stream.charge(|stream| Cost::entries(stream.groups.get(name).map_or(0, |group| group.pending().len())));
    let existed = stream.groups.remove(name).is_some();
    if existed {
        stream.note(1, || StreamChange::GroupDestroyed { group: name.into() });
        stream.wake_readers();
    }
    Ok(existed.into())
}

fn create_consumer(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, group, consumer, now) =
        (request.bytes()?, request.bytes()?, request.bytes()?, server.clock.now().millis());
    let mut stream = open(server, key, group)?;
    let is_new = stream.groups.get(group).is_some_and(|group| group.consumers.get(consumer).is_none());
    if is_new {
        see_consumer(&mut stream, group, consumer, now);
    }
    Ok(is_new.into())
}

/// Notes that a consumer has asked for something, which creates it if need be.
pub(super) fn see_consumer(stream: &mut OpenStream, group: &[u8], consumer: &[u8], now: i64) {
    if stream.groups.get_mut(group).is_some_and(|group| group.see(consumer, now)) {
        stream.note(1, || StreamChange::ConsumerCreated { group: group.into(), consumer: consumer.into() });
    }
}

fn delete_consumer(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, group, consumer) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let mut stream = open(server, key, group)?;
    let Some(lost) = stream.groups.get_mut(group).and_then(|group| group.remove_consumer(consumer)) else {
        return Ok(Reply::Integer(0));
    };
    stream.charge(|_| Cost::entries(lost));
    stream.note(1, || StreamChange::ConsumerRemoved { group: group.into(), consumer: consumer.into(), lost });
    Ok(lost.into())
}
