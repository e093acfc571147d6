//! WATCH: which clients must hear that a key has changed.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{ClientId, Server};
use crate::text::Key;

#[derive(Clone, Debug, Default)]
pub(super) struct Watches(IndexMap<Key, Vec<ClientId>, FxBuildHasher>);

impl Server {
    pub fn watch(&mut self, client: ClientId, key: &[u8]) {
        if self.clients[client].watched_key_changed {
            return;
        }
        let key = Key::from(key);
        let watchers = self.watches.0.entry(key.clone()).or_default();
        if !watchers.contains(&client) {
            watchers.push(client);
            self.clients[client].watched.push(key);
        }
    }

    /// Ends all of a client's watches, and tells whether any of its keys changed.
    pub fn unwatch(&mut self, client: ClientId) -> bool {
        for key in std::mem::take(&mut self.clients[client].watched) {
            let watchers = &mut self.watches.0[&key];
            watchers.retain(|&watcher| watcher != client);
            if watchers.is_empty() {
                self.watches.0.swap_remove(&key);
            }
        }
        std::mem::take(&mut self.clients[client].watched_key_changed)
    }

    pub fn watched_key_count(&self) -> usize {
        self.watches.0.len()
    }

    #[inline]
    pub(super) fn has_watches(&self) -> bool {
        !self.watches.0.is_empty()
    }

    /// One changed key dooms a watcher's transaction, so it need hear of no more.
    pub(super) fn touch(&mut self, key: &[u8]) {
        while let Some(&watcher) = self.watches.0.get(key).and_then(|watchers| watchers.last()) {
            self.unwatch(watcher);
            self.clients[watcher].watched_key_changed = true;
        }
    }

    /// After a flush, Redis goes on counting the watches.
    pub(super) fn doom_watchers(&mut self, key: &[u8]) {
        for &watcher in self.watches.0.get(key).into_iter().flatten() {
            self.clients[watcher].watched_key_changed = true;
        }
    }
}
