//! Random times that come out the same on every platform.

use std::time::Duration;

use crate::transcript::Span;

/// SplitMix64. A sequence depends only on its seed and its purpose, so adding a client changes no other's luck.
#[derive(Clone, Debug)]
pub struct Chance(u64);

impl Chance {
    pub fn new(seed: u64, purpose: u64) -> Self {
        Self(Self(seed).next() ^ Self(!purpose).next())
    }

    /// To the microsecond.
    pub fn draw(&mut self, span: Span) -> Duration {
        Duration::from_micros(match span {
            Span::Between(shortest, longest) if shortest == longest => shortest,
            Span::Between(shortest, longest) => shortest + self.next() % (longest - shortest + 1),
            Span::Around(mean) => (mean as f64 * minus_ln(self.next()) + 0.5) as u64,
        })
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d049bb133111eb);
        mixed ^ mixed >> 31
    }
}

/// -ln(bits / 2^64). A platform's `ln` may differ in its last digit; the four basic operations never do.
pub fn minus_ln(bits: u64) -> f64 {
    let halvings = (bits | 1).leading_zeros();
    let mantissa = ((bits | 1) << halvings >> 11) as f64 / (1u64 << 53) as f64;
    // The series of 2 atanh(z), where z is at most a third.
    let z = (1.0 - mantissa) / (1.0 + mantissa);
    let series = (0..10).rfold(0.0, |sum, term| sum * z * z + 1.0 / f64::from(2 * term + 1));
    f64::from(halvings) * std::f64::consts::LN_2 + 2.0 * z * series
}
