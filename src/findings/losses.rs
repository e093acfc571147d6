//! The jobs that went with connections that closed.
//!
//! A program with a pool of connections may pop on one, and sign off with a write on another. Which connections are one
//! program's shows only when they close together, in any order. So a loss can be withdrawn for a moment.

use serde::{Deserialize, Serialize};

use super::table::Table;
use super::takes::Take;
use super::{Finding, Moment, Sighting};
use crate::text::Excerpt;

/// Connections that close within so many milliseconds are taken to be one pool.
const TOGETHER: u64 = 100;
/// A connection's last write is a sign-off if it closes within so many milliseconds.
const SOON: f64 = 1000.0;
const LARGEST_POOL: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Losses {
    earlier: Tally,
    /// Those that can still be withdrawn, oldest first.
    recent: Vec<Loss>,
    latest_sign_off: Option<SignOff>,
}

/// For each list, how many there have been, and the latest.
type Tally = Table<Option<(u64, Loss)>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loss {
    pub take: Take,
    pub client: String,
    pub closed: Moment,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct SignOff {
    wrote: Moment,
    closed: Moment,
}

impl Losses {
    pub fn add(&mut self, loss: Loss) {
        if self.latest_sign_off.is_some_and(|sign_off| sign_off.covers(&loss)) {
            return;
        }
        let old = self.recent.partition_point(|other| !are_together(other.closed, loss.closed));
        for old in self.recent.drain(..old.max(self.recent.len().saturating_sub(LARGEST_POOL))) {
            old.count_in(&mut self.earlier);
        }
        self.recent.push(loss);
    }

    /// A connection has closed, and had asked for no job since it `wrote`.
    pub fn close_after_write(&mut self, wrote: Moment, closed: Moment) {
        if closed.millis_since(wrote.time) > SOON {
            return;
        }
        let sign_off = SignOff { wrote, closed };
        self.recent.retain(|loss| !sign_off.covers(loss));
        self.latest_sign_off.take_if(|other| other.wrote.beat < wrote.beat || !are_together(other.closed, closed));
        self.latest_sign_off.get_or_insert(sign_off);
    }

    pub fn findings(&self) -> Vec<Finding> {
        let mut all = self.earlier.clone();
        self.recent.iter().for_each(|loss| loss.clone().count_in(&mut all));
        all.iter().flat_map(|(.., tally)| tally).map(|(connections, loss)| loss.finding(*connections)).collect()
    }
}

impl Loss {
    fn count_in(self, tally: &mut Tally) {
        let row = tally.open(self.take.database, &self.take.key);
        *row = Some((row.as_ref().map_or(0, |(count, _)| *count) + 1, self));
    }

    fn finding(&self, connections: u64) -> Finding {
        let Self { take, client, closed } = self;
        Finding::ClosedAfterTaking {
            latest: Sighting::of(take.database, &take.key, *closed),
            connections,
            client: client.clone(),
            element: Excerpt { length: take.last.length, ..Excerpt::of(&take.last.start) },
            count: take.count,
            held_for: closed.millis_since(take.popped.time),
        }
    }
}

impl SignOff {
    fn covers(self, loss: &Loss) -> bool {
        self.wrote.beat > loss.take.popped.beat && are_together(self.closed, loss.closed)
    }
}

fn are_together(one: Moment, other: Moment) -> bool {
    one.time.millis().abs_diff(other.time.millis()) <= TOGETHER
}
