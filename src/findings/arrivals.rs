//! When each element of a list arrived, in a few kilobytes however long the list is.
//!
//! Neighbours that arrived together take one run. When there are too many runs, "together" is taken more loosely.

use std::collections::VecDeque;
use std::mem;

use serde::{Deserialize, Serialize};

use crate::server::Time;

const MAX_RUNS: usize = 1024;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Arrivals {
    /// From the head on.
    runs: VecDeque<Run>,
    length: usize,
    /// Arrivals count as together if their times, in microseconds, differ only in so many low bits.
    loose_bits: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Run {
    /// The mean time, in microseconds. None for elements that came unseen, such as with RENAME.
    pub micros: Option<f64>,
    pub count: usize,
}

impl Arrivals {
    pub fn length(&self) -> usize {
        self.length
    }

    /// If the list is not as long as was thought, nothing is known of its elements.
    pub fn expect(&mut self, length: usize) {
        if length != self.length {
            *self = Self::default();
            self.put(0, Run { micros: None, count: length });
        }
    }

    pub fn insert(&mut self, index: usize, count: usize, now: Time) {
        self.put(index, Run { micros: Some(now.micros() as f64), count });
        while self.runs.len() > MAX_RUNS {
            self.loose_bits += 1;
            self.length = 0;
            mem::take(&mut self.runs).into_iter().for_each(|run| self.put(self.length, run));
        }
    }

    /// Tells `gone` of each run that it removes, or of its part.
    pub fn remove(&mut self, index: usize, mut count: usize, gone: &mut dyn FnMut(Run)) {
        while count > 0 {
            let (place, before) = self.find(index);
            let run = &mut self.runs[place];
            let part = Run { count: count.min(run.count - before), ..*run };
            run.count -= part.count;
            if run.count == 0 {
                self.runs.remove(place);
            }
            (count, self.length) = (count - part.count, self.length - part.count);
            gone(part);
        }
        if self.length == 0 {
            self.loose_bits = 0;
        }
    }

    fn put(&mut self, index: usize, new: Run) {
        if new.count == 0 {
            return;
        }
        let (mut place, before) = if index < self.length { self.find(index) } else { (self.runs.len(), 0) };
        self.length += new.count;
        if before > 0 {
            self.runs[place].count -= before;
            self.runs.insert(place, Run { count: before, ..self.runs[place] });
            place += 1;
        }
        let bits = self.loose_bits;
        let period = |run: &Run| run.micros.map(|micros| (micros as u64).checked_shr(bits));
        // Seen and unseen elements may alternate without end. Then they too are joined, and count as unseen.
        let is_together = |run: &Run| period(run) == period(&new) || bits > u64::BITS;
        let neighbours = place.saturating_sub(1)..self.runs.len().min(place + 1);
        match self.runs.range_mut(neighbours).find(|run| is_together(run)) {
            Some(run) => {
                run.count += new.count;
                let share = new.count as f64 / run.count as f64;
                run.micros = run.micros.zip(new.micros).map(|(old, new)| old + (new - old) * share);
            }
            None => self.runs.insert(place, new),
        }
    }

    /// The place of the run that has an existing index, and how many of its elements come before that.
    fn find(&self, index: usize) -> (usize, usize) {
        let (mut place, mut start) = if index < self.length / 2 { (0, 0) } else { (self.runs.len(), self.length) };
        while start > index {
            place -= 1;
            start -= self.runs[place].count;
        }
        while start + self.runs[place].count <= index {
            start += self.runs[place].count;
            place += 1;
        }
        (place, index - start)
    }
}
