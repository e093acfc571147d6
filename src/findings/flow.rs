//! How many elements enter and leave a queue, and how fast.

use serde::{Deserialize, Serialize};

use super::Moment;
use crate::server::Time;

const SECONDS: u64 = 10;
const SECOND: u64 = 1_000_000;

/// Each pair is of what came in and what went out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flow {
    pub totals: [u64; 2],
    /// The last few seconds up to `latest`, in a ring.
    recent: [[u64; 2]; SECONDS as usize],
    first: Option<Time>,
    latest: Moment,
}

impl Flow {
    pub fn enter(&mut self, count: usize, now: Moment) {
        self.add(0, count, now);
    }

    pub fn leave(&mut self, count: usize, now: Moment) {
        self.add(1, count, now);
    }

    pub fn recent_rates(&self, now: Time) -> [f64; 2] {
        let oldest = (now.micros() / SECOND).saturating_sub(SECONDS - 1);
        let sum =
            |way: usize| (oldest..=self.latest.second()).map(|at| self.recent[(at % SECONDS) as usize][way]).sum();
        rates([sum(0), sum(1)], Time::from_micros(oldest * SECOND).max(self.first.unwrap_or(now)), now)
    }

    pub fn mean_rates(&self) -> [f64; 2] {
        rates(self.totals, self.first.unwrap_or_default(), self.latest.time)
    }

    fn add(&mut self, way: usize, count: usize, now: Moment) {
        for passed in (self.latest.second() + 1..=now.second()).take(SECONDS as usize) {
            self.recent[(passed % SECONDS) as usize] = [0; 2];
        }
        self.recent[(now.second() % SECONDS) as usize][way] += count as u64;
        self.totals[way] += count as u64;
        self.first.get_or_insert(now.time);
        self.latest = now;
    }
}

/// A burst is spread over a second at least.
fn rates(counts: [u64; 2], from: Time, to: Time) -> [f64; 2] {
    counts.map(|count| count as f64 / (to - from).as_secs_f64().max(1.0))
}
