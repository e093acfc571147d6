//! Taking over pending entries from a consumer that seems to have died.

use super::groups::see_consumer;
use super::{no_key_or_group, parse_id, parse_start};
use crate::commands::families::prelude::*;
use crate::commands::request::{keyword, saturate};
use crate::protocol::MAX_REPLY_BYTES;
use crate::server::{OpenStream, StreamChange};
use crate::store::Cost;
use crate::store::stream::{Pending, StreamId};
use crate::text::{Key, parse_integer};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XCLAIM",
        syntax: "key group consumer min-idle-time id [id ...] [IDLE ms] [TIME unix-time-milliseconds] [RETRYCOUNT count] [FORCE] [JUSTID] [LASTID id]",
        arity: 5..=MANY,
        summary: "Takes over pending entries that have been idle for long enough.",
        cost: "O(log N) per entry",
        example: "XGROUP CREATE errands crew 0 MKSTREAM\nXADD errands 1-* job wash\nXREADGROUP GROUP crew ada STREAMS errands >\n@wait 1000\nXCLAIM errands crew bo 500 1-0",
        keys: First,
        flags: &[Writes],
        handler: Plain(claim),
    },
    Command {
        name: "XAUTOCLAIM",
        syntax: "key group consumer min-idle-time start [COUNT count] [JUSTID]",
        arity: 5..=MANY,
        summary: "Takes over pending entries that have been idle for long enough. It looks at no more than 10 × count, and replies with a cursor to go on from.",
        cost: "O(N) in count",
        example: "XGROUP CREATE tasks crew 0 MKSTREAM\nXADD tasks * job wash\nXREADGROUP GROUP crew ada STREAMS tasks >\n@wait 1000\nXAUTOCLAIM tasks crew bo 500 0",
        keys: First,
        flags: &[Writes],
        handler: Plain(claim_idle),
    },
];

struct Claim<'a> {
    key: &'a [u8],
    group: &'a [u8],
    consumer: Key,
    min_idle: i64,
    now: i64,
    delivered_at: i64,
    deliveries: Option<i64>,
    /// Makes an entry pending even if it was not.
    is_forced: bool,
    gives_only_ids: bool,
}

enum Attempt {
    Claimed(Reply),
    /// Its entry has been deleted, so it is pending no longer.
    Dropped,
    Left,
}

fn integer(request: &mut Request, what: &str) -> Result<i64> {
    parse_integer(request.bytes()?).ok_or_else(|| format!("ERR Invalid {what} argument for {}", request.name).into())
}

impl<'a> Claim<'a> {
    fn read(request: &mut Request<'a>, server: &mut Server) -> Result<Self> {
        let (key, group, consumer, now) =
            (request.bytes()?, request.bytes()?, request.bytes()?.into(), server.clock.now().millis());
        server.read(key);
        Ok(Self {
            key,
            group,
            consumer,
            min_idle: 0,
            now,
            delivered_at: now,
            deliveries: None,
            is_forced: false,
            gives_only_ids: false,
        })
    }

    fn open<'s>(&self, server: &'s mut Server) -> Result<OpenStream<'s>> {
        let stream = server.edit_stream(self.key, false)?.filter(|stream| stream.groups.get(self.group).is_some());
        stream.ok_or_else(|| no_key_or_group(self.key, self.group, ""))
    }

    fn attempt(&self, stream: &mut OpenStream, id: StreamId) -> Attempt {
        stream.charge(|stream| Cost::entries(1) + stream.cost_of_finding(id));
        let pending = stream.groups.get(self.group).and_then(|group| group.pending().get(id));
        let is_due = pending.map_or(self.is_forced, |pending| self.now - pending.delivered_at >= self.min_idle);
        let earlier_deliveries = pending.map_or(1, |pending| pending.deliveries);
        let reply = match stream.get(id) {
            Some(_) if !is_due => return Attempt::Left,
            Some(_) if self.gives_only_ids => id.into(),
            Some(entry) => entry.into(),
            None => return self.drop_deleted(stream, id),
        };
        let deliveries = self.deliveries.unwrap_or(earlier_deliveries.wrapping_add((!self.gives_only_ids).into()));
        let pending = Pending::new(id, self.consumer.clone(), self.delivered_at, deliveries);
        let from = stream.assign(self.group, pending, self.now);
        stream.note(1, || StreamChange::Claimed {
            group: self.group.into(),
            from,
            consumer: self.consumer.clone(),
            id,
        });
        Attempt::Claimed(reply)
    }

    fn drop_deleted(&self, stream: &mut OpenStream, id: StreamId) -> Attempt {
        let Some(pending) = stream.groups.get_mut(self.group).and_then(|group| group.release(id)) else {
            return Attempt::Left;
        };
        stream.note(1, || StreamChange::Forgotten { group: self.group.into(), consumer: pending.consumer, id });
        Attempt::Dropped
    }
}

fn claim(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let mut claim = Claim::read(request, server)?;
    let mut stream = claim.open(server)?;
    claim.min_idle = integer(request, "min-idle-time")?;
    let mut ids = Vec::new();
    while let Some(Ok(id)) = request.peek().map(parse_id) {
        request.optional();
        ids.push(id);
    }
    let mut cursor = StreamId::MIN;
    while let Some(option) = request.optional() {
        match (&keyword(option)[..], request.remaining()) {
            (b"FORCE", _) => claim.is_forced = true,
            (b"JUSTID", _) => claim.gives_only_ids = true,
            (b"IDLE", 1..) => claim.delivered_at = claim.now.wrapping_sub(integer(request, "IDLE option")?),
            (b"TIME", 1..) => claim.delivered_at = integer(request, "TIME option")?,
            (b"RETRYCOUNT", 1..) => {
                claim.deliveries = Some(integer(request, "RETRYCOUNT option")?).filter(|&count| count >= 0)
            }
            (b"LASTID", 1..) => cursor = parse_id(request.bytes()?)?,
            _ => return Err(Error::quoting("ERR Unrecognized XCLAIM option '", option, "'")),
        }
    }
    if !(0..=claim.now).contains(&claim.delivered_at) {
        claim.delivered_at = claim.now;
    }
    let moved =
        stream.groups.get_mut(claim.group).filter(|group| group.cursor < cursor).map(|group| group.cursor = cursor);
    see_consumer(&mut stream, claim.group, &claim.consumer, claim.now);
    let mut is_alone = true;
    let claimed = within_reply_limit(&mut ids.into_iter().filter_map(|id| {
        let attempt = claim.attempt(&mut stream, id);
        is_alone &= matches!(attempt, Attempt::Left);
        if let Attempt::Claimed(reply) = attempt { Some(reply) } else { None }
    }));
    stream.nothing_if(is_alone, Reason::NotClaimable);
    if moved.is_some() {
        // Redis counts the move only when no claim carries it along.
        stream.note(is_alone.into(), || StreamChange::CursorSet { group: claim.group.into(), cursor });
    }
    claimed.map(Reply::Array)
}

fn claim_idle(server: &mut Server, request: &mut Request) -> Result<Reply> {
    /// It gives up after looking at this many entries for each one that it may claim.
    const LOOKS_PER_CLAIM: usize = 10;
    let mut claim = Claim::read(request, server)?;
    claim.min_idle = integer(request, "min-idle-time")?;
    let (start, mut count) = (parse_start(request.bytes()?)?, 100);
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"JUSTID" => claim.gives_only_ids = true,
            b"COUNT" => {
                let given = parse_integer(request.bytes()?).filter(|count| (1..=i64::MAX / 16).contains(count));
                count = saturate(given.ok_or(Error::new("ERR COUNT must be > 0"))?);
            }
            _ => return Err(Error::SYNTAX),
        }
    }
    let mut stream = claim.open(server)?;
    see_consumer(&mut stream, claim.group, &claim.consumer, claim.now);
    let first_from =
        |stream: &OpenStream, from| Some(stream.groups.get(claim.group)?.pending().starting_at(from).next()?.id());
    let (mut next, mut claimed, mut dropped) = (first_from(&stream, start), Vec::new(), Vec::new());
    let (mut size, most_looks) = (0, count.saturating_mul(LOOKS_PER_CLAIM));
    for _ in 0..most_looks {
        // Its cursor lets a caller go on from where the reply grew too large.
        let Some(id) = next.filter(|_| claimed.len() + dropped.len() < count && size < MAX_REPLY_BYTES) else { break };
        match claim.attempt(&mut stream, id) {
            Attempt::Claimed(reply) => {
                size += reply.kept_size();
                claimed.push(reply);
            }
            Attempt::Dropped => dropped.push(id.into()),
            Attempt::Left => {}
        }
        next = id.next().and_then(|from| first_from(&stream, from));
    }
    let found = claimed.len() + dropped.len();
    match next {
        Some(next) if found < count && size < MAX_REPLY_BYTES => {
            stream.state(|key| Fact::StoppedLooking { key, looked: most_looks, next });
        }
        _ => stream.nothing_if(found == 0, Reason::NoneIdle),
    }
    Ok(Reply::Array(vec![next.unwrap_or_default().into(), Reply::Array(claimed), Reply::Array(dropped)]))
}
