//! What the counts amount to. These are facts and numbers; the page and the terminal put them into words.

use serde::{Deserialize, Serialize};

use crate::server::{DatabaseId, Time};
use crate::store::End;
use crate::text::{Excerpt, Key};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FindingsReport {
    pub findings: Vec<Finding>,
    pub queues: Vec<QueueView>,
    /// So many connections closed after taking an element, when there was too much data to search for a copy.
    pub unsearched: u64,
    /// They were counted from a MONITOR log, as if the server had been empty when it began.
    pub is_from_log: bool,
}

/// Durations are in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Finding {
    /// So many `connections` closed after taking an element that no key held. The latest was `client`. It had popped
    /// `count` elements, the last of them `element`, `held_for` before.
    ClosedAfterTaking {
        latest: Sighting,
        connections: u64,
        client: String,
        element: Excerpt,
        count: usize,
        held_for: f64,
    },
    /// Of so many `calls` of LREM with a count of 0, `found_one` removed one element, and none removed more.
    RemoveScansAll { latest: Sighting, calls: u64, found_one: u64, compared: u64 },
    /// LREM searched `from` one end. From the other, it would have compared `from_other_end` elements at most.
    RemoveFromFarEnd { latest: Sighting, calls: u64, from: End, compared: u64, from_other_end: u64 },
    /// `LRANGE 0 -1` returned `read` elements in all, of which the call before had returned `repeated` or more.
    RereadsAll { latest: Sighting, calls: u64, read: u64, repeated: u64 },
    /// Of so many `pops`, the `empty` ones found nothing and did not wait.
    Polling { latest: Sighting, pops: u64, empty: u64, is_stream: bool, in_script: bool },
    /// In that `duration`, a list or a stream got `added` elements and lost none.
    OnlyGrows { latest: Sighting, is_stream: bool, added: u64, duration: f64, length: usize },
    /// In that `duration`, `added` keys were made with this pattern. None was deleted or given a lifetime.
    PatternOnlyGrows { latest: Sighting, pattern: Key, added: u64, duration: f64 },
}

/// Where and when a finding's latest case was seen.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sighting {
    pub database: DatabaseId,
    pub key: Key,
    pub beat: u64,
    pub time: Time,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Moment {
    pub beat: u64,
    pub time: Time,
}

/// A list, or a stream that has a group. Rates are elements a second, and waits are in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QueueView {
    pub database: DatabaseId,
    pub key: Key,
    pub added: u64,
    /// From a stream, the entries that were delivered to a group.
    pub removed: u64,
    /// Over the last 10 seconds.
    pub rate_in: f64,
    pub rate_out: f64,
    /// From the first element that came or went to the last.
    pub mean_rate_in: f64,
    pub mean_rate_out: f64,
    /// Of a stream, the lag of the group that is furthest behind, if that can be told.
    pub depth: Option<u64>,
    /// From arrival to pop or delivery.
    pub wait_mean: Option<f64>,
    pub wait_p99: Option<f64>,
}

impl Sighting {
    pub(super) fn of(database: DatabaseId, key: &Key, Moment { beat, time }: Moment) -> Self {
        Self { database, key: key.clone(), beat, time }
    }
}

impl Moment {
    pub(super) fn millis_since(self, earlier: Time) -> f64 {
        (self.time - earlier).as_micros() as f64 / 1000.0
    }

    pub(super) fn second(self) -> u64 {
        self.time.micros() / 1_000_000
    }
}
