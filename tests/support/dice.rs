//! Seeded choices.

use std::ops::RangeInclusive;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + (self.0.next_u64() % (range.end() - range.start() + 1) as u64) as i64
    }

    pub fn one_in(&mut self, chances: i64) -> bool {
        self.between(1..=chances) == 1
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.between(1..=choices.len() as i64) as usize - 1]
    }

    /// One of the parts between bars.
    pub fn either<'a>(&mut self, choices: &'a str) -> &'a str {
        let choices: Vec<_> = choices.split('|').collect();
        self.pick::<&str>(&choices)
    }
}
