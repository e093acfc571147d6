//! Just enough of an unbounded integer to turn decimals into binary and back without error.

use smallvec::SmallVec;

/// Digits in base 2³², lowest first, with no zero on top.
#[derive(Default)]
pub struct Natural(SmallVec<[u32; 8]>);

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        let mut natural = Self([value as u32, (value >> 32) as u32].into_iter().collect());
        natural.trim();
        natural
    }
}

impl Natural {
    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_odd(&self) -> bool {
        self.0.first().is_some_and(|lowest| lowest % 2 == 1)
    }

    pub fn multiply_add(&mut self, factor: u32, addend: u32) {
        let mut carry = u64::from(addend);
        for digit in &mut self.0 {
            carry += u64::from(*digit) * u64::from(factor);
            *digit = carry as u32;
            carry >>= 32;
        }
        self.0.push(carry as u32);
        self.trim();
    }

    /// Gives the remainder.
    pub fn divide(&mut self, divisor: u32) -> u32 {
        let mut remainder = 0;
        for digit in self.0.iter_mut().rev() {
            let dividend = remainder << 32 | u64::from(*digit);
            (*digit, remainder) = ((dividend / u64::from(divisor)) as u32, dividend % u64::from(divisor));
        }
        self.trim();
        remainder as u32
    }

    /// Multiplies by `base^power`, and tells whether a negative power cut anything off.
    pub fn scale(&mut self, base: u32, power: i32) -> bool {
        let (mut left, mut is_inexact) = (power.unsigned_abs(), false);
        while left > 0 {
            let step = left.min(u32::MAX.ilog(base));
            match power > 0 {
                true => self.multiply_add(base.pow(step), 0),
                false => is_inexact |= self.divide(base.pow(step)) != 0,
            }
            left -= step;
        }
        is_inexact
    }

    /// Its top bits, and how many were cut below them. The lowest is set if any of those was.
    pub fn leading_bits(&self) -> (u128, i32) {
        let (cut, top) = self.0.split_at(self.0.len().saturating_sub(4));
        let bits = top.iter().rfold(0, |bits, &digit| bits << 32 | u128::from(digit));
        (bits | u128::from(cut.iter().any(|&digit| digit != 0)), 32 * cut.len() as i32)
    }

    fn trim(&mut self) {
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }
}
