//! Each database has its own keys, wait queues and watches.
//!
//! Those of the database in use lie in the server's own fields, so a command names only keys, and pays nothing for the
//! others, which are set aside. Between commands, database 0 is in use.

use std::{iter, mem};

use super::records::Records;
use super::waiters::Queues;
use super::watches::Watchers;
use super::{Record, Server};
use crate::text::Key;

pub type DatabaseId = u8;

/// One that is set aside.
#[derive(Clone, Debug, Default)]
pub(super) struct Database {
    pub records: Records,
    queues: Queues,
    pub watchers: Watchers,
}

impl Server {
    /// Does some work with another database in use.
    #[inline(always)]
    pub fn in_database<T>(&mut self, database: DatabaseId, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.database;
        self.use_database(database);
        let result = work(self);
        self.use_database(outer);
        result
    }

    /// The keys of every database.
    pub fn all_records(&self) -> impl Iterator<Item = (DatabaseId, &Key, &Record)> {
        let set_aside = self.set_aside.iter().map(|(&id, database)| (id, &database.records));
        let all = iter::once((self.database, &self.keyspace.records)).chain(set_aside);
        all.flat_map(|(id, records)| records.iter().map(move |(key, record)| (id, key, record)))
    }

    pub fn record_in(&self, database: DatabaseId, key: &[u8]) -> Option<&Record> {
        if database == self.database { self.keyspace.get(key) } else { self.set_aside.get(&database)?.records.get(key) }
    }

    /// Does some work in each database that has ever been used.
    #[inline]
    pub(super) fn in_each_database(&mut self, mut work: impl FnMut(&mut Self)) {
        work(self);
        for database in self.set_aside.keys().copied().collect::<Vec<_>>() {
            self.in_database(database, &mut work);
        }
    }

    #[inline(always)]
    fn use_database(&mut self, database: DatabaseId) {
        if database != self.database {
            self.switch_to(database);
        }
    }

    #[cold]
    fn switch_to(&mut self, database: DatabaseId) {
        let mut other = self.set_aside.remove(&database).unwrap_or_default();
        mem::swap(&mut self.keyspace.records, &mut other.records);
        mem::swap(&mut self.waiters.queues, &mut other.queues);
        mem::swap(&mut self.watches.watchers, &mut other.watchers);
        self.set_aside.insert(mem::replace(&mut self.database, database), other);
        self.keyspace.keys_elsewhere = self.set_aside.values().map(|database| database.records.len()).sum();
    }
}
