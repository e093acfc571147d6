//! Random times that come out the same on every platform.

use std::time::Duration;

use crate::chance::Chance;
use crate::transcript::Span;

impl Chance {
    /// To the microsecond.
    pub fn draw(&mut self, span: Span) -> Duration {
        Duration::from_micros(match span {
            Span::Between(shortest, longest) if shortest == longest => shortest,
            Span::Between(shortest, longest) => shortest + self.bits() % (longest - shortest + 1),
            Span::Around(mean) => (mean as f64 * minus_ln(self.bits()) + 0.5) as u64,
        })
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
