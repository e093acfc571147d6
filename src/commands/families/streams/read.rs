//! XREAD and XREADGROUP, which follow streams and can wait for them.

use super::entries::read_range;
use super::groups::see_consumer;
use super::{no_key_or_group, parse_id};
use crate::commands::blocking::{Outcome, Wait, deadline_in};
use crate::commands::families::prelude::*;
use crate::commands::request::saturate;
use crate::facts::Awaited;
use crate::protocol::Protocol;
use crate::server::{OpenStream, StreamChange, Time};
use crate::store::stream::{Pending, StreamId};
use crate::store::{Cost, End};
use crate::text::{Key, parse_integer};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XREAD",
        syntax: "[COUNT count] [BLOCK milliseconds] STREAMS key [key ...] id [id ...]",
        arity: 3..=MANY,
        summary: "Reads the entries after an ID, or waits for some. $ means only new ones. Every reader gets them all.",
        cost: "O(N) in the entries read",
        example: "reader> XREAD BLOCK 5000 STREAMS events $\n> XADD events * kind signup",
        keys: AfterStreams,
        flags: &[ByKeysAlone],
        handler: Blocking(read),
    },
    Command {
        name: "XREADGROUP",
        syntax: "GROUP group consumer [COUNT count] [BLOCK milliseconds] [NOACK] STREAMS key [key ...] id [id ...]",
        arity: 6..=MANY,
        summary: "With >, takes entries that nobody in the group has had; they stay pending until XACK. With an ID, rereads its own.",
        cost: "O(N) in the entries read",
        example: "XGROUP CREATE tasks crew 0 MKSTREAM\nXADD tasks * job wash\nXREADGROUP GROUP crew ada STREAMS tasks >",
        keys: AfterStreams,
        flags: &[Writes, ByKeysAlone, TakesJobs],
        handler: Blocking(read),
    },
];

#[derive(Default)]
struct Reading<'a> {
    /// The group and the consumer.
    member: Option<(&'a [u8], &'a [u8])>,
    count: Option<usize>,
    /// The deadline, if it is to wait at all.
    block: Option<Option<Time>>,
    skips_ack: bool,
    keys: &'a [&'a [u8]],
    ids: &'a [&'a [u8]],
}

#[derive(Clone, Copy)]
enum Start {
    After(StreamId),
    /// `+`
    LastEntry,
    /// `>`
    Undelivered,
}

fn read(server: &mut Server, request: &mut Request) -> Result<Outcome> {
    let reading = Reading::parse(request, server.clock.now())?;
    let starts = reading.keys.iter().zip(reading.ids).map(|(key, id)| reading.start(server, key, id));
    let starts = starts.collect::<Result<Vec<_>>>()?;
    let mut found = Vec::new();
    for (key, &start) in reading.keys.iter().zip(&starts) {
        found.extend(reading.serve(server, key, start)?.map(|entries| (Reply::bulk(key), Reply::Array(entries))));
    }
    Ok(match (reading.block, server.clients[request.client].protocol) {
        (None, _) if found.is_empty() => {
            let reason = if reading.member.is_some() { Reason::NoUndeliveredEntry } else { Reason::NoNewEntry };
            Outcome::Reply(server.nothing(reason, Reply::NilArray))
        }
        (Some(deadline), _) if found.is_empty() => Outcome::Wait(reading.wait(server, &starts, deadline)),
        (_, Protocol::Resp3) => Outcome::Reply(Reply::Map(found)),
        _ => Outcome::Reply(Reply::Array(
            found.into_iter().map(|(key, entries)| Reply::Array(vec![key, entries])).collect(),
        )),
    })
}

impl<'a> Reading<'a> {
    fn parse(request: &mut Request<'a>, now: Time) -> Result<Self> {
        let (mut reading, is_group) = (Self::default(), request.name == "XREADGROUP");
        loop {
            match (&request.keyword().ok_or(Error::SYNTAX)?[..], request.remaining()) {
                (b"STREAMS", 1..) => break,
                (b"COUNT", 1..) => reading.count = Some(request.integer()?).filter(|&count| count > 0).map(saturate),
                (b"BLOCK", 1..) => {
                    let millis = parse_integer(request.bytes()?);
                    reading.block = Some(deadline_in(
                        millis.ok_or(Error::new("ERR timeout is not an integer or out of range"))?,
                        now,
                    )?);
                }
                (option @ b"GROUP", 2..) | (option @ b"CLAIM", 1..) | (option @ b"NOACK", _) if !is_group => {
                    return Err(Error::quoting(
                        "ERR The ",
                        option,
                        " option is only supported by XREADGROUP. You called XREAD instead.",
                    ));
                }
                (b"GROUP", 2..) => reading.member = Some((request.bytes()?, request.bytes()?)),
                (b"NOACK", _) => reading.skips_ack = true,
                (b"CLAIM", 1..) => return Err(Error::left_out("XREADGROUP with CLAIM")),
                _ => return Err(Error::SYNTAX),
            }
        }
        (reading.keys, reading.ids) = (request.several(request.remaining() / 2)?, request.rest());
        if reading.keys.len() < reading.ids.len() {
            let (name, ids) = if is_group { ("xreadgroup", "an ID or '>'") } else { ("xread", "an ID, '+', or '$'") };
            Err(format!("ERR Unbalanced '{name}' list of streams: for each stream key {ids} must be specified.").into())
        } else if is_group && reading.member.is_none() {
            Err(Error::new("ERR Missing GROUP option for XREADGROUP"))
        } else {
            Ok(reading)
        }
    }

    fn start(&self, server: &mut Server, key: &[u8], id: &[u8]) -> Result<Start> {
        let stream = server.read_stream(key)?;
        if let Some((group, _)) =
            self.member.filter(|(group, _)| stream.is_none_or(|stream| stream.groups.get(group).is_none()))
        {
            return Err(no_key_or_group(key, group, " in XREADGROUP with GROUP option"));
        }
        match (id, self.member) {
            (b"$", None) => Ok(Start::After(stream.map_or(StreamId::MIN, |stream| stream.last_id))),
            (b"+", None) => Ok(Start::LastEntry),
            (b">", Some(_)) => Ok(Start::Undelivered),
            (b">", None) => Err(Error::new(
                "ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.",
            )),
            (&[sign @ (b'$' | b'+')], Some(_)) => Err(format!(
                "ERR The {0} ID is meaningless in the context of XREADGROUP: you want to read the history of this consumer by \
                 specifying a proper ID, or use the > ID to get new messages. The {0} ID would just return an empty result set.",
                char::from(sign)
            )
            .into()),
            _ => parse_id(id).map(Start::After),
        }
    }

    /// `None` leaves the stream out of the reply.
    fn serve(&self, server: &mut Server, key: &[u8], start: Start) -> Result<Option<Vec<Reply>>> {
        let (count, now) = (self.count.unwrap_or(usize::MAX), server.clock.now().millis());
        server.read_stream(key)?;
        let entries = match (self.member, start) {
            (None, Start::After(id)) => {
                id.next().map(|next| read_range(server, key, next..=StreamId::MAX, End::Head, count)).transpose()?
            }
            (None, _) => Some(read_range(server, key, StreamId::MIN..=StreamId::MAX, End::Tail, 1)?),
            (Some((group, consumer)), _) => {
                let mut stream = server.edit_stream(key, false)?.ok_or(Error::NO_SUCH_KEY)?;
                let mut member = Member { stream: &mut stream, group, consumer, now };
                see_consumer(member.stream, group, consumer, now);
                match start {
                    // Redis stands for `>` by the highest ID, so that ID does the same.
                    Start::After(id) if id < StreamId::MAX => return member.reread(id, count).map(Some),
                    _ => Some(member.take_new(count, self.skips_ack)?),
                }
            }
        };
        Ok(entries.filter(|entries| !entries.is_empty()))
    }

    /// `$` must still mean this moment when the command runs again.
    fn wait(&self, server: &mut Server, starts: &[Start], deadline: Option<Time>) -> Wait {
        let fix = |(id, start): (&&[u8], &Start)| match start {
            Start::After(last) if *id == b"$" => last.to_text(),
            _ => id.to_vec(),
        };
        let awaits = if self.member.is_some() { Awaited::GroupEntry } else { Awaited::Entry };
        Wait {
            last_arguments: self.ids.iter().zip(starts).map(fix).collect(),
            ..Wait::on(server, self.keys, awaits, deadline)
        }
    }
}

/// A consumer, in a group that exists.
struct Member<'a, 's> {
    stream: &'a mut OpenStream<'s>,
    group: &'a [u8],
    consumer: &'a [u8],
    now: i64,
}

impl Member<'_, '_> {
    fn take_new(&mut self, count: usize, skips_ack: bool) -> Result<Vec<Reply>> {
        let first = self.stream.groups.get(self.group).and_then(|group| group.cursor.next());
        let entries = first.into_iter().flat_map(|first| self.stream.range(first..=StreamId::MAX, End::Head));
        let mut ids = Vec::new();
        let replies =
            within_reply_limit(&mut entries.take(count).inspect(|entry| ids.push(entry.id)).map(Reply::from))?;
        if let Some((first, &last)) = first.zip(ids.last()) {
            self.stream.charge(|stream| stream.cost_of_scan(first, last, End::Head));
        }
        let consumer = Key::from(self.consumer);
        for (number, id) in ids.into_iter().enumerate() {
            self.stream.advance(self.group, id);
            if !skips_ack {
                self.stream.assign(self.group, Pending::new(id, consumer.clone(), self.now, 1), self.now);
            }
            let change = || StreamChange::Delivered {
                group: self.group.into(),
                consumer: consumer.clone(),
                id,
                pending: !skips_ack,
            };
            self.stream.note((number == 0).into(), change);
        }
        Ok(replies)
    }

    /// Its own pending entries. One that has been deleted comes with nil for its fields.
    fn reread(&mut self, after: StreamId, count: usize) -> Result<Vec<Reply>> {
        let consumer = self.stream.groups.get(self.group).and_then(|group| group.consumers.get(self.consumer));
        let pending =
            consumer.zip(after.next()).into_iter().flat_map(|(consumer, first)| consumer.pending().starting_at(first));
        let ids: Vec<StreamId> = pending.take(count).map(Pending::id).collect();
        self.stream.nothing_if(ids.is_empty(), Reason::NoOwnPendingEntry);
        let mut deleted = 0;
        let replies = within_reply_limit(&mut ids.into_iter().map(|id| {
            self.redeliver(id).unwrap_or_else(|| {
                deleted += 1;
                Reply::Array(vec![id.into(), Reply::NilArray])
            })
        }))?;
        if deleted > 0 {
            self.stream.state(|key| Fact::PendingDeleted { key, count: deleted });
        }
        Ok(replies)
    }

    fn redeliver(&mut self, id: StreamId) -> Option<Reply> {
        self.stream.charge(|stream| Cost::entries(1) + stream.cost_of_finding(id));
        let reply = Reply::from(self.stream.get(id)?);
        self.stream.groups.get_mut(self.group)?.redeliver(id, self.now);
        let (group, consumer) = (self.group, self.consumer);
        self.stream.note(0, || StreamChange::Redelivered { group: group.into(), consumer: consumer.into(), id });
        Some(reply)
    }
}
