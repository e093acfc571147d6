//! The counters that INFO reports.

use serde::{Deserialize, Serialize};

use crate::protocol::Error;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stats {
    pub connections: u64,
    pub hits: u64,
    pub misses: u64,
    pub expired: u64,
    /// `rdb_changes_since_last_save`. Nothing is ever saved, so it only grows.
    pub changes: u64,
    /// The most memory in use after any command.
    pub peak_memory: u64,
    /// By place in the command table.
    pub commands: Vec<CommandStats>,
    /// By error code.
    pub errors: Vec<(Vec<u8>, u64)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandStats {
    pub calls: u64,
    /// Refused before running.
    pub rejected: u64,
    /// Ran, and replied with an error.
    pub failed: u64,
}

impl Stats {
    /// Scripts can invent codes without end.
    const MAX_ERROR_CODES: usize = 128;

    #[inline]
    pub fn of_command(&mut self, place: usize) -> &mut CommandStats {
        if self.commands.len() <= place {
            self.commands.resize(place + 1, CommandStats::default());
        }
        &mut self.commands[place]
    }

    pub fn count_error(&mut self, error: &Error) {
        match self.errors.binary_search_by(|(code, _)| code.as_slice().cmp(error.code())) {
            Ok(at) => self.errors[at].1 += 1,
            Err(at) if self.errors.len() < Self::MAX_ERROR_CODES => self.errors.insert(at, (error.code().to_vec(), 1)),
            Err(_) => {}
        }
    }

    /// For an error that is about to be counted a second time.
    pub fn uncount_error(&mut self, error: &Error) {
        let counted = self.errors.iter_mut().filter(|(code, _)| code == error.code());
        counted.for_each(|(_, count)| *count = count.saturating_sub(1));
    }

    pub fn count_read(&mut self, found: bool) {
        *if found { &mut self.hits } else { &mut self.misses } += 1;
    }

    pub fn reset(&mut self) {
        *self = Self { changes: self.changes, peak_memory: self.peak_memory, ..Self::default() };
    }
}
