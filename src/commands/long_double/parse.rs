//! What C's `strtold` reads: decimal and hexadecimal numbers with an exponent, and infinity.

use super::{LongDouble, Natural};

/// Redis reads no longer number.
const MAX_LENGTH: usize = 5 * 1024 - 1;

impl LongDouble {
    /// `None` for NaN, for anything with spaces, and for a finite number that is out of range.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let text = (text.len() <= MAX_LENGTH).then(|| text.to_ascii_lowercase())?;
        let (negative, text) = split_sign(&text);
        let (radix, marker, text) = match text {
            b"inf" | b"infinity" => {
                return Some(Self { negative, mantissa: 1 << 63, exponent: 2 * Self::MAX_EXPONENT });
            }
            [b'0', b'x', rest @ ..] => (16, b'p', rest),
            _ => (10, b'e', text),
        };
        let mut parts = text.splitn(2, |&byte| byte == marker);
        let (mut digits, places) = read_digits(parts.next()?, radix)?;
        let power = parts.next().map_or(Some(0), read_exponent)?;
        if digits.is_zero() {
            return Some(Self::default());
        }
        let (decimal, binary) = if radix == 10 { (power - places, 0) } else { (0, power - 4 * places) };
        (decimal.abs() < 3 * MAX_LENGTH as i32).then_some(())?;
        // Dividing by ten costs less than four bits, and the mantissa needs a good 64 afterwards.
        let headroom = if decimal < 0 { 72 - 4 * decimal } else { 0 };
        digits.scale(2, headroom);
        let is_inexact = digits.scale(10, decimal);
        let (bits, cut) = digits.leading_bits();
        let number = Self::rounded(negative, bits | u128::from(is_inexact), binary + cut - headroom);
        (Self::MIN_EXPONENT..=Self::MAX_EXPONENT).contains(&number.exponent).then_some(number)
    }
}

fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// The digits as a whole number, and how many of them stood after the point.
fn read_digits(text: &[u8], radix: u32) -> Option<(Natural, i32)> {
    let mut parts = text.splitn(2, |&byte| byte == b'.');
    let (whole, fraction) = (parts.next()?, parts.next().unwrap_or_default());
    let mut number = Natural::default();
    for &digit in whole.iter().chain(fraction) {
        number.multiply_add(radix, char::from(digit).to_digit(radix)?);
    }
    (whole.len() + fraction.len() > 0).then_some((number, fraction.len() as i32))
}

fn read_exponent(text: &[u8]) -> Option<i32> {
    let (negative, digits) = split_sign(text);
    let append = |sum: i32, &digit: &u8| Some((sum * 10 + char::from(digit).to_digit(10)? as i32).min(1_000_000));
    let magnitude = digits.iter().try_fold(0, append).filter(|_| !digits.is_empty())?;
    Some(if negative { -magnitude } else { magnitude })
}
