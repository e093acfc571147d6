//! Doubles, such as scores, as Redis prints them.

use lexical_write_float::{FormattedSize, ToLexical};

/// The integer that Redis stores and prints in a double's place, if there is one.
#[inline]
pub fn as_integer(value: f64) -> Option<i64> {
    (value.abs() <= (1_u64 << 62) as f64 && value == value as i64 as f64).then_some(value as i64)
}

/// In a reply. Like Redis, it takes its digits from Grisu2, which now and then gives more than are needed.
pub fn format(value: f64) -> String {
    write_briefly(value, |magnitude| {
        String::from_utf8_lossy(magnitude.to_lexical(&mut [0; f64::FORMATTED_SIZE_DECIMAL])).into_owned()
    })
}

/// With the fewest digits that read back as the same number. Saved sessions have had their scripts store numbers so.
pub fn format_shortest(value: f64) -> String {
    write_briefly(value, |magnitude| format!("{magnitude:e}"))
}

fn write_briefly(value: f64, digits_of: fn(f64) -> String) -> String {
    if let Some(integer) = as_integer(value).filter(|&integer| integer != 0) {
        return itoa::Buffer::new().format(integer).into();
    }
    write(value, &|magnitude| {
        let number = Decimal::read(&digits_of(magnitude));
        let last_place = number.exponent + 1 - number.digits.len() as i32;
        let is_plain = if last_place >= 0 { last_place < 8 } else { last_place > -7 || number.exponent.abs() < 4 };
        if is_plain { number.plain() } else { number.scientific(1) }
    })
}

/// As `printf` does with `%.17g`.
pub fn format_in_full(value: f64) -> String {
    write(value, &|magnitude| {
        let number = Decimal::read(&format!("{magnitude:.16e}"));
        if (-4..17).contains(&number.exponent) { number.plain() } else { number.scientific(2) }
    })
}

fn write(value: f64, write_magnitude: &dyn Fn(f64) -> String) -> String {
    let magnitude = match value.abs() {
        0.0 => "0".into(),
        f64::INFINITY => "inf".into(),
        magnitude if magnitude.is_nan() => return "nan".into(),
        magnitude => write_magnitude(magnitude),
    };
    if value.is_sign_negative() { format!("-{magnitude}") } else { magnitude }
}

/// A number above zero.
struct Decimal {
    /// Without zeros at either end.
    digits: String,
    /// The power of ten of the first digit.
    exponent: i32,
}

impl Decimal {
    fn read(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let padded = [whole, fraction].concat();
        let digits = padded.trim_start_matches('0');
        let exponent = exponent.parse().unwrap_or(0) + digits.len() as i32 - fraction.len() as i32 - 1;
        Self { digits: digits.trim_end_matches('0').into(), exponent }
    }

    fn plain(&self) -> String {
        let Self { digits, exponent } = self;
        match usize::try_from(*exponent) {
            Ok(last) if last + 1 >= digits.len() => format!("{digits:0<0$}", last + 1),
            Ok(last) => format!("{}.{}", &digits[..=last], &digits[last + 1..]),
            Err(_) => format!("0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        }
    }

    fn scientific(&self, exponent_digits: usize) -> String {
        let (first, rest) = self.digits.split_at(1);
        let point = if rest.is_empty() { "" } else { "." };
        format!("{first}{point}{rest}e{:+01$}", self.exponent, exponent_digits + 1)
    }
}
