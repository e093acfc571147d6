//! XINFO.

use super::no_group;
use crate::commands::families::docs::help;
use crate::commands::families::prelude::*;
use crate::commands::request::saturate;
use crate::store::End;
use crate::store::stream::{Group, Pending, PendingList, Stream, StreamId};
use crate::text::Key;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XINFO STREAM",
        syntax: "key [FULL [COUNT count]]",
        arity: 1..=MANY,
        summary: "Describes a stream. FULL adds its entries, groups, consumers and what they have pending.",
        cost: "O(1) in Redis, or O(N) with FULL. Here it also counts the nodes",
        example: "XADD events * kind signup\nXINFO STREAM events",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(stream),
    },
    Command {
        name: "XINFO GROUPS",
        syntax: "key",
        arity: 1..=1,
        summary: "Describes each group. Its lag is how many entries it has yet to be given.",
        cost: "O(N) in the groups",
        example: "XGROUP CREATE tasks crew 0 MKSTREAM\nXADD tasks * job wash\nXINFO GROUPS tasks",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(groups),
    },
    Command {
        name: "XINFO CONSUMERS",
        syntax: "key group",
        arity: 2..=2,
        summary: "Describes a group's consumers: what each has pending, and how long it has been quiet.",
        cost: "O(N) in the consumers",
        example: "XGROUP CREATE tasks crew 0 MKSTREAM\nXGROUP CREATECONSUMER tasks crew ada\nXINFO CONSUMERS tasks crew",
        keys: First,
        flags: &[ShowsInternals],
        handler: Plain(consumers),
    },
    help::row("XINFO HELP"),
];

type Fields = Vec<(&'static str, Reply)>;

fn stream(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let stream = server.read_stream(request.bytes()?)?.ok_or(Error::NO_SUCH_KEY)?;
    let listed = match (request.keyword().as_deref(), request.keyword().as_deref(), request.remaining()) {
        (None, ..) => None,
        (Some(b"FULL"), None, _) => Some(10),
        (Some(b"FULL"), Some(b"COUNT"), 1) => Some(match request.integer()? {
            ..0 => 10,
            0 => usize::MAX,
            count => saturate(count),
        }),
        _ => return Err(request.bad_subcommand()),
    };
    let mut fields: Fields = vec![
        ("length", stream.length().into()),
        ("radix-tree-keys", stream.nodes().len().into()),
        ("radix-tree-nodes", stream.tree_node_count().into()),
        ("last-generated-id", stream.last_id.into()),
        ("max-deleted-entry-id", stream.max_deleted_id.into()),
        ("entries-added", Reply::Integer(stream.entries_added as i64)),
        ("recorded-first-entry-id", stream.first_id().into()),
    ];
    // We have no idempotent producers, so these stay as on a stream that never had one.
    let unused = [
        ("idmp-duration", 100),
        ("idmp-maxsize", 100),
        ("pids-tracked", 0),
        ("iids-tracked", 0),
        ("iids-added", 0),
        ("iids-duplicates", 0),
    ];
    fields.extend(unused.map(|(name, value)| (name, Reply::Integer(value))));
    if let Some(count) = listed {
        let entries = stream.range(StreamId::MIN..=StreamId::MAX, End::Head).take(count).map(Reply::from);
        let groups = stream.groups.iter().map(|(name, group)| group_in_full(stream, name, group, count));
        fields.extend([("entries", Reply::Array(entries.collect())), ("groups", Reply::Array(groups.collect()))]);
    } else {
        let [first, last] = [End::Head, End::Tail].map(|end| stream.outermost(end).map_or(Reply::Nil, Reply::from));
        fields.extend([("groups", stream.groups.iter().len().into()), ("first-entry", first), ("last-entry", last)]);
    }
    Ok(Reply::fields(fields))
}

fn progress(stream: &Stream, group: &Group) -> Fields {
    vec![
        ("last-delivered-id", group.cursor.into()),
        ("entries-read", group.entries_read.map_or(Reply::Nil, |count| Reply::Integer(count as i64))),
        ("lag", stream.lag(group).map_or(Reply::Nil, Reply::Integer)),
    ]
}

fn named(name: &Key, parts: &[Fields]) -> Reply {
    Reply::fields([&[vec![("name", Reply::bulk(&name[..]))]], parts].concat().concat())
}

fn group_in_full(stream: &Stream, name: &Key, group: &Group, count: usize) -> Reply {
    let list = |all: &PendingList, names_consumer: bool| {
        let describe = |pending: &Pending| {
            let consumer = names_consumer.then(|| Reply::bulk(&pending.consumer[..]));
            let delivery = [pending.delivered_at, pending.deliveries].map(Reply::Integer);
            Reply::Array([pending.id().into()].into_iter().chain(consumer).chain(delivery).collect())
        };
        Reply::Array(all.iter().take(count).map(describe).collect())
    };
    let consumers = group.consumers.iter().map(|(name, consumer)| {
        named(
            name,
            &[vec![
                ("seen-time", Reply::Integer(consumer.seen_at)),
                ("active-time", Reply::Integer(consumer.active_at.unwrap_or(-1))),
                ("pel-count", consumer.pending().len().into()),
                ("pending", list(consumer.pending(), false)),
            ]],
        )
    });
    let details = vec![
        ("pel-count", group.pending().len().into()),
        ("nacked-count", Reply::Integer(0)),
        ("pending", list(group.pending(), true)),
        ("consumers", Reply::Array(consumers.collect())),
    ];
    named(name, &[progress(stream, group), details])
}

fn groups(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let stream = server.read_stream(request.bytes()?)?.ok_or(Error::NO_SUCH_KEY)?;
    let groups = stream.groups.iter().map(|(name, group)| {
        let counts =
            vec![("consumers", group.consumers.iter().len().into()), ("pending", group.pending().len().into())];
        named(name, &[counts, progress(stream, group)])
    });
    Ok(Reply::Array(groups.collect()))
}

fn consumers(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, name, now) = (request.bytes()?, request.bytes()?, server.clock.now().millis());
    let group =
        server.read_stream(key)?.ok_or(Error::NO_SUCH_KEY)?.groups.get(name).ok_or_else(|| no_group(key, name))?;
    let consumers = group.consumers.iter().map(|(name, consumer)| {
        named(
            name,
            &[vec![
                ("pending", consumer.pending().len().into()),
                ("idle", Reply::Integer(now - consumer.seen_at)),
                ("inactive", Reply::Integer(consumer.active_at.map_or(-1, |active_at| now - active_at))),
            ]],
        )
    });
    Ok(Reply::Array(consumers.collect()))
}
