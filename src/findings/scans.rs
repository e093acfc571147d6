//! Scans of a list that are longer than they need be.

use serde::{Deserialize, Serialize};

use super::{Finding, Moment, Sighting};
use crate::store::End::{self, Head, Tail};

/// Fewer calls show no habit.
const MIN_CALLS: u64 = 10;
/// The far end must take so many times the comparisons, and so many more for each call.
const FAR_END_RATIO: u64 = 3;
const FAR_END_EXCESS: u64 = 5;
/// A shorter list may well be read whole.
const LONG_LIST: usize = 100;
const REPEATED_PERCENT: u64 = 80;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scans {
    /// LREM with a count of 0. Its `part` counts the calls that found one element.
    of_all: Tally,
    has_found_several: bool,
    /// LREM with 1 or -1 that found its element. `part` is what a search from the other end would have compared.
    from_head: Tally,
    from_tail: Tally,
    /// LRANGE of a whole long list. `part` is what the call before had returned too.
    reads: Tally,
    /// How many elements, at least, have stayed since the last of those.
    read_already: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Tally {
    calls: u64,
    elements: u64,
    part: u64,
    latest: Moment,
}

impl Tally {
    fn add(&mut self, elements: usize, part: usize, latest: Moment) {
        let (elements, part) = (self.elements + elements as u64, self.part + part as u64);
        *self = Self { calls: self.calls + 1, elements, part, latest };
    }
}

impl Scans {
    pub fn search(&mut self, length: usize, count: i64, compared: usize, removed: usize, now: Moment) {
        if count == 0 {
            self.of_all.add(compared, (removed == 1).into(), now);
            self.has_found_several |= removed > 1;
        } else if count.unsigned_abs() == 1 && removed == 1 {
            let tally = if count > 0 { &mut self.from_head } else { &mut self.from_tail };
            tally.add(compared, length + 1 - compared, now);
        }
    }

    pub fn read_whole(&mut self, length: usize, now: Moment) {
        if length >= LONG_LIST {
            self.reads.add(length, self.read_already.min(length), now);
        }
        self.read_already = length;
    }

    pub fn forget(&mut self, removed: usize) {
        self.read_already = self.read_already.saturating_sub(removed);
    }

    /// A capped list, such as the latest 100 posts, is there to be read whole.
    pub fn findings(&self, at: &dyn Fn(Moment) -> Sighting, is_capped: bool) -> impl Iterator<Item = Finding> {
        let reread = self.reread(at).filter(|_| !is_capped);
        [self.scan_of_all(at), self.far_end(Head, at), self.far_end(Tail, at), reread].into_iter().flatten()
    }

    fn scan_of_all(&self, at: &dyn Fn(Moment) -> Sighting) -> Option<Finding> {
        let Tally { calls, elements: compared, part: found_one, latest } = self.of_all;
        // A call that finds nothing compares every element, whatever its count.
        (found_one >= MIN_CALLS && 2 * found_one >= calls && !self.has_found_several).then(|| Finding::RemoveScansAll {
            latest: at(latest),
            calls,
            found_one,
            compared,
        })
    }

    fn far_end(&self, from: End, at: &dyn Fn(Moment) -> Sighting) -> Option<Finding> {
        let tally = if from == Head { self.from_head } else { self.from_tail };
        let Tally { calls, elements: compared, part: from_other_end, latest } = tally;
        let least = (FAR_END_RATIO * from_other_end).max(from_other_end + FAR_END_EXCESS * calls);
        (calls >= MIN_CALLS && compared >= least).then(|| Finding::RemoveFromFarEnd {
            latest: at(latest),
            calls,
            from,
            compared,
            from_other_end,
        })
    }

    fn reread(&self, at: &dyn Fn(Moment) -> Sighting) -> Option<Finding> {
        let Tally { calls, elements: read, part: repeated, latest } = self.reads;
        (calls >= MIN_CALLS && 100 * repeated >= REPEATED_PERCENT * read).then(|| Finding::RereadsAll {
            latest: at(latest),
            calls,
            read,
            repeated,
        })
    }
}
