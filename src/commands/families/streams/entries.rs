//! Adding, ranging over, deleting and trimming entries.

use std::ops::RangeInclusive;

use super::{parse_id, parse_range};
use crate::commands::families::prelude::*;
use crate::commands::request::{keyword, saturate};
use crate::server::{Event, OpenStream, StreamChange};
use crate::store::stream::{NodeLimits, StreamId, Threshold, Trim};
use crate::store::{Cost, End};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "XADD",
        syntax: "key [NOMKSTREAM] [MAXLEN [~] count|MINID [~] id] [LIMIT count] *|id field value [field value ...]",
        arity: 4..=MANY,
        summary: "Appends an entry. With *, its ID is the time and a sequence number. Reading never removes it.",
        cost: "O(1), plus any trimming",
        example: "XADD events * kind signup user ada",
        keys: First,
        flags: &[Grows, ByKeysAlone, StoresText, SendsJobs],
        handler: Plain(add),
    },
    Command {
        name: "XLEN",
        syntax: "key",
        arity: 1..=1,
        summary: "Tells how many entries a stream has. Unlike a list, an empty stream keeps its key.",
        cost: "O(1)",
        example: "XADD events * kind signup\nXLEN events",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(length),
    },
    Command {
        name: "XRANGE",
        syntax: "key start end [COUNT count]",
        arity: 3..=MANY,
        summary: "Reads the entries between two IDs. - and + are the two ends, and ( leaves an ID out.",
        cost: "O(N) in the entries read",
        example: "XADD events * kind signup\nXRANGE events - +",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| range(server, request, End::Head)),
    },
    Command {
        name: "XREVRANGE",
        syntax: "key end start [COUNT count]",
        arity: 3..=MANY,
        summary: "Reads the entries between two IDs, newest first.",
        cost: "O(N) in the entries read",
        example: "XADD events * kind signup\nXREVRANGE events + - COUNT 1",
        keys: First,
        flags: &[ByKeysAlone],
        handler: Plain(|server, request| range(server, request, End::Tail)),
    },
    Command {
        name: "XDEL",
        syntax: "key id [id ...]",
        arity: 2..=MANY,
        summary: "Marks entries as deleted. Their bytes stay until all of their node has gone.",
        cost: "O(1) per entry, which is found by a scan of its node",
        example: "XADD marks 1-* n a\nXADD marks 1-* n b\nXDEL marks 1-0",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(delete),
    },
    Command {
        name: "XTRIM",
        syntax: "key MAXLEN|MINID [~] threshold [LIMIT count]",
        arity: 3..=MANY,
        summary: "Drops the oldest entries. With ~ it drops whole nodes only, which is cheaper and may keep more.",
        cost: "O(N) in the entries dropped",
        example: "XADD events * n 1\nXADD events * n 2\nXTRIM events MAXLEN 1",
        keys: First,
        flags: &[Writes, ByKeysAlone],
        handler: Plain(trim),
    },
    Command {
        name: "XSETID",
        syntax: "key last-id [ENTRIESADDED entries-added] [MAXDELETEDID max-deleted-id]",
        arity: 2..=MANY,
        summary: "Sets the ID that new entries must be above.",
        cost: "O(1)",
        example: "XADD marks * n a\nXSETID marks 9999999999999-0",
        keys: First,
        flags: &[Grows],
        handler: Plain(set_id),
    },
];

/// What XADD was told about the new entry's ID.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Automatic,
    Within(u64),
    Exactly(StreamId),
}

impl Wanted {
    fn parse(text: &[u8]) -> Result<Self> {
        match text.strip_suffix(b"-*") {
            Some(millis) if !millis.contains(&b'-') => Ok(Self::Within(parse_id(millis)?.millis)),
            _ => parse_id(text).map(Self::Exactly),
        }
    }

    fn after(self, last: StreamId, now: i64) -> Result<StreamId> {
        let next = last
            .next()
            .ok_or(Error::new("ERR The stream has exhausted the last possible ID, unable to add more items"))?;
        let id = match self {
            Self::Automatic => next.max(StreamId { millis: now as u64, sequence: 0 }),
            Self::Within(millis) if millis == next.millis => next,
            Self::Within(millis) => StreamId { millis, sequence: 0 },
            Self::Exactly(id) => id,
        };
        let too_low = Error::new("ERR The ID specified in XADD is equal or smaller than the target stream top item");
        (id >= next).then_some(id).ok_or(too_low)
    }
}

/// The options that XADD and XTRIM share.
#[derive(Default)]
struct Trimming {
    threshold: Option<Threshold>,
    is_rough: bool,
    limit: Option<usize>,
    keeps_references: bool,
}

impl Trimming {
    /// Tells whether `option` is one of its own.
    fn read(&mut self, option: &[u8], request: &mut Request) -> Result<bool> {
        let not_negative = |request: &mut Request, complaint| match request.integer()? {
            ..0 => Err(Error::new(complaint)),
            count => Ok(saturate(count)),
        };
        match (option, request.remaining()) {
            (b"MAXLEN" | b"MINID", 1..) if self.threshold.is_some() => {
                return Err(Error::new(
                    "ERR syntax error, MAXLEN and MINID options at the same time are not compatible",
                ));
            }
            (b"MAXLEN" | b"MINID", 1..) => {
                if request.remaining() > 1 && matches!(request.peek(), Some(b"~" | b"=")) {
                    self.is_rough = request.bytes()? == b"~";
                }
                self.threshold = Some(match option {
                    b"MINID" => Threshold::MinId(parse_id(request.bytes()?)?),
                    _ => Threshold::MaxLength(not_negative(request, "ERR The MAXLEN argument must be >= 0.")?),
                });
            }
            (b"LIMIT", 1..) => self.limit = Some(not_negative(request, "ERR The LIMIT argument must be >= 0.")?),
            (b"KEEPREF", _) if !self.keeps_references => self.keeps_references = true,
            (b"DELREF" | b"ACKED" | b"IDMP" | b"IDMPAUTO", _) => {
                return Err(Error::left_out(&format!("{} with {}", request.name, String::from_utf8_lossy(option))));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn finish(self, limits: NodeLimits, is_required: bool) -> Result<Option<Trim>> {
        let complaint = match (self.threshold, self.limit) {
            (None, Some(1..)) => "ERR syntax error, LIMIT cannot be used without specifying a trimming strategy",
            (None, _) if is_required => "ERR syntax error, XTRIM must be called with a trimming strategy",
            (_, Some(_)) if !self.is_rough => "ERR syntax error, LIMIT cannot be used without the special ~ option",
            (threshold, limit) => {
                let per_node = if limits.entries == 0 { 100 } else { limits.entries.min(10_000) as usize };
                let limit = limit.or(self.is_rough.then_some(100 * per_node)).filter(|&limit| limit > 0);
                return Ok(threshold.map(|threshold| Trim {
                    threshold,
                    is_exact: !self.is_rough,
                    limit: limit.unwrap_or(usize::MAX),
                }));
            }
        };
        Err(Error::new(complaint))
    }
}

fn add(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let (mut trimming, mut may_create) = (Trimming::default(), true);
    let wanted = loop {
        let Some(word) = request.optional() else { break Wanted::Automatic };
        if word == b"*" {
            break Wanted::Automatic;
        }
        match &keyword(word)[..] {
            b"NOMKSTREAM" => may_create = false,
            option if trimming.read(option, request)? => {}
            _ => break Wanted::parse(word)?,
        }
    };
    let (limits, now) = (server.config.streams, server.clock.now().millis());
    let (trim, pairs) = (trimming.finish(limits, false)?, request.rest());
    if pairs.is_empty() || pairs.len() % 2 == 1 {
        return Err(request.wrong_arity());
    } else if wanted == Wanted::Exactly(StreamId::MIN) {
        return Err(Error::new("ERR The ID specified in XADD must be greater than 0-0"));
    }
    let Some(mut stream) = server.edit_stream(key, may_create)? else {
        return Ok(server.nothing(Reason::NoStreamToAddTo, Reply::Nil));
    };
    let id = wanted.after(stream.last_id, now)?;
    let overflow = stream.add(id, pairs, limits);
    stream.note(1, || StreamChange::Added { id, overflow });
    stream.charge(|_| Cost::nodes(1));
    stream.touch();
    stream.wake_readers();
    trim.map(|trim| apply_trim(&mut stream, trim));
    Ok(id.into())
}

fn length(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let key = request.bytes()?;
    let Some(length) = server.read_stream(key)?.map(|stream| stream.length()) else {
        return Ok(server.nothing(Reason::NoStream, Reply::Integer(0)));
    };
    server.state(|| Fact::Counted { key: key.into() });
    Ok(length.into())
}

fn trim(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, mut trimming) = (request.bytes()?, Trimming::default());
    while let Some(option) = request.keyword() {
        trimming.read(&option, request)?.then_some(()).ok_or(Error::SYNTAX)?;
    }
    let trim = trimming.finish(server.config.streams, true)?;
    let count = server.edit_stream(key, false)?.zip(trim).map(|(mut stream, trim)| apply_trim(&mut stream, trim));
    let count = count.unwrap_or_else(|| server.nothing(Reason::NoStream, 0));
    server.stats.changes += count as u64;
    Ok(count.into())
}

fn apply_trim(stream: &mut OpenStream, trim: Trim) -> usize {
    let nodes = stream.nodes().len();
    let count = stream.trim(trim);
    let nodes = nodes - stream.nodes().len();
    stream.charge(|stream| {
        // An exact trim goes on into the first node that stays, up to the first entry that it keeps.
        let flags_entries = trim.is_exact && count > 0 && stream.length() > 0;
        Cost::nodes(nodes) + if flags_entries { stream.cost_of_finding(stream.first_id()) } else { Cost::default() }
    });
    stream.note(0, || StreamChange::Trimmed { count, nodes, exact: trim.is_exact });
    if count > 0 {
        stream.touch();
    }
    count
}

fn range(server: &mut Server, request: &mut Request, from: End) -> Result<Reply> {
    let (key, first, second) = (request.bytes()?, request.bytes()?, request.bytes()?);
    let ids = if from == End::Head { parse_range(first, second) } else { parse_range(second, first) }?;
    let mut count = usize::MAX;
    while let Some(option) = request.keyword() {
        count = if &option[..] == b"COUNT" { saturate(request.integer()?.max(0)) } else { return Err(Error::SYNTAX) };
    }
    let reason = match server.read_stream(key)? {
        None => Reason::NoStream,
        Some(_) if count == 0 => return Ok(server.nothing(Reason::ZeroCount, Reply::NilArray)),
        Some(_) if ids.is_empty() => Reason::BackwardRange,
        Some(_) => Reason::NoEntryInRange,
    };
    let entries = read_range(server, key, ids, from, count)?;
    Ok(Reply::Array(if entries.is_empty() { server.nothing(reason, entries) } else { entries }))
}

/// Reads entries for a reply, and tells the recorder which.
pub(super) fn read_range(
    server: &mut Server,
    key: &[u8],
    ids: RangeInclusive<StreamId>,
    from: End,
    count: usize,
) -> Result<Vec<Reply>> {
    let Some(stream) = server.keyspace.stream(key)? else { return Ok(Vec::new()) };
    let mut ends = None;
    let replies = within_reply_limit(&mut stream.range(ids.clone(), from).take(count).map(|entry| {
        ends = Some((ends.map_or(entry.id, |(first, _)| first), entry.id));
        entry.into()
    }))?;
    server.recorder.charge(|| {
        let (start, end) = if from == End::Head { (ids.start(), ids.end()) } else { (ids.end(), ids.start()) };
        let stop = ends.filter(|_| replies.len() == count).map_or(*end, |(_, last)| last);
        stream.cost_of_scan(*start, stop, from)
    });
    if let Some((first, last)) = ends {
        let change = StreamChange::Read { first, last, count: replies.len() };
        server.recorder.record(|| Event::Stream { key: key.into(), change });
    }
    Ok(replies)
}

fn delete(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let Some(mut stream) = server.edit_stream(request.bytes()?, false)? else {
        return Ok(server.nothing(Reason::NoStream, Reply::Integer(0)));
    };
    let mut ids = request.rest().iter().map(|id| parse_id(id)).collect::<Result<Vec<_>>>()?;
    ids.retain(|&id| {
        let nodes = stream.nodes().len();
        stream.charge(|stream| stream.cost_of_finding(id));
        let was_there = stream.delete(id);
        if was_there {
            let node_dropped = stream.nodes().len() < nodes;
            stream.note(1, || StreamChange::Deleted { id, node_dropped });
            stream.touch();
        }
        was_there
    });
    stream.nothing_if(ids.is_empty(), Reason::NoSuchEntry);
    Ok(ids.len().into())
}

fn set_id(server: &mut Server, request: &mut Request) -> Result<Reply> {
    let (key, id) = (request.bytes()?, parse_id(request.bytes()?)?);
    let (mut entries_added, mut max_deleted) = (None, StreamId::MIN);
    let refuse =
        |what: &str, than: &str| Err(format!("ERR The {what} specified in XSETID is smaller than {than}").into());
    while let Some(option) = request.keyword() {
        match &option[..] {
            b"ENTRIESADDED" => {
                entries_added =
                    Some(request.integer()?.try_into().map_err(|_| Error::new("ERR entries_added must be positive"))?);
            }
            b"MAXDELETEDID" => max_deleted = parse_id(request.bytes()?)?,
            _ => return Err(Error::SYNTAX),
        }
        if id < max_deleted {
            return refuse("ID", "the provided max_deleted_entry_id");
        }
    }
    let mut stream = server.edit_stream(key, false)?.ok_or(Error::NO_SUCH_KEY)?;
    if id < stream.max_deleted_id {
        return refuse("ID", "current max_deleted_entry_id");
    } else if stream.outermost(End::Tail).is_some_and(|top| id < top.id) {
        return refuse("ID", "the target stream top item");
    } else if entries_added.is_some_and(|added: u64| added < stream.length() as u64) {
        return refuse("entries_added", "the target stream length");
    }
    (stream.last_id, stream.entries_added) = (id, entries_added.unwrap_or(stream.entries_added));
    if max_deleted != StreamId::MIN {
        stream.max_deleted_id = max_deleted;
    }
    stream.note(1, || StreamChange::LastIdSet { id });
    Ok(Reply::OK)
}
