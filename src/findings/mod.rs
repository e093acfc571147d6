//! Where clients lose jobs or waste work, counted from how they use their keys. `docs/findings.md` has the rules.
//!
//! Counting is cheap and bounded, since it follows every command of a served engine. Whether the counts amount to a
//! finding is decided only when somebody looks.

mod arrivals;
mod finding;
mod flow;
mod growth;
mod losses;
mod polling;
mod queue;
mod scans;
mod search;
mod table;
mod takes;
mod waits;

use serde::{Deserialize, Serialize};

pub use finding::{Finding, FindingsReport, Moment, QueueView, Sighting};
use growth::Pattern;
use queue::Queue;
use table::Table;
use takes::Takes;
pub use waits::Waits;

use crate::server::{ClientId, DatabaseId, KeyUse, Server, Usage};
use crate::text::{Key, key_pattern};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// Lists and streams.
    queues: Table<Queue>,
    patterns: Table<Pattern>,
    /// The [`polling::family`] of each sorted set that clients take from or wait at.
    sorted_families: Table<()>,
    takes: Takes,
    /// A key with its pattern. A queue that keeps up is made and deleted for each job, and patterns are slow to find.
    #[serde(skip)]
    latest_pattern: Option<(Key, Key)>,
}

impl Findings {
    /// Empties the server's notes of usage into the counts.
    pub fn account(&mut self, server: &mut Server, beat: u64) {
        let now = Moment { beat, time: server.clock.now() };
        for usage in server.journal.usage.drain(..) {
            match usage {
                Usage::Key(author, database, key, what) => self.follow(author, database, key, what, now),
                Usage::Wrote(client, words) => self.takes.settle_written(client, &words, now),
                Usage::Quit(client) => self.takes.settle(client),
                Usage::Flushed(database) => {
                    self.queues.each_in(database, &mut |queue| queue.vanish(now));
                    self.patterns.each_in(database, &mut |pattern| pattern.growth.shrink());
                }
            }
        }
        server.journal.wants_words = self.takes.has_ids();
    }

    /// The client is known to have finished with what it took.
    pub fn settle(&mut self, client: ClientId) {
        self.takes.settle(client);
    }

    /// The connection with this name has closed.
    pub fn close(&mut self, client: ClientId, name: &str, server: &Server, beat: u64) {
        // A log does not show what a connection really took, nor when it closed.
        if server.is_from_log {
            self.takes.settle(client);
        }
        self.takes.close(client, name, server, Moment { beat, time: server.clock.now() });
    }

    /// Lost elements come first.
    pub fn found(&self, server: &Server) -> Vec<Finding> {
        let mut found = self.takes.losses.findings();
        for (database, key, queue) in self.queues.iter() {
            let at = |moment| Sighting::of(database, key, moment);
            let is_signalled = || polling::family(key).is_some_and(|name| self.sorted_families.has(database, name));
            found.extend(queue.scans.findings(&at, queue.is_capped));
            found.extend(queue.polling.finding(&at).filter(|_| !is_signalled()));
            found.extend(queue.growth_finding(&at, || server.record_in(database, key)));
        }
        found.extend(self.patterns.iter().filter_map(|(database, name, pattern)| pattern.finding(database, name)));
        found
    }

    pub fn report(&self, server: &Server) -> FindingsReport {
        let view = |(database, key, queue): (_, &Key, &Queue)| queue.view(database, key, server);
        FindingsReport {
            findings: self.found(server),
            queues: self.queues.iter().filter_map(view).collect(),
            unsearched: self.takes.unsearched,
            is_from_log: server.is_from_log,
        }
    }

    fn pattern_of(&mut self, key: &Key) -> Key {
        self.latest_pattern.take_if(|(known, _)| known != key);
        self.latest_pattern.get_or_insert_with(|| (key.clone(), key_pattern(key)[..].into())).1.clone()
    }

    fn follow(&mut self, author: Option<(ClientId, &str)>, database: DatabaseId, key: Key, what: KeyUse, now: Moment) {
        match what {
            KeyUse::Created => {
                let pattern = self.pattern_of(&key);
                if pattern != key {
                    self.patterns.open(database, &pattern).grow(key, now);
                }
            }
            KeyUse::Deleted | KeyUse::GivenLifetime => {
                let pattern = self.pattern_of(&key);
                if let Some(pattern) = self.patterns.get_mut(database, &pattern) {
                    pattern.growth.shrink();
                }
                match (self.queues.get_mut(database, &key), what) {
                    (Some(queue), KeyUse::Deleted) => queue.vanish(now),
                    (Some(queue), _) => queue.has_had_lifetime = true,
                    (None, _) => {}
                }
            }
            KeyUse::PoppedByScore => {
                if let Some(family) = polling::family(&key) {
                    self.sorted_families.open(database, family);
                }
            }
            what => {
                let queue = self.queues.open(database, &key);
                queue.follow(author.map(|(client, _)| client), &what, now);
                if let Some(author) = author {
                    self.takes.follow(author, database, key, queue, what, now);
                }
            }
        }
    }
}
