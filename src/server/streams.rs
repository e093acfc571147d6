//! A stream, opened for one command, and what that command can report about it.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde::Serialize;

use super::{EditKind, Event, KeyUse, Server, Value};
use crate::facts::{Fact, Reason};
use crate::protocol::{Error, Result};
use crate::store::stream::{Stream, StreamId};
use crate::store::{Cost, Overflow};
use crate::text::Key;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum StreamChange {
    /// With an `overflow`, the entry began a new node.
    Added {
        id: StreamId,
        overflow: Option<Overflow>,
    },
    Deleted {
        id: StreamId,
        node_dropped: bool,
    },
    /// `count` entries went from the head, and `nodes` whole nodes with them. Either may be 0.
    Trimmed {
        count: usize,
        nodes: usize,
        exact: bool,
    },
    LastIdSet {
        id: StreamId,
    },
    /// Entries were read outside any group, in this order.
    Read {
        first: StreamId,
        last: StreamId,
        count: usize,
    },
    GroupCreated {
        group: Key,
        cursor: StreamId,
    },
    GroupDestroyed {
        group: Key,
    },
    CursorSet {
        group: Key,
        cursor: StreamId,
    },
    ConsumerCreated {
        group: Key,
        consumer: Key,
    },
    /// `lost` pending entries went with it.
    ConsumerRemoved {
        group: Key,
        consumer: Key,
        lost: usize,
    },
    /// The group's cursor moved to this entry. With NOACK it is not `pending`.
    Delivered {
        group: Key,
        consumer: Key,
        id: StreamId,
        pending: bool,
    },
    /// A consumer read one of its own pending entries again.
    Redelivered {
        group: Key,
        consumer: Key,
        id: StreamId,
    },
    Acknowledged {
        group: Key,
        consumer: Key,
        id: StreamId,
    },
    Claimed {
        group: Key,
        from: Option<Key>,
        consumer: Key,
        id: StreamId,
    },
    /// A claim found that a pending entry had been deleted.
    Forgotten {
        group: Key,
        consumer: Key,
        id: StreamId,
    },
}

pub struct OpenStream<'a> {
    server: &'a mut Server,
    key: Key,
    place: usize,
    footprint_before: usize,
}

impl Server {
    /// A lookup that counts as a hit or a miss.
    pub fn read_stream(&mut self, key: &[u8]) -> Result<Option<&Stream>> {
        self.read(key);
        self.keyspace.stream(key)
    }

    pub fn edit_stream(&mut self, key: &[u8], may_create: bool) -> Result<Option<OpenStream<'_>>> {
        let place = match self.keyspace.records.get_index_of(key) {
            Some(place) => place,
            None if may_create => {
                self.state(|| Fact::StreamCreated { key: key.into() });
                self.put(key, Value::Stream(Rc::default()))
            }
            None => return Ok(None),
        };
        let (key, record) = self.keyspace.records.get_index(place).expect("the key was just found");
        let footprint_before = record.value.as_stream().ok_or(Error::WRONG_TYPE)?.footprint();
        Ok(Some(OpenStream { key: key.clone(), place, footprint_before, server: self }))
    }
}

impl OpenStream<'_> {
    /// Tells the recorder what happened, and counts it as so many changes.
    #[inline]
    pub fn note(&mut self, changes: u64, change: impl FnOnce() -> StreamChange) {
        self.server.stats.changes += changes;
        let Server { journal, recorder, .. } = &*self.server;
        if journal.is_kept || journal.keeps_usage || recorder.is_recording() {
            self.report(change());
        }
    }

    fn report(&mut self, change: StreamChange) {
        let mut note_use = |what| self.server.journal.note_use(&self.key, || what);
        match change {
            StreamChange::Added { id, .. } => note_use(KeyUse::EntryAdded(id)),
            StreamChange::Delivered { id, .. } => note_use(KeyUse::EntryDelivered(id)),
            StreamChange::Deleted { .. } => note_use(KeyUse::EntryDeleted),
            StreamChange::Trimmed { .. } => note_use(KeyUse::EntriesTrimmed),
            _ => {}
        }
        self.server.journal.note(&self.key, EditKind::Stream(change.clone()));
        self.server.recorder.record(|| Event::Stream { key: self.key.clone(), change });
    }

    #[inline]
    pub fn state(&mut self, fact: impl FnOnce(Key) -> Fact) {
        self.server.state(|| fact(self.key.clone()));
    }

    /// States why the command did nothing, if so.
    pub fn nothing_if(&mut self, did_nothing: bool, reason: Reason) {
        if did_nothing {
            self.server.nothing(reason, ());
        }
    }

    #[inline]
    pub fn charge(&mut self, cost: impl FnOnce(&Stream) -> Cost) {
        let (Server { keyspace, recorder, .. }, place) = (&mut *self.server, self.place);
        recorder.charge(|| cost(keyspace.records[place].value.as_stream().expect("it was opened as a stream")));
    }

    /// Only a change to its entries counts for WATCH.
    pub fn touch(&mut self) {
        self.server.touch(&self.key);
    }

    pub fn wake_readers(&mut self) {
        self.server.signal(&self.key);
    }
}

impl Deref for OpenStream<'_> {
    type Target = Stream;

    fn deref(&self) -> &Stream {
        self.server.keyspace.records[self.place].value.as_stream().expect("it was opened as a stream")
    }
}

impl DerefMut for OpenStream<'_> {
    fn deref_mut(&mut self) -> &mut Stream {
        match &mut self.server.keyspace.records[self.place].value {
            Value::Stream(stream) => Rc::make_mut(stream),
            _ => unreachable!("it was opened as a stream"),
        }
    }
}

impl Drop for OpenStream<'_> {
    fn drop(&mut self) {
        let footprint = self.footprint() as u64;
        self.server.keyspace.used_memory = self.server.keyspace.used_memory - self.footprint_before as u64 + footprint;
    }
}
