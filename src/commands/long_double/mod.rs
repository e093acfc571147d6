//! The 80-bit float in which Redis reads timeouts and INCRBYFLOAT adds. Rust has no such type, and `f64` would give
//! other replies: 0.1 + 0.2 is "0.3" in Redis.

mod natural;
mod parse;

use natural::Natural;

use crate::protocol::{Error, Result};

/// `mantissa × 2^exponent`. Unless it is zero, the mantissa's top bit is set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LongDouble {
    negative: bool,
    mantissa: u64,
    exponent: i32,
}

impl LongDouble {
    const MAX_EXPONENT: i32 = 16320;
    const MIN_EXPONENT: i32 = -16509;

    /// To the nearest, ties to even. Whatever was cut from `exact` must show in its lowest bit.
    fn rounded(negative: bool, exact: u128, exponent: i32) -> Self {
        if exact == 0 {
            return Self::default();
        }
        let (aligned, exponent) = (exact << exact.leading_zeros(), exponent + 64 - exact.leading_zeros() as i32);
        let (mantissa, cut) = ((aligned >> 64) as u64, aligned as u64);
        match mantissa.checked_add(u64::from(cut > 1 << 63 || cut == 1 << 63 && mantissa % 2 == 1)) {
            Some(mantissa) => Self { negative, mantissa, exponent },
            None => Self { negative, mantissa: 1 << 63, exponent: exponent + 1 },
        }
    }

    /// For a finite number that is not negative.
    pub fn from_f64(value: f64) -> Self {
        let (exponent, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
        Self::rounded(false, (fraction | u64::from(exponent > 0) << 52).into(), exponent.max(1) - 1075)
    }

    /// `None` where a finite number is too large or too small for an `f64`.
    pub fn to_f64(self) -> Option<f64> {
        let power_of_two = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
        let magnitude = match self.exponent + 63 {
            _ if self.is_infinite() => f64::INFINITY,
            exponent @ -1075..=1023 => {
                self.mantissa as f64 * power_of_two(exponent / 2 - 63) * power_of_two(exponent - exponent / 2)
            }
            _ => return None,
        };
        Some(if self.negative { -magnitude } else { magnitude })
    }

    /// About how many it has when it is written without an exponent.
    pub fn digits(self) -> u64 {
        u64::from(self.exponent.unsigned_abs()) * 3 / 10
    }

    pub fn is_infinite(self) -> bool {
        self.exponent > Self::MAX_EXPONENT
    }

    pub fn times(self, factor: u32) -> Self {
        Self::rounded(self.negative, u128::from(self.mantissa) * u128::from(factor), self.exponent)
    }

    /// The text that INCRBYFLOAT and HINCRBYFLOAT store.
    pub fn incremented(self, amount: Self) -> Result<String> {
        let sum = self.plus(amount).ok_or(Error::new("ERR increment would produce NaN or Infinity"))?;
        Ok(sum.format(17).trim_end_matches('0').trim_end_matches('.').into())
    }

    /// `None` if the sum is not finite.
    fn plus(self, other: Self) -> Option<Self> {
        let size = |number: Self| (number.mantissa != 0, number.exponent, number.mantissa);
        let (large, small) = if size(self) >= size(other) { (self, other) } else { (other, self) };
        let widen = |number: Self| u128::from(number.mantissa) << 63;
        let addend = shift_right(widen(small), large.exponent.abs_diff(small.exponent));
        let sum = if large.negative == small.negative { widen(large) + addend } else { widen(large) - addend };
        Some(Self::rounded(large.negative, sum, large.exponent - 63))
            .filter(|sum| !(sum.is_infinite() || large.is_infinite()))
    }

    /// Saturates.
    pub fn ceiling(self) -> i64 {
        if self.exponent >= 0 && self.mantissa != 0 {
            return if self.negative { i64::MIN } else { i64::MAX };
        }
        let fixed_point = shift_right(u128::from(self.mantissa) << 64, self.exponent.unsigned_abs());
        let (whole, has_fraction) = ((fixed_point >> 64) as i64, fixed_point as u64 != 0);
        if self.negative { -whole } else { whole.saturating_add(has_fraction.into()) }
    }

    /// As `printf` writes a finite number with this many decimal places.
    pub fn format(self, places: usize) -> String {
        let digits = self.digits_to(places as i32);
        let sign = if self.negative && !digits.is_empty() { "-" } else { "" };
        let mut text = format!("{sign}{digits:0>0$}", places + 1);
        text.insert(text.len() - places, '.');
        text
    }

    /// Its digits, rounded to so many decimal places, without a point or leading zeros.
    pub fn digits_to(self, places: i32) -> String {
        let mut scaled = Natural::from(self.mantissa);
        // One more binary place, and whether anything lies beyond it, decide the rounding. Growing comes first.
        let mut steps = [(10, places), (2, self.exponent + 1)];
        steps.rotate_left(usize::from(places < 0));
        let is_inexact =
            steps.into_iter().fold(false, |is_inexact, (base, power)| scaled.scale(base, power) | is_inexact);
        if scaled.divide(2) == 1 && (is_inexact || scaled.is_odd()) {
            scaled.multiply_add(1, 1);
        }
        // Nine digits at a time, since each division goes over the whole number.
        let mut digits = Vec::with_capacity(27);
        while !scaled.is_zero() {
            let mut nine = scaled.divide(1_000_000_000);
            for _ in 0..9 {
                digits.push(b'0' + (nine % 10) as u8);
                nine /= 10;
            }
        }
        digits.iter().rev().skip_while(|&&digit| digit == b'0').map(|&digit| char::from(digit)).collect()
    }
}

/// Sets the lowest bit if any bit was lost.
fn shift_right(value: u128, places: u32) -> u128 {
    let kept = value.unbounded_shr(places);
    kept | u128::from(kept.unbounded_shl(places) != value)
}
