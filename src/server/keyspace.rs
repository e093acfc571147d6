//! The keys. Every change goes through the methods here, which tell waiters, watchers and the recorder.

use serde::{Deserialize, Serialize};

use super::records::Records;
use super::{EditKind, Event, KeyGroup, KeyIndex, KeyUse, Record, Server, Time, Timer, Usage, Value};
use crate::protocol::{Error, Result};
use crate::store::stream::Stream;
use crate::text::Key;

/// Its order depends only on the commands that ran, never on a hash.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keyspace {
    pub(super) records: Records,
    /// The sum of the keys' footprints, in all databases.
    pub(super) used_memory: u64,
    /// How many keys the other databases hold.
    pub(super) keys_elsewhere: usize,
}

impl Keyspace {
    pub fn get(&self, key: &[u8]) -> Option<&Record> {
        self.records.get(key)
    }

    pub fn contains(&self, key: &[u8]) -> bool {
        self.records.contains_key(key)
    }

    /// A deletion moves the last key into the gap, so a scan from the back misses no key that stays.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Key, &Record)> + ExactSizeIterator {
        self.records.iter()
    }

    pub fn index(&self) -> &KeyIndex {
        self.records.key_index()
    }

    pub fn group_of(&self, key: &[u8]) -> Option<&KeyGroup> {
        self.index().group_of(key, self.get(key).map(|record| record.value.kind()))
    }

    /// In all databases.
    #[inline]
    pub fn total_keys(&self) -> usize {
        self.records.len() + self.keys_elsewhere
    }

    pub fn used_memory(&self) -> u64 {
        self.used_memory
    }

    /// A key takes us several times what it takes Redis, so there is a most for those too.
    #[inline]
    pub fn exceeds(&self, memory_limit: u64) -> bool {
        self.used_memory > memory_limit || self.total_keys() > 4_000_000
    }

    pub fn stream(&self, key: &[u8]) -> Result<Option<&Stream>> {
        self.get(key).map(|record| record.value.as_stream().ok_or(Error::WRONG_TYPE)).transpose()
    }

    pub fn string(&self, key: &[u8]) -> Result<Option<&[u8]>> {
        self.get(key).map(Record::string).transpose()
    }
}

impl Server {
    /// A lookup that counts as a hit or a miss.
    pub fn read(&mut self, key: &[u8]) -> Option<&Record> {
        let record = self.keyspace.get(key);
        self.stats.count_read(record.is_some());
        record
    }

    #[inline]
    pub fn is_out_of_memory(&self) -> bool {
        self.keyspace.exceeds(self.config.memory_limit())
    }

    /// Gives `key` a whole new value, with no expiry time, and tells the key's place.
    pub fn put(&mut self, key: &[u8], value: Value) -> usize {
        let (key_in_use, replaced) = self.keyspace.records.get_key_value(key).unzip();
        let key = key_in_use.map_or_else(|| key.into(), Key::clone);
        let record = Record::new(&key, value, replaced);
        self.keyspace.used_memory += record.footprint(&key) as u64;
        self.recorder.record(|| Event::KeyCreated { key: key.clone() });
        self.touch(&key);
        let (place, old) = self.keyspace.records.insert_full(key.clone(), record);
        match old {
            Some(old) => self.release(&key, &old),
            // Only a new key wakes waiters. A list that SORT stores over a string does not.
            None => {
                self.signal(&key);
                self.journal.note_use(&key, || KeyUse::Created);
            }
        }
        place
    }

    /// The same as one counted change, with an expiry time if one is given.
    pub fn store(&mut self, key: &[u8], value: Value, expires_at: Option<i64>) {
        if self.has_passed(expires_at) {
            self.stats.changes += u64::from(self.delete(key).is_some());
            return;
        }
        self.put(key, value);
        self.stats.changes += 1;
        if expires_at.is_some() {
            self.set_expiry(key, expires_at);
        }
    }

    pub fn delete(&mut self, key: &[u8]) -> Option<Record> {
        let (key, record) = self.keyspace.records.swap_remove(key)?;
        self.release(&key, &record);
        self.journal.note_use(&key, || KeyUse::Deleted);
        self.touch(&key);
        self.recorder.record(|| Event::KeyDeleted { key });
        Some(record)
    }

    /// Deletes every key of the database in use, and tells how many there were.
    pub fn flush(&mut self) -> usize {
        self.recorder.record(|| Event::Flushed);
        self.take_all().len()
    }

    pub(super) fn take_all(&mut self) -> Vec<(Key, Record)> {
        let records = self.keyspace.records.take_all();
        self.journal.usage.extend(self.journal.keeps_usage.then_some(Usage::Flushed(self.database)));
        for (key, record) in &records {
            self.release(key, record);
            self.doom_watchers(key);
        }
        records.into_iter().collect()
    }

    /// Gives an empty database what was taken from another.
    pub(super) fn adopt_all(&mut self, records: Vec<(Key, Record)>) {
        for (key, mut record) in records {
            self.keyspace.used_memory += record.footprint(&key) as u64;
            if let Some((_, timer)) = &mut record.expiry {
                *timer = self.clock.set(timer.due, Timer::Expiry(self.database, key.clone()));
            }
            self.doom_watchers(&key);
            self.signal(&key);
            self.keyspace.records.insert_full(key, record);
        }
    }

    /// Sets or clears an existing key's expiry time. One that has already passed deletes the key.
    pub fn set_expiry(&mut self, key: &[u8], expires_at: Option<i64>) {
        if self.has_passed(expires_at) {
            self.delete(key);
            return;
        }
        let Some((key, record)) = self.keyspace.records.get_key_mut(key) else { return };
        self.keyspace.used_memory -= record.footprint(&key) as u64;
        self.clock.cancel(record.expiry.map(|(_, timer)| timer));
        let timer = || Timer::Expiry(self.database, key.clone());
        record.expiry = expires_at.map(|millis| (millis, self.clock.set(Time::from_millis(millis), timer())));
        record.has_expiry_field |= expires_at.is_some();
        self.keyspace.used_memory += record.footprint(&key) as u64;
        self.touch(&key);
        if expires_at.is_some() {
            self.journal.note_use(&key, || KeyUse::GivenLifetime);
        }
        self.recorder.record(|| Event::ExpiryChanged { key });
    }

    /// Deletes a key whose timer has fired.
    pub fn expire(&mut self, key: &[u8]) {
        self.delete(key);
        self.stats.expired += 1;
        self.finish_action(None, "EXPIRE");
    }

    fn has_passed(&self, expires_at: Option<i64>) -> bool {
        expires_at.is_some_and(|millis| millis <= self.clock.now().millis())
    }

    fn release(&mut self, key: &Key, record: &Record) {
        self.journal.note(key, EditKind::Released);
        if self.waiters.awaits_deletion(key) {
            self.signal(key);
        }
        self.keyspace.used_memory -= record.footprint(key) as u64;
        self.clock.cancel(record.expiry.map(|(_, timer)| timer));
    }
}
