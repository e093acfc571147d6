//! Taking back all that a script did. Redis never stops a script halfway, so one that we stop must leave no trace.
//!
//! A savepoint copies nothing that grows with the data. Keys and watches keep their originals as they change, and a kept
//! value shares its nodes with the live one. Savepoints do not nest, since a script cannot call a script.

use super::{Recorder, Server, Stats, Timer};
use crate::chance::Chance;

#[must_use]
pub struct Savepoint {
    used_memory: u64,
    stats: Stats,
    chance: Chance,
    ready: usize,
    notices: usize,
    edits: usize,
    usage: usize,
    nested: u32,
    ran: usize,
    /// Only one that holds nothing yet is cheap to copy.
    recorder: Option<Recorder>,
}

impl Server {
    /// It must be followed by [`Self::commit`] or [`Self::roll_back`].
    pub fn savepoint(&mut self) -> Savepoint {
        self.in_each_database(|server| server.keyspace.records.keep_originals());
        self.watches.keep_originals();
        Savepoint {
            used_memory: self.keyspace.used_memory,
            stats: self.stats.clone(),
            chance: self.chance,
            ready: self.waiters.ready.len(),
            notices: self.notices.len(),
            edits: self.journal.edits.len(),
            usage: self.journal.usage.len(),
            nested: self.nested.count,
            ran: self.nested.ran.as_ref().map_or(0, Vec::len),
            recorder: (!self.recorder.has_news()).then(|| self.recorder.clone()),
        }
    }

    pub fn commit(&mut self, _: Savepoint) {
        self.in_each_database(|server| server.keyspace.records.forget_originals());
        self.watches.forget_originals();
    }

    pub fn roll_back(&mut self, savepoint: Savepoint) {
        self.in_each_database(Self::restore_keys);
        self.keyspace.used_memory = savepoint.used_memory;
        self.restore_watches();
        // Nobody is served during a script, so the ready keys have only grown in number.
        for (database, key) in self.waiters.ready.split_off(savepoint.ready) {
            self.mark_not_ready(database, &key);
        }
        self.stats = savepoint.stats;
        self.chance = savepoint.chance;
        self.notices.truncate(savepoint.notices);
        self.journal.edits.truncate(savepoint.edits);
        self.journal.usage.truncate(savepoint.usage);
        self.nested.count = savepoint.nested;
        if let Some(ran) = &mut self.nested.ran {
            ran.truncate(savepoint.ran);
        }
        match savepoint.recorder {
            Some(recorder) => self.recorder = recorder,
            None => {
                self.recorder.look_away();
                self.recorder.note_jump();
            }
        }
        // Putting the keys back in order may have moved them all.
        self.recorder.add_effort(self.keyspace.total_keys() as u64 / 4);
    }

    fn restore_keys(&mut self) {
        let (discarded, restored) = self.keyspace.records.restore_originals();
        for record in discarded {
            self.clock.cancel(record.expiry.map(|(_, timer)| timer));
        }
        for (key, record) in restored {
            if let Some((_, timer)) = record.expiry {
                self.clock.set_again(timer, Timer::Expiry(self.database, key));
            }
        }
    }
}
