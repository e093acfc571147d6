//! Listing and acknowledging pending entries.

use super::{no_key_or_group, parse_id, parse_range};
use crate::commands::families::prelude::*;
use crate::commands::request::saturate;
use crate::server::StreamChange;
use crate::store::Cost;
use crate::store::stream::{Group, Pending, StreamId};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XACK",
        syntax: "key group id [id ...]",
        arity: 3..=MANY,
        summary: "Says that entries are done, which takes them off the group's pending list. They stay in the stream.",
        cost: "O(1) per entry",
        example: "XGROUP CREATE chores crew 0 MKSTREAM\nXADD chores 1-* job wash\nXREADGROUP GROUP crew ada STREAMS chores >\nXACK chores crew 1-0",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(acknowledge),
    },
    Command {
        name: "XPENDING",
        syntax: "key group [IDLE min-idle-time] [start end count [consumer]]",
        arity: 2..=MANY,
        summary: "Sums up what was delivered and not acknowledged, or lists each such entry with its idle time and deliveries.",
        cost: "O(N) in the consumers, or with a range, in the entries looked at",
        example: "XGROUP CREATE tasks crew 0 MKSTREAM\nXADD tasks * job wash\nXREADGROUP GROUP crew ada STREAMS tasks >\nXPENDING tasks crew - + 10",
        keys: First,
        flags: &[],
        handler: Plain(pending),
    },
];

fn acknowledge(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, group) = (request.bytes()?, request.bytes()?);
    match server.read_stream(key)? {
        None => return Ok(server.nothing(Reason::NoStream, Reply::Integer(0))),
        Some(stream) if stream.groups.get(group).is_none() => {
            return Ok(server.nothing(Reason::NoGroup, Reply::Integer(0)));
        }
        Some(_) => {}
    }
    let mut stream = server.edit_stream(key, false)?.ok_or(Error::NO_SUCH_KEY)?;
    let ids = request.rest().iter().map(|id| parse_id(id)).collect::<Result<Vec<_>>>()?;
    let acknowledge = |id| {
        let consumer = stream.groups.get_mut(group)?.release(id)?.consumer;
        stream.note(1, || StreamChange::Acknowledged { group: group.into(), consumer, id });
        Some(())
    };
    let count = ids.into_iter().filter_map(acknowledge).count();
    stream.charge(|_| Cost::entries(count));
    stream.nothing_if(count == 0, Reason::NotPending);
    Ok(count.into())
}

fn pending(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, name, now) = (request.bytes()?, request.bytes()?, server.clock.now().millis());
    let listing = (request.remaining() > 0).then(|| Listing::read(request)).transpose()?;
    let group = server.read_stream(key)?.and_then(|stream| stream.groups.get(name));
    let group = group.ok_or_else(|| no_key_or_group(key, name, ""))?;
    let (replies, looked) = listing.map_or_else(|| (summary(group), 0), |listing| listing.run(group, now));
    server.state(|| Fact::PendingListed { key: key.into() });
    server.recorder.charge(|| Cost::entries(looked));
    Ok(Reply::Array(replies))
}

fn summary(group: &Group) -> Vec<Reply> {
    let all = group.pending();
    let Some((first, last)) = all.iter().next().zip(all.last()) else {
        return vec![Reply::Integer(0), Reply::Nil, Reply::Nil, Reply::NilArray];
    };
    let holders =
        group.consumers.iter().filter(|(_, consumer)| !consumer.pending().is_empty()).map(|(name, consumer)| {
            Reply::Array(vec![Reply::bulk(&name[..]), Reply::bulk(consumer.pending().len().to_string())])
        });
    vec![all.len().into(), first.id().into(), last.id().into(), Reply::Array(holders.collect())]
}

struct Listing<'a> {
    min_idle: i64,
    ids: std::ops::RangeInclusive<StreamId>,
    count: usize,
    consumer: Option<&'a [u8]>,
}

impl<'a> Listing<'a> {
    fn read(request: &mut Request<'a>) -> Result<Self> {
        if !(3..=6).contains(&request.remaining()) {
            return Err(Error::SYNTAX);
        }
        let has_idle = request.peek().is_some_and(|word| word.eq_ignore_ascii_case(b"IDLE"));
        let min_idle = if has_idle { request.bytes().and_then(|_| request.integer())? } else { 0 };
        let (start, end, count) = (request.bytes()?, request.bytes()?, saturate(request.integer()?.max(0)));
        Ok(Self { min_idle, ids: parse_range(start, end)?, count, consumer: request.optional() })
    }

    /// Also tells how many entries it looked at.
    fn run(&self, group: &Group, now: i64) -> (Vec<Reply>, usize) {
        let list = self.consumer.map_or(Some(group.pending()), |name| Some(group.consumers.get(name)?.pending()));
        let Some(list) = list else { return (Vec::new(), 0) };
        let describe = |pending: &Pending| {
            let idle = Some(now - pending.delivered_at).filter(|&idle| idle >= self.min_idle)?;
            let (id, consumer) = (pending.id().into(), Reply::bulk(&pending.consumer[..]));
            Some(Reply::Array(vec![id, consumer, Reply::Integer(idle), Reply::Integer(pending.deliveries)]))
        };
        let mut looked = 0;
        let within = list.starting_at(*self.ids.start()).take_while(|pending| pending.id() <= *self.ids.end());
        (within.inspect(|_| looked += 1).filter_map(describe).take(self.count).collect(), looked)
    }
}
