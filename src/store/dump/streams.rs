//! Streams in payloads: the nodes, the counters, and each group with its pending entries and its consumers.

use super::read::{Fault, Reader};
use super::write::{Payload, Writer};
use crate::store::Listpack;
use crate::store::stream::{Consumer, Group, Stream, StreamId};

/// The types of payload. Each has all that the one before it has.
const OLDEST: u8 = 15;
const WITH_COUNTERS: u8 = 19;
const WITH_ACTIVE_TIMES: u8 = 21;
const WITH_IDEMPOTENCE: u8 = 26;
const WITH_RELEASED: u8 = 27;

/// What a stream that has never used IDMP says of it: two settings at their defaults, no producers, and two counts.
const NO_IDEMPOTENCE: [u64; 5] = [100, 100, 0, 0, 0];
const MAX_COUNT: u64 = i64::MAX as u64;
const UNKNOWN_COUNT: u64 = u64::MAX;
const NEVER: i64 = -1;

/// About what a group, a consumer or a pending entry takes us.
const BYTES_PER_PART: usize = 256;

pub(super) fn is_stream(kind: u8) -> bool {
    [OLDEST, WITH_COUNTERS, WITH_ACTIVE_TIMES, WITH_IDEMPOTENCE, WITH_RELEASED].contains(&kind)
}

pub fn of_stream(stream: &Stream, compress: bool) -> Payload {
    let mut writer = Writer::new(WITH_RELEASED, compress);
    writer.length(stream.nodes().len());
    for node in stream.nodes() {
        writer.string(&node.base().to_bytes());
        writer.string(node.listpack().bytes());
    }
    writer.length(stream.length());
    [stream.last_id, stream.first_id(), stream.max_deleted_id].into_iter().for_each(|id| writer.id(id));
    writer.number(stream.entries_added);
    writer.length(stream.groups.iter().len());
    stream.groups.iter().for_each(|(name, group)| writer.group(name, group));
    NO_IDEMPOTENCE.into_iter().for_each(|number| writer.number(number));
    writer.seal()
}

impl Writer {
    fn id(&mut self, id: StreamId) {
        self.number(id.millis);
        self.number(id.sequence);
    }

    fn group(&mut self, name: &[u8], group: &Group) {
        self.string(name);
        self.id(group.cursor);
        self.number(group.entries_read.unwrap_or(UNKNOWN_COUNT));
        self.length(group.pending().len());
        for pending in group.pending().iter() {
            self.out.extend(pending.id().to_bytes());
            self.out.extend(pending.delivered_at.to_le_bytes());
            self.number(pending.deliveries as u64);
        }
        self.length(group.consumers.iter().len());
        for (name, consumer) in group.consumers.iter() {
            self.string(name);
            self.out.extend(consumer.seen_at.to_le_bytes());
            self.out.extend(consumer.active_at.unwrap_or(NEVER).to_le_bytes());
            self.length(consumer.pending().len());
            consumer.pending().ids().for_each(|id| self.out.extend(id.to_bytes()));
        }
        // The entries that XNACK has released.
        self.length(0);
    }
}

impl Reader<'_> {
    pub(super) fn stream(&mut self, kind: u8) -> Result<Stream, Fault> {
        let mut stream = self.entries(kind).ok_or(Fault::Malformed)?;
        for _ in 0..self.length().ok_or(Fault::Malformed)? {
            let (name, group, unowned) = self.group(kind, &stream).ok_or(Fault::Malformed)?;
            let released = if kind >= WITH_RELEASED { self.length() } else { Some(0) };
            match unowned {
                _ if released != Some(unowned) => return Err(Fault::Malformed),
                0 => stream.restore_group(&name, group).ok_or(Fault::Malformed)?,
                _ => return Err(Fault::OtherType),
            }
        }
        for unused in NO_IDEMPOTENCE.into_iter().filter(|_| kind >= WITH_IDEMPOTENCE) {
            if self.number().ok_or(Fault::Malformed)? != unused {
                return Err(Fault::OtherType);
            }
        }
        Ok(stream)
    }

    /// A stream without its groups.
    fn entries(&mut self, kind: u8) -> Option<Stream> {
        let mut stream = Stream::default();
        for _ in 0..self.length()? {
            let base = StreamId::from_bytes(self.string()?.try_into().ok()?);
            stream.restore_node(base, Listpack::parse(self.string()?)?)?;
        }
        let length = self.length().filter(|&length| length == stream.length())? as u64;
        (stream.last_id, stream.entries_added) = (self.id().filter(|&last| last >= stream.last_id)?, length);
        if kind >= WITH_COUNTERS {
            let _first_id = self.id()?;
            stream.max_deleted_id = self.id()?;
            stream.entries_added = self.number().filter(|added| (length..=MAX_COUNT).contains(added))?;
        }
        Some(stream)
    }

    /// Its name, the group, and how many of its pending entries no consumer has.
    fn group(&mut self, kind: u8, stream: &Stream) -> Option<(Vec<u8>, Group, usize)> {
        self.spend(BYTES_PER_PART)?;
        let (name, cursor) = (self.string()?, self.id()?);
        let entries_read = match (kind >= WITH_COUNTERS).then(|| self.number()) {
            None => stream.entries_up_to(cursor),
            Some(Some(UNKNOWN_COUNT)) => None,
            Some(read) => Some(read.filter(|&read| read <= MAX_COUNT)?),
        };
        let (mut group, mut deliveries) = (Group::at(cursor, entries_read), Vec::new());
        for _ in 0..self.length()? {
            self.spend(BYTES_PER_PART)?;
            deliveries.push((self.raw_id()?, Some((self.time()?, self.number()? as i64))));
        }
        for _ in 0..self.length()? {
            self.spend(BYTES_PER_PART)?;
            let (name, seen_at) = (self.string()?, self.time()?);
            let active_at = Some(if kind >= WITH_ACTIVE_TIMES { self.time()? } else { seen_at });
            let own = (0..self.length()?).map(|_| {
                let id = self.raw_id()?;
                let place = deliveries.binary_search_by_key(&id, |&(id, _)| id).ok()?;
                Some((id, deliveries[place].1.take()?))
            });
            let consumer = Consumer::at(seen_at, active_at.filter(|&time| time != NEVER));
            group.restore_consumer(&name, consumer, own.collect::<Option<_>>()?)?;
        }
        let unowned = deliveries.len() - group.pending().len();
        Some((name, group, unowned))
    }

    fn id(&mut self) -> Option<StreamId> {
        Some(StreamId { millis: self.number()?, sequence: self.number()? })
    }

    fn raw_id(&mut self) -> Option<StreamId> {
        Some(StreamId::from_bytes(*self.rest.split_off(..16)?.first_chunk()?))
    }

    fn time(&mut self) -> Option<i64> {
        Some(i64::from_le_bytes(*self.rest.split_off(..8)?.first_chunk()?)).filter(|&time| time >= NEVER)
    }
}
