//! Counts and durations in directives. Integer arithmetic only: exact, and no float parser in the download.

use std::time::Duration;

use super::Span;
use super::words::{excerpt, is_digits, is_one_of, trim};
use crate::message::{self, Message};

const MILLISECOND: u64 = 1_000;
const SECOND: u64 = 1_000 * MILLISECOND;
const DAY: u64 = 86_400 * SECOND;
const TEN_YEARS: u64 = 3_653 * DAY;

/// Spellings, and their length in microseconds.
const UNITS: [(&str, u64); 5] = [
    ("ms msec millisecond milliseconds", MILLISECOND),
    ("s sec secs second seconds", SECOND),
    ("m min mins minute minutes", 60 * SECOND),
    ("h hour hours", 3_600 * SECOND),
    ("d day days", DAY),
];

/// `1000`, `1_000` or `1,000`. A number too large for the type gives its maximum, which every limit refuses.
pub fn count(text: &str) -> Option<u64> {
    // `1,5` is a decimal comma, not fifteen.
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let add_digit = |sum: u64, digit: u8| sum.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
    (is_grouped && text.split([',', '_']).all(is_digits))
        .then(|| text.bytes().filter(u8::is_ascii_digit).fold(0, add_digit))
}

/// `400` (milliseconds), `400ms`, `1.5s` or `2m`.
pub fn duration(text: &str) -> Result<Duration, Message> {
    duration_in(text, "ms")
}

/// A duration, a range (`200..600ms`, `500ms..2s`) or a mean (`~400ms`).
pub fn span(text: &str) -> Result<Span, Message> {
    if let Some(mean) = text.strip_prefix('~') {
        return Ok(Span::Around(duration(mean)?.as_micros() as u64));
    }
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let shared_unit = Some(split_unit(high).1).filter(|unit| !unit.is_empty());
    let (longest, shortest) = (duration(high)?, duration_in(low, shared_unit.unwrap_or("ms"))?);
    if shortest > longest {
        return Err(message::backward_range(excerpt(text)));
    }
    Ok(Span::Between(shortest.as_micros() as u64, longest.as_micros() as u64))
}

fn split_unit(text: &str) -> (&str, &str) {
    let text = trim(text);
    let number = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    (trim(number), &text[number.len()..])
}

fn duration_in(text: &str, default_unit: &str) -> Result<Duration, Message> {
    let (number, unit) = split_unit(text);
    match microseconds(number, if unit.is_empty() { default_unit } else { unit }) {
        Some(microseconds @ ..=TEN_YEARS) => Ok(Duration::from_micros(microseconds)),
        Some(_) => Err(message::duration_too_long(excerpt(text))),
        None if trim(text).is_empty() => Err(message::duration_missing()),
        None => Err(message::not_a_duration(excerpt(text))),
    }
}

fn microseconds(number: &str, unit: &str) -> Option<u64> {
    let &(_, unit) = UNITS.iter().find(|(names, _)| is_one_of(unit, names))?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
    if !is_digits(fraction) {
        return None;
    }
    let whole = if number.starts_with('.') { 0 } else { count(whole)? };
    let fraction = fraction.bytes().rfold(0, |sum, digit| (sum + u64::from(digit - b'0') * unit) / 10);
    Some(whole.saturating_mul(unit).saturating_add(fraction))
}
