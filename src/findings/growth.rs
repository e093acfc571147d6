//! A list, a stream or a pattern of keys that only grows.

use serde::{Deserialize, Serialize};

use super::{Finding, Moment, Sighting};
use crate::server::{DatabaseId, Time};
use crate::text::Key;

/// More than anybody types.
const MIN_ADDITIONS: u64 = 30;
/// A list that is filled in one go, before its workers start, grows in fewer.
const MIN_SECONDS: u64 = 10;

/// What has been added since anything was last removed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Growth {
    pub added: u64,
    additions: u64,
    /// How many different seconds had an addition.
    seconds: u64,
    /// The most of those that ever passed between two removals. What is emptied in batches gets twice as long.
    longest: u64,
    since: Time,
    pub latest: Moment,
}

impl Growth {
    pub fn grow(&mut self, count: usize, now: Moment) {
        if self.additions == 0 {
            self.since = now.time;
        }
        self.seconds += u64::from(self.additions == 0 || now.second() != self.latest.second());
        (self.added, self.additions, self.latest) = (self.added + count as u64, self.additions + 1, now);
    }

    pub fn shrink(&mut self) {
        *self = Self { longest: self.longest.max(self.seconds), ..Self::default() };
    }

    /// For how many milliseconds it has only grown, if that is long enough to tell of.
    pub fn duration(&self) -> Option<f64> {
        (self.additions >= MIN_ADDITIONS && self.seconds >= MIN_SECONDS.max(2 * self.longest))
            .then(|| self.latest.millis_since(self.since))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pattern {
    pub growth: Growth,
    newest: Option<Key>,
}

impl Pattern {
    pub fn grow(&mut self, key: Key, now: Moment) {
        self.growth.grow(1, now);
        self.newest = Some(key);
    }

    pub fn finding(&self, database: DatabaseId, pattern: &Key) -> Option<Finding> {
        Some(Finding::PatternOnlyGrows {
            duration: self.growth.duration()?,
            latest: Sighting::of(database, self.newest.as_ref()?, self.growth.latest),
            pattern: pattern.clone(),
            added: self.growth.added,
        })
    }
}
