//! Doubles, such as scores, as Redis reads and prints them.

use std::num::FpCategory;

use lexical_parse_float::FromLexical;
use lexical_write_float::{FormattedSize, ToLexical};

/// The integer that Redis stores and prints in a double's place, if there is one.
#[inline]
pub fn as_integer(value: f64) -> Option<i64> {
    (value.abs() <= (1_u64 << 62) as f64 && value == value as i64 as f64).then_some(value as i64)
}

/// A decimal number or infinity. One that is out of range becomes zero or infinity.
pub fn parse(text: &[u8]) -> Option<f64> {
    f64::from_lexical(text).ok().filter(|number| !number.is_nan())
}

/// In a reply. Like Redis, it takes its digits from Grisu2, which now and then gives more than are needed.
pub fn format(value: f64) -> String {
    write_briefly(value, Decimal::of)
}

/// With the fewest digits that read back as the same number. Saved sessions have had their scripts store numbers so.
pub fn format_shortest(value: f64) -> String {
    write_briefly(value, |value| Decimal::read(value < 0.0, &format!("{:e}", value.abs())))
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
    let last_place = number.exponent + 1 - number.digits.len() as i32;
    let is_plain = if last_place >= 0 { last_place < 8 } else { last_place > -7 || number.exponent.abs() < 4 };
    if is_plain { number.plain() } else { number.scientific(1) }
}

/// A finite number other than zero.
pub struct Decimal {
    sign: &'static str,
    /// Without zeros at either end.
    digits: String,
    /// The power of ten of the first digit.
    pub exponent: i32,
}

impl Decimal {
    pub fn of(value: f64) -> Self {
        let mut buffer = [0; f64::FORMATTED_SIZE_DECIMAL];
        Self::read(value < 0.0, &String::from_utf8_lossy(value.abs().to_lexical(&mut buffer)))
    }

    fn read(is_negative: bool, magnitude: &str) -> Self {
        let (mantissa, exponent) = magnitude.split_once('e').unwrap_or((magnitude, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        Self::new(is_negative, &[whole, fraction].concat(), fraction.len() as i32 - exponent.parse().unwrap_or(0))
    }

    /// `places` of the digits stand after the point.
    pub fn new(is_negative: bool, digits: &str, places: i32) -> Self {
        let (sign, digits) = (if is_negative { "-" } else { "" }, digits.trim_start_matches('0'));
        Self { sign, digits: digits.trim_end_matches('0').into(), exponent: digits.len() as i32 - places - 1 }
    }

    pub fn plain(&self) -> String {
        let Self { sign, digits, exponent } = self;
        match usize::try_from(exponent + 1) {
            Ok(whole) if whole >= digits.len() => format!("{sign}{digits:0<whole$}"),
            Ok(whole @ 1..) => format!("{sign}{}.{}", &digits[..whole], &digits[whole..]),
            _ => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        }
    }

    pub fn scientific(&self, exponent_digits: usize) -> String {
        let (first, rest) = self.digits.split_at(1);
        let point = if rest.is_empty() { "" } else { "." };
        format!("{}{first}{point}{rest}e{:+02$}", self.sign, self.exponent, exponent_digits + 1)
    }
}
