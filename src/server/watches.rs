//! WATCH: which clients must hear that a key has changed.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{ClientId, DatabaseId, Server};
use crate::text::Key;

pub(super) type Watchers = IndexMap<Key, Vec<ClientId>, FxBuildHasher>;
type Watched = Vec<(DatabaseId, Key)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Watches {
    pub watchers: Watchers,
    /// While a script runs: the keys of each watcher that it has disturbed, and whether it was doomed before.
    #[serde(skip)]
    originals: Option<BTreeMap<ClientId, (Watched, bool)>>,
}

impl Watches {
    pub fn keep_originals(&mut self) {
        self.originals = Some(BTreeMap::new());
    }

    pub fn forget_originals(&mut self) {
        self.originals = None;
    }
}

impl Server {
    pub fn watch(&mut self, client: ClientId, key: &[u8]) {
        if self.clients[client].watched_key_changed {
            return;
        }
        let key = Key::from(key);
        let watchers = self.watches.watchers.entry(key.clone()).or_default();
        if !watchers.contains(&client) {
            watchers.push(client);
            self.clients[client].watched.push((self.database, key));
        }
    }

    /// Ends all of a client's watches, and tells whether any of its keys changed.
    pub fn unwatch(&mut self, client: ClientId) -> bool {
        for (database, key) in std::mem::take(&mut self.clients[client].watched) {
            self.in_database(database, |server| {
                let watchers = &mut server.watches.watchers[&key];
                watchers.retain(|&watcher| watcher != client);
                if watchers.is_empty() {
                    server.watches.watchers.swap_remove(&key);
                }
            });
        }
        std::mem::take(&mut self.clients[client].watched_key_changed)
    }

    pub fn watched_key_count(&self) -> usize {
        self.watches.watchers.len() + self.set_aside.values().map(|database| database.watchers.len()).sum::<usize>()
    }

    /// Whether [`Self::touch`] could have anybody to tell.
    #[inline]
    pub(super) fn heeds_touches(&self) -> bool {
        !self.watches.watchers.is_empty() || self.keyspace.records.has_groups()
    }

    /// One changed key dooms a watcher's transaction, so it need hear of no more.
    pub(super) fn touch(&mut self, key: &[u8]) {
        self.keyspace.records.note_write(key);
        while let Some(&watcher) = self.watches.watchers.get(key).and_then(|watchers| watchers.last()) {
            self.keep_watches(watcher);
            self.unwatch(watcher);
            self.clients[watcher].watched_key_changed = true;
        }
    }

    /// After a flush, Redis goes on counting the watches.
    pub(super) fn doom_watchers(&mut self, key: &[u8]) {
        for watcher in self.watches.watchers.get(key).cloned().unwrap_or_default() {
            self.keep_watches(watcher);
            self.clients[watcher].watched_key_changed = true;
        }
    }

    fn keep_watches(&mut self, watcher: ClientId) {
        if let Some(originals) = &mut self.watches.originals {
            let client = &self.clients[watcher];
            originals.entry(watcher).or_insert_with(|| (client.watched.clone(), client.watched_key_changed));
        }
    }

    pub(super) fn restore_watches(&mut self) {
        for (watcher, (keys, was_doomed)) in self.watches.originals.take().unwrap_or_default() {
            self.unwatch(watcher);
            keys.iter().for_each(|(database, key)| self.in_database(*database, |server| server.watch(watcher, key)));
            self.clients[watcher].watched_key_changed = was_doomed;
        }
    }
}
