//! Pub/sub. A message goes to whoever is subscribed at that moment, and is kept nowhere.

use std::rc::Rc;

use super::docs::help;
use super::prelude::*;
use crate::commands::glob;
use crate::facts::ChannelKind::{self, Channel, Pattern, Shard};
use crate::protocol::{MAX_TOTAL_UNREAD_BYTES, MAX_WAITING_PUSHES};
use crate::server::{ClientId, Push};
use crate::text::{Excerpt, Key};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "SUBSCRIBE",
        syntax: "channel [channel ...]",
        arity: 1..=MANY,
        summary: "Listens to channels. In RESP2, the connection can then do little else.",
        cost: "O(1) per channel",
        example: "reader> SUBSCRIBE news\n> PUBLISH news hello",
        keys: NoKeys,
        flags: &[Listens, Grows, NoScript],
        handler: Plain(|server, request| subscribe(server, request, Channel)),
    },
    Command {
        name: "UNSUBSCRIBE",
        syntax: "[channel [channel ...]]",
        arity: 0..=MANY,
        summary: "Stops listening to these channels, or to all.",
        cost: "O(N) in each channel's subscribers",
        example: "SUBSCRIBE news\nUNSUBSCRIBE",
        keys: NoKeys,
        flags: &[Listens, NoScript],
        handler: Plain(|server, request| unsubscribe(server, request, Channel)),
    },
    Command {
        name: "PUBLISH",
        syntax: "channel message",
        arity: 2..=2,
        summary: "Sends a message to whoever listens now, and counts them. It is not stored.",
        cost: "O(N) in the receivers, and in all patterns",
        example: "> PUBLISH news lost\nreader> SUBSCRIBE news\n> PUBLISH news heard",
        keys: NoKeys,
        flags: &[Publishes],
        handler: Plain(|server, request| publish(server, request, Channel)),
    },
    Command {
        name: "PSUBSCRIBE",
        syntax: "pattern [pattern ...]",
        arity: 1..=MANY,
        summary: "Listens to every channel whose name matches a pattern.",
        cost: "O(1) per pattern",
        example: "reader> PSUBSCRIBE news.*\n> PUBLISH news.sport goal",
        keys: NoKeys,
        flags: &[Listens, Grows, NoScript],
        handler: Plain(|server, request| subscribe(server, request, Pattern)),
    },
    Command {
        name: "PUNSUBSCRIBE",
        syntax: "[pattern [pattern ...]]",
        arity: 0..=MANY,
        summary: "Stops listening to these patterns, or to all.",
        cost: "O(N) in each pattern's subscribers",
        example: "PSUBSCRIBE news.*\nPUNSUBSCRIBE",
        keys: NoKeys,
        flags: &[Listens, NoScript],
        handler: Plain(|server, request| unsubscribe(server, request, Pattern)),
    },
    Command {
        name: "SSUBSCRIBE",
        syntax: "shardchannel [shardchannel ...]",
        arity: 1..=MANY,
        summary: "Listens to shard channels, whose messages a cluster keeps within one shard.",
        cost: "O(1) per channel",
        example: "reader> SSUBSCRIBE news\n> SPUBLISH news hello",
        keys: NoKeys,
        flags: &[Listens, Grows, NoScript],
        handler: Plain(|server, request| subscribe(server, request, Shard)),
    },
    Command {
        name: "SUNSUBSCRIBE",
        syntax: "[shardchannel [shardchannel ...]]",
        arity: 0..=MANY,
        summary: "Stops listening to these shard channels, or to all.",
        cost: "O(N) in each channel's subscribers",
        example: "SSUBSCRIBE news\nSUNSUBSCRIBE",
        keys: NoKeys,
        flags: &[Listens, NoScript],
        handler: Plain(|server, request| unsubscribe(server, request, Shard)),
    },
    Command {
        name: "SPUBLISH",
        syntax: "shardchannel message",
        arity: 2..=2,
        summary: "Sends a message to a shard channel's subscribers. No pattern matches it.",
        cost: "O(N) in the receivers",
        example: "reader> SSUBSCRIBE news\n> SPUBLISH news hello",
        keys: NoKeys,
        flags: &[Publishes],
        handler: Plain(|server, request| publish(server, request, Shard)),
    },
    Command {
        name: "PUBSUB CHANNELS",
        syntax: "[pattern]",
        arity: 0..=MANY,
        summary: "Lists the channels that have subscribers.",
        cost: "O(N) in the channels",
        example: "reader> SUBSCRIBE news\n> PUBSUB CHANNELS",
        keys: NoKeys,
        flags: &[Unordered, AboutClients],
        handler: Plain(|server, request| list_channels(server, request, Channel)),
    },
    Command {
        name: "PUBSUB NUMSUB",
        syntax: "[channel [channel ...]]",
        arity: 0..=MANY,
        summary: "Counts each channel's subscribers, without those of patterns.",
        cost: "O(1) per channel",
        example: "reader> SUBSCRIBE news\n> PUBSUB NUMSUB news sport",
        keys: NoKeys,
        flags: &[AboutClients],
        handler: Plain(|server, request| count_subscribers(server, request, Channel)),
    },
    Command {
        name: "PUBSUB NUMPAT",
        syntax: "",
        arity: 0..=0,
        summary: "Counts the patterns that have subscribers.",
        cost: "O(1)",
        example: "reader> PSUBSCRIBE news.*\n> PUBSUB NUMPAT",
        keys: NoKeys,
        flags: &[AboutClients],
        handler: Plain(|server, _| Ok(server.pubsub.channels(Pattern).len().into())),
    },
    Command {
        name: "PUBSUB SHARDCHANNELS",
        syntax: "[pattern]",
        arity: 0..=MANY,
        summary: "Lists the shard channels that have subscribers.",
        cost: "O(N) in the shard channels",
        example: "reader> SSUBSCRIBE news\n> PUBSUB SHARDCHANNELS",
        keys: NoKeys,
        flags: &[Unordered, AboutClients],
        handler: Plain(|server, request| list_channels(server, request, Shard)),
    },
    Command {
        name: "PUBSUB SHARDNUMSUB",
        syntax: "[shardchannel [shardchannel ...]]",
        arity: 0..=MANY,
        summary: "Counts each shard channel's subscribers.",
        cost: "O(1) per channel",
        example: "reader> SSUBSCRIBE news\n> PUBSUB SHARDNUMSUB news",
        keys: NoKeys,
        flags: &[AboutClients],
        handler: Plain(|server, request| count_subscribers(server, request, Shard)),
    },
    help::row("PUBSUB HELP"),
];

fn subscribe(server: &mut Server, request: &mut Request, kind: ChannelKind) -> Result<Reply> {
    if kind == Shard && server.nested.is_in_exec {
        return Err(Error::new("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client"));
    }
    let names = request.rest();
    server.pubsub.check_room(names)?;
    let mut confirmations = Vec::new();
    for name in names.iter().copied().map(Key::from) {
        server.subscribe(request.client, kind, name.clone());
        confirmations.push(confirm(server, request.client, kind, "subscribe", Reply::bulk(&name[..])));
        server.state(|| Fact::Subscribed { channel: name, channel_kind: kind });
    }
    Ok(Reply::Several(confirmations))
}

fn unsubscribe(server: &mut Server, request: &mut Request, kind: ChannelKind) -> Result<Reply> {
    let names: Vec<Key> = match request.rest() {
        [] => server.clients[request.client].subscriptions[kind as usize].iter().cloned().collect(),
        names => names.iter().copied().map(Key::from).collect(),
    };
    if names.is_empty() {
        return Ok(confirm(server, request.client, kind, "unsubscribe", Reply::Nil));
    }
    let mut confirmations = Vec::new();
    for name in names {
        if server.unsubscribe(request.client, kind, &name) {
            server.state(|| Fact::Unsubscribed { channel: name.clone(), channel_kind: kind });
        }
        confirmations.push(confirm(server, request.client, kind, "unsubscribe", Reply::bulk(&name[..])));
    }
    Ok(Reply::Several(confirmations))
}

/// It ends with how many subscriptions the client now has. Shard channels are counted apart from the others.
fn confirm(server: &Server, client: ClientId, kind: ChannelKind, word: &str, name: Reply) -> Reply {
    let [channels, patterns, shards] = &server.clients[client].subscriptions;
    let count = if kind == Shard { shards.len() } else { channels.len() + patterns.len() };
    Reply::Push(vec![kind.prefixed(word), name, count.into()])
}

fn publish(server: &mut Server, request: &mut Request, kind: ChannelKind) -> Result<Reply> {
    let (channel, payload) = (Key::from(request.bytes()?), Rc::<[u8]>::from(request.bytes()?));
    let mut subscriptions = vec![(kind, channel.clone())];
    if kind == Channel {
        let patterns = select(server, Pattern, &mut |pattern, budget| glob::matches(pattern, &channel, budget))?;
        subscriptions.extend(patterns.into_iter().map(|pattern| (Pattern, pattern)));
    }
    let receivers: usize = subscriptions.iter().map(|(kind, name)| server.pubsub.subscribers(*kind, name).len()).sum();
    let size = channel.len() + payload.len();
    if receivers.saturating_mul(size) > MAX_TOTAL_UNREAD_BYTES {
        return Err(Error::limit("ERR the message's copies would be over this playground's limit of 512 MB"));
    }
    if receivers > MAX_WAITING_PUSHES.saturating_sub(server.notices.len()) {
        return Err(Error::limit("ERR the waiting messages would be over this playground's limit of 1,000,000"));
    }
    // A script's messages are kept until it ends, so it must pay for them as for data.
    server.recorder.add_effort((receivers * size / 16) as u64);
    for (kind, subscription) in subscriptions.iter().cloned() {
        let subscribers = server.pubsub.subscribers(kind, &subscription).to_vec();
        let push = Push::Message { kind, subscription, channel: channel.clone(), payload: payload.clone() };
        subscribers.into_iter().for_each(|subscriber| server.push(subscriber, push.clone()));
    }
    server.state(|| Fact::Published {
        channel,
        channel_kind: kind,
        message: Excerpt::of(&payload),
        receivers,
        patterns: subscriptions.drain(1..).take(Fact::MAX_PATTERNS).map(|(_, pattern)| pattern).collect(),
    });
    Ok(receivers.into())
}

fn list_channels(server: &mut Server, request: &mut Request, kind: ChannelKind) -> Result<Reply> {
    let pattern = request.optional();
    if request.remaining() > 0 {
        return Err(request.bad_subcommand());
    }
    let names =
        select(server, kind, &mut |name, budget| pattern.is_none_or(|pattern| glob::matches(pattern, name, budget)))?;
    Ok(Reply::Elements(names.iter().map(|name| &name[..]).collect()))
}

/// The channels or patterns with subscribers that pass a test.
fn select(
    server: &mut Server,
    kind: ChannelKind,
    test: &mut dyn FnMut(&[u8], &mut glob::Budget) -> bool,
) -> Result<Vec<Key>> {
    let (names, mut budget) = (server.pubsub.channels(kind).map(|(name, _)| name), glob::Budget::default());
    let selected = names.filter(|name| test(name, &mut budget)).cloned().collect();
    server.recorder.add_effort((server.pubsub.channels(kind).len() + budget.spent()) as u64 / 16);
    budget.check().map(|()| selected)
}

fn count_subscribers(server: &mut Server, request: &mut Request, kind: ChannelKind) -> Result<Reply> {
    let count = |name: &&[u8]| [Reply::bulk(name), server.pubsub.subscribers(kind, name).len().into()];
    Ok(Reply::Array(request.rest().iter().flat_map(count).collect()))
}
