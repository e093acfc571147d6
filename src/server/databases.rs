//! Each database has its own keys, wait queues and watches.
//!
//! Those of the database in use lie in the server's own fields, so a command names only keys, and pays nothing for the
//! others, which are set aside. Between commands, database 0 is in use.

use std::mem;

use serde::{Deserialize, Serialize};

use super::watches::Watchers;
use super::{Keyspace, Record, Server, Waiters};
use crate::text::Key;

#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type DatabaseId = u8;

pub const DATABASES: DatabaseId = 16;

/// One that is set aside. What counts across databases, such as memory and the ready keys, stays with the server.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Database {
    keyspace: Keyspace,
    waiters: Waiters,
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

    /// Changes a database for a command that may run in another. A command's events speak only of its own database, so
    /// those of another are not recorded.
    pub fn change_database<T>(&mut self, database: DatabaseId, work: impl FnOnce(&mut Self) -> T) -> T {
        if database == self.database {
            return work(self);
        }
        self.unrecorded(|server| server.in_database(database, work))
    }

    fn unrecorded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let recorder = mem::take(&mut self.recorder);
        let result = work(self);
        self.recorder = recorder;
        self.recorder.note_jump();
        result
    }

    /// Swaps their keys. Waiters and watches stay with their database's number, and see keys go and come.
    pub fn swap_databases(&mut self, first: DatabaseId, second: DatabaseId) {
        self.recorder.add_effort(self.keyspace.total_keys() as u64);
        self.unrecorded(|server| {
            let taken = [first, second].map(|database| server.in_database(database, Self::take_all));
            for (database, records) in [second, first].into_iter().zip(taken) {
                server.in_database(database, |server| server.adopt_all(records));
            }
        });
    }

    pub fn database_in_use(&self) -> DatabaseId {
        self.database
    }

    /// The keys and the wait queues of each database that has ever been used, in order of number.
    pub fn databases(&self) -> impl Iterator<Item = (DatabaseId, &Keyspace, &Waiters)> {
        (0..DATABASES).filter_map(|id| self.database(id).map(|(keyspace, waiters)| (id, keyspace, waiters)))
    }

    pub fn database(&self, id: DatabaseId) -> Option<(&Keyspace, &Waiters)> {
        if id == self.database {
            return Some((&self.keyspace, &self.waiters));
        }
        self.set_aside.get(&id).map(|database| (&database.keyspace, &database.waiters))
    }

    /// The keys of every database.
    pub fn all_records(&self) -> impl Iterator<Item = (DatabaseId, &Key, &Record)> {
        self.databases().flat_map(|(id, keyspace, _)| keyspace.iter().map(move |(key, record)| (id, key, record)))
    }

    pub fn record_in(&self, database: DatabaseId, key: &[u8]) -> Option<&Record> {
        self.database(database)?.0.get(key)
    }

    /// Does some work in each database that has ever been used.
    #[inline]
    pub(super) fn in_each_database(&mut self, mut work: impl FnMut(&mut Self)) {
        work(self);
        for database in self.set_aside.keys().copied().collect::<Vec<_>>() {
            self.in_database(database, &mut work);
        }
    }

    /// Puts another in use, until the surrounding [`Self::in_database`] ends.
    #[inline(always)]
    pub fn use_database(&mut self, database: DatabaseId) {
        if database != self.database {
            self.switch_to(database);
        }
    }

    #[cold]
    fn switch_to(&mut self, database: DatabaseId) {
        let mut other = self.set_aside.remove(&database).unwrap_or_default();
        mem::swap(&mut self.keyspace.records, &mut other.keyspace.records);
        mem::swap(&mut self.waiters.queues, &mut other.waiters.queues);
        mem::swap(&mut self.watches.watchers, &mut other.watchers);
        self.set_aside.insert(mem::replace(&mut self.database, database), other);
        self.keyspace.keys_elsewhere = self.set_aside.values().map(|database| database.keyspace.records.len()).sum();
        self.journal.database = database;
    }
}
