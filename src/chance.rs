//! Random numbers that come out the same on every platform.

use serde::{Deserialize, Serialize};

/// SplitMix64. A sequence depends only on its seed and its purpose, so adding a client changes no other's luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chance(pub u64);

impl Chance {
    pub fn new(seed: u64, purpose: u64) -> Self {
        Self(Self(seed).bits() ^ Self(!purpose).bits())
    }

    /// The one that commands such as SPOP draw from.
    pub fn for_commands(seed: u64) -> Self {
        Self::new(seed, 1 << 63)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d049bb133111eb);
        mixed ^ mixed >> 31
    }
}
