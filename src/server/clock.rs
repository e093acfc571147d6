//! The virtual clock, and the one ordered queue of everything that is due later.

use std::collections::BTreeMap;
use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize, Serializer};

use super::{ClientId, DatabaseId};
use crate::text::Key;

/// Microseconds since the Unix epoch. The page gets it in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Time(u64);

impl Time {
    pub fn from_millis(millis: i64) -> Self {
        Self((millis.max(0) as u64).saturating_mul(1000))
    }

    pub fn from_micros(micros: u64) -> Self {
        Self(micros)
    }

    pub fn millis(self) -> i64 {
        (self.0 / 1000) as i64
    }

    pub fn micros(self) -> u64 {
        self.0
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        let micros = duration.as_secs().saturating_mul(1_000_000).saturating_add(duration.subsec_micros().into());
        Self(self.0.saturating_add(micros))
    }
}

impl Sub for Time {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_f64(self.0 as f64 / 1000.0)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Timer {
    Timeout(ClientId),
    Expiry(DatabaseId, Key),
    /// The next step of the simulated client with this number.
    Alarm(usize),
    /// Its next crash or restart.
    Fate(usize),
}

/// Timers that are due together fire in the order in which they were set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimerId {
    pub due: Time,
    sequence: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    now: Time,
    started: Time,
    timers: BTreeMap<TimerId, Timer>,
    timers_set: u64,
}

impl Clock {
    pub fn starting_at(now: Time) -> Self {
        Self { now, started: now, ..Self::default() }
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn started(&self) -> Time {
        self.started
    }

    pub fn set(&mut self, due: Time, timer: Timer) -> TimerId {
        self.timers_set += 1;
        let id = TimerId { due: due.max(self.now), sequence: self.timers_set };
        self.timers.insert(id, timer);
        id
    }

    /// Brings back a cancelled timer, in its old place among those that are due together.
    pub(super) fn set_again(&mut self, id: TimerId, timer: Timer) {
        self.timers.insert(id, timer);
    }

    pub fn cancel(&mut self, timer: Option<TimerId>) {
        if let Some(id) = timer {
            self.timers.remove(&id);
        }
    }

    pub fn next_due(&self) -> Option<Time> {
        self.timers.first_key_value().map(|(id, _)| id.due)
    }

    /// Moves without firing anything, for a replay that knows that nothing is due.
    pub fn skip_to(&mut self, time: Time) {
        self.now = self.now.max(time);
    }

    /// Moves to the first timer that is due by `limit` and takes it. With none left, moves to `limit`.
    pub fn advance_towards(&mut self, limit: Time) -> Option<Timer> {
        let due = self.timers.first_entry().filter(|first| first.key().due <= limit);
        self.now = due.as_ref().map_or(limit, |first| first.key().due).max(self.now);
        due.map(|first| first.remove())
    }
}
