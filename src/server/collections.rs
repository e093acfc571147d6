//! A hash, a set or a sorted set, opened for one command. Closing it does what every such command must do last.

use std::ops::{Deref, Range};
use std::rc::Rc;

use serde::Serialize;

use super::{Event, Server, Value};
use crate::facts::{Fact, Reason};
use crate::protocol::{Error, Result};
use crate::store::End;
use crate::store::collection::{Attribute, Collection, Conversion, ConversionCause, Family, Member, Placed};
use crate::text::{Excerpt, Key};

/// The most that one step of a command may take, which is a few seconds' worth.
const MAX_LOOKUPS: u64 = 4_000_000;
/// The recorder counts effort in cheap commands.
const EFFORT_PER_LOOKUP: u64 = 4;
/// More than the time that they take, so that the names in a result come to no more than a reply may.
const BYTES_COPIED_PER_LOOKUP: usize = 64;

fn check_lookups(lookups: u64) -> Result<()> {
    const TOO_MANY: Error = Error::limit("ERR the command is over this playground's limit of 4,000,000 lookups");
    if lookups > MAX_LOOKUPS { Err(TOO_MANY) } else { Ok(()) }
}

/// An index is a member's place in the collection's order, at the moment of the change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MemberChange {
    Added {
        name: Excerpt,
        value: Option<Excerpt>,
        index: usize,
    },
    /// A field was given a value, or a member another score.
    Changed {
        name: Excerpt,
        value: Option<Excerpt>,
        index: usize,
        old_index: usize,
    },
    Removed {
        name: Excerpt,
        index: usize,
    },
    Converted {
        conversion: Conversion,
    },
    /// So many members were read, from this one on.
    Read {
        index: usize,
        count: usize,
    },
}

/// It reads as its [`Collection`]. When dropped, it deletes an emptied key and tells the watchers.
pub struct OpenCollection<'a> {
    server: &'a mut Server,
    place: usize,
    size_before: usize,
    changed: bool,
}

impl Server {
    /// It counts as a hit or a miss. A missing key reads as an empty collection.
    pub fn read_collection(&mut self, key: &[u8], family: Family) -> Result<Rc<Collection>> {
        let found = self.peek_collection(key, family);
        self.stats.count_read(!found.as_ref().is_ok_and(|collection| collection.is_empty()));
        found
    }

    /// The same, uncounted. Let go of it before a write, which would otherwise have to copy it.
    pub fn peek_collection(&mut self, key: &[u8], family: Family) -> Result<Rc<Collection>> {
        match self.keyspace.get(key).map(|record| &record.value) {
            None => Ok(Collection::listpack(family).into()),
            Some(Value::Collection(collection)) if collection.family() == family => {
                self.recorder.add_effort(EFFORT_PER_LOOKUP * collection.lookups_to_find());
                Ok(collection.clone())
            }
            Some(_) => Err(Error::WRONG_TYPE),
        }
    }

    /// Counts work that is about to be done, or refuses it as too much.
    pub fn spend_lookups(&mut self, lookups: u64) -> Result<()> {
        check_lookups(lookups).map(|()| self.recorder.add_effort(EFFORT_PER_LOOKUP * lookups))
    }

    /// Puts members into a collection that no key holds yet. The work depends on the encodings that it goes through,
    /// so it is counted on the way.
    pub fn fill(
        &mut self,
        mut collection: Collection,
        members: &mut dyn Iterator<Item = Member>,
    ) -> Result<Collection> {
        check_lookups(members.size_hint().0 as u64 * collection.lookups_to_edit())?;
        let mut lookups = 0;
        for Member { name, value } in members {
            name.with_bytes(|name| {
                lookups += collection.lookups_to_edit() + (name.len() / BYTES_COPIED_PER_LOOKUP) as u64;
                check_lookups(lookups).map(|()| collection.put(name, value, &self.config.collections))
            })?;
        }
        self.spend_lookups(lookups).map(|()| collection)
    }

    /// Tells the watchers which members a command has read.
    pub fn record_read(&mut self, key: &[u8], family: Family, range: Range<usize>) {
        if !range.is_empty() {
            let change = MemberChange::Read { index: range.start, count: range.len() };
            self.recorder.record(|| Event::of_members(family, key.into(), change));
        }
    }

    pub fn edit_collection(&mut self, key: &[u8], family: Family) -> Result<Option<OpenCollection<'_>>> {
        self.keyspace.records.get_index_of(key).map(|place| OpenCollection::at(self, place, family)).transpose()
    }

    /// For a command that names `count` members, which decide the encoding of a new collection.
    pub fn edit_or_create_collection(
        &mut self,
        key: &[u8],
        family: Family,
        first_name: &[u8],
        count: usize,
    ) -> Result<OpenCollection<'_>> {
        let place = self.keyspace.records.get_index_of(key).unwrap_or_else(|| {
            let empty = Collection::suited_to(family, first_name, count, &self.config.collections);
            self.state(|| Fact::CollectionCreated { key: key.into() });
            self.put(key, Value::Collection(empty.into()))
        });
        OpenCollection::at(self, place, family)
    }

    /// Replaces whatever the key holds. An empty collection deletes it. Tells how many members there are.
    pub fn store_collection(&mut self, key: &[u8], collection: Collection) -> usize {
        let len = collection.len();
        self.charge_freeing(key);
        if len > 0 {
            self.store(key, Value::Collection(collection.into()), None);
            self.state(|| Fact::Stored { key: key.into() });
        } else if self.delete(key).is_some() {
            self.stats.changes += 1;
            self.state(|| Fact::Deleted { key: key.into(), others: 0 });
        }
        len
    }
}

impl<'a> OpenCollection<'a> {
    fn at(server: &'a mut Server, place: usize, family: Family) -> Result<Self> {
        let collection = server.keyspace.records[place].value.as_collection();
        let size_before = collection.filter(|found| found.family() == family).ok_or(Error::WRONG_TYPE)?.memory_usage();
        Ok(Self { server, place, size_before, changed: false })
    }

    /// Comes before so many members are written or removed, and fails if that is too much work.
    pub fn spend_edits(&mut self, count: usize) -> Result<()> {
        self.server.spend_lookups(self.lookups_to_edit() * count as u64)
    }

    /// Comes before `count` members are written. See [`Collection::prepare_for`].
    pub fn prepare_for(&mut self, count: usize) -> Result<()> {
        let thresholds = self.server.config.collections;
        let conversion = self.collection_mut().prepare_for(count, &thresholds);
        self.record_conversion(conversion);
        self.spend_edits(count)
    }

    pub fn convert_to_table(&mut self, cause: ConversionCause) {
        let conversion = self.collection_mut().convert_to_table(cause);
        self.record_conversion(conversion);
    }

    /// Tells whether the member is new. A set does not change by a member that it has.
    pub fn put(&mut self, name: &[u8], value: Attribute) -> bool {
        let thresholds = self.server.config.collections;
        // As one command fills a listpack, each write takes longer than `prepare_for` counted.
        self.server.recorder.add_effort(EFFORT_PER_LOOKUP * (self.lookups_to_find() - 1));
        let (conversion, Placed { index, old_index }) = self.collection_mut().put(name, value, &thresholds);
        if old_index.is_some() && matches!(value, Attribute::None) {
            return false;
        }
        self.record_conversion(conversion);
        self.record(&|| {
            let (name, value) = (Excerpt::of(name), value.excerpt());
            match old_index {
                Some(old_index) => MemberChange::Changed { name, value, index, old_index },
                None => MemberChange::Added { name, value, index },
            }
        });
        self.count_changes(1);
        old_index.is_none()
    }

    /// Tells whether the member was there.
    pub fn remove(&mut self, name: &[u8]) -> bool {
        let Some(index) = self.collection_mut().remove(name) else { return false };
        self.record(&|| MemberChange::Removed { name: Excerpt::of(name), index });
        self.count_changes(1);
        true
    }

    pub fn remove_range(&mut self, range: Range<usize>) -> Result<()> {
        // Only a table that keeps some members removes the others one by one.
        self.spend_edits(if self.is_table() && range.len() < self.len() { range.len() } else { 1 })?;
        let Server { keyspace, recorder, .. } = &mut *self.server;
        if recorder.is_recording() {
            let (key, record) = keyspace.records.get_index(self.place).expect("the key is still there");
            let collection = record.value.as_collection().expect("it was opened as a collection");
            for member in collection.range(range.clone(), End::Head) {
                let change = MemberChange::Removed { name: member.name.excerpt(), index: range.start };
                recorder.record(|| Event::of_members(collection.family(), key.clone(), change));
                if !recorder.is_recording() {
                    break;
                }
            }
        }
        self.collection_mut().remove_range(range.clone());
        self.count_changes(range.len());
        Ok(())
    }

    /// See [`Collection::rebuild`].
    pub fn rebuild(&mut self, cause: ConversionCause) {
        let thresholds = self.server.config.collections;
        let conversion = self.collection_mut().rebuild(cause, &thresholds);
        self.record_conversion(conversion);
    }

    /// States a fact about this collection, given its key.
    pub fn state(&mut self, fact: impl FnOnce(Key) -> Fact) {
        let Server { keyspace, recorder, .. } = &mut *self.server;
        recorder.state(|| fact(keyspace.records.get_index(self.place).expect("the key is still there").0.clone()));
    }

    /// States the reason if the command has changed nothing.
    pub fn unless_changed(&mut self, reason: Reason) {
        if !self.changed {
            self.server.nothing(reason, ());
        }
    }

    fn key(&self) -> Key {
        self.server.keyspace.records.get_index(self.place).expect("the key is still there").0.clone()
    }

    fn collection_mut(&mut self) -> &mut Collection {
        let Value::Collection(collection) = &mut self.server.keyspace.records[self.place].value else {
            unreachable!("it was opened as a collection")
        };
        Rc::make_mut(collection)
    }

    fn record_conversion(&mut self, conversion: Option<Conversion>) {
        if let Some(conversion) = conversion {
            self.record(&|| MemberChange::Converted { conversion });
        }
    }

    fn record(&mut self, change: &dyn Fn() -> MemberChange) {
        if self.server.recorder.is_recording() {
            let event = Event::of_members(self.family(), self.key(), change());
            self.server.recorder.record(|| event);
        }
    }

    fn count_changes(&mut self, count: usize) {
        self.server.stats.changes += count as u64;
        self.changed |= count > 0;
    }
}

impl Event {
    fn of_members(family: Family, key: Key, change: MemberChange) -> Self {
        match family {
            Family::Hash => Self::Hash { key, change },
            Family::Set => Self::Set { key, change },
            Family::SortedSet => Self::Zset { key, change },
        }
    }
}

impl Deref for OpenCollection<'_> {
    type Target = Collection;

    fn deref(&self) -> &Collection {
        self.server.keyspace.records[self.place].value.as_collection().expect("it was opened as a collection")
    }
}

impl Drop for OpenCollection<'_> {
    fn drop(&mut self) {
        let (key, size, is_empty) = (self.key(), self.memory_usage(), self.is_empty());
        let server = &mut *self.server;
        server.keyspace.used_memory = server.keyspace.used_memory - self.size_before as u64 + size as u64;
        if is_empty {
            server.delete(&key);
            server.state(|| Fact::CollectionEmptied { key });
        } else if self.changed {
            server.touch(&key);
        }
    }
}
