//! Doubles, such as scores, as Redis reads and prints them.

use std::num::FpCategory;

use lexical_parse_float::FromLexical;
use lexical_write_float::{FormattedSize, ToLexical};

use crate::text::parse_integer;

/// The integer that Redis stores and prints in a double's place, if there is one.
#[inline]
pub fn as_integer(value: f64) -> Option<i64> {
    (value.abs() <= (1_u64 << 62) as f64 && value == value as i64 as f64).then_some(value as i64)
}

/// A decimal number or infinity. One that is out of range becomes zero or infinity.
pub fn parse(text: &[u8]) -> Option<f64> {
    let in_full = || f64::from_lexical(text).ok().filter(|number| !number.is_nan());
    parse_integer(text).map(|integer| integer as f64).or_else(in_full)
}

/// In a reply. Like Redis, it takes its digits from Grisu2, which now and then gives more than are needed.
pub fn format(value: f64) -> String {
    write_briefly(value, Decimal::of)
}

/// With the fewest digits that read back as the same number. Saved sessions have had their scripts store numbers so.
pub fn format_shortest(value: f64) -> String {
    write_briefly(value, |value| Decimal::read(format!("{value:e}").as_bytes(), 0))
}

fn write_briefly(value: f64, to_decimal: fn(f64) -> Decimal) -> String {
    if let Some(integer) = as_integer(value).filter(|&integer| integer != 0) {
        return itoa::Buffer::new().format(integer).into();
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let number = match value.classify() {
        FpCategory::Nan => return "nan".into(),
        FpCategory::Infinite => return [sign, "inf"].concat(),
        FpCategory::Zero => return [sign, "0"].concat(),
        FpCategory::Normal | FpCategory::Subnormal => to_decimal(value),
    };
    let last_place = number.exponent - number.digits.ilog10() as i32;
    let is_plain = if last_place >= 0 { last_place < 8 } else { last_place > -7 || number.exponent.abs() < 4 };
    if is_plain { number.plain() } else { number.scientific(1) }
}

/// A finite number other than zero, of at most 19 significant digits.
pub struct Decimal {
    is_negative: bool,
    /// The last is not 0.
    digits: u64,
    /// The power of ten of the first digit.
    pub exponent: i32,
}

impl Decimal {
    pub fn of(value: f64) -> Self {
        Self::read(value.to_lexical(&mut [0; f64::FORMATTED_SIZE_DECIMAL]), 0)
    }

    /// Text such as `-1.5e-7`, with its point moved `places` to the left.
    pub fn read(text: &[u8], places: i32) -> Self {
        let (mut digits, mut last_place, mut is_after_point) = (0_u64, -places, false);
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'-' => {}
                b'.' => is_after_point = true,
                b'e' => {
                    last_place += parse_integer(&text[at + 1..]).expect("it is an exponent") as i32;
                    break;
                }
                _ => {
                    (digits, last_place) =
                        (10 * digits + u64::from(byte - b'0'), last_place - i32::from(is_after_point))
                }
            }
        }
        let exponent = last_place + digits.ilog10() as i32;
        while digits.is_multiple_of(10) {
            digits /= 10;
        }
        Self { is_negative: text.starts_with(b"-"), digits, exponent }
    }

    pub fn plain(&self) -> String {
        self.with_point_after(self.exponent + 1)
    }

    pub fn scientific(&self, exponent_digits: usize) -> String {
        format!("{}e{:+02$}", self.with_point_after(1), self.exponent, exponent_digits + 1)
    }

    /// Zeros are added where the point lies outside the digits.
    fn with_point_after(&self, whole: i32) -> String {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits);
        let (before, after) = digits.split_at(whole.clamp(0, digits.len() as i32) as usize);
        let add_zeros = |text: &mut String, count: i32| (0..count).for_each(|_| text.push('0'));
        let mut text = String::with_capacity(24);
        if self.is_negative {
            text.push('-');
        }
        text.push_str(before);
        add_zeros(&mut text, whole.max(1) - before.len() as i32);
        if !after.is_empty() {
            text.push('.');
            add_zeros(&mut text, -whole);
            text.push_str(after);
        }
        text
    }
}
