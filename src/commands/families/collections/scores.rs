//! Scores and weights as Redis reads them, and the two kinds of interval in a sorted set.

use std::cmp::Ordering;
use std::ops::Range;

use crate::commands::long_double::LongDouble;
use crate::double::{self, Decimal};
use crate::protocol::{Error, Result};
use crate::store::End;
use crate::store::collection::{Collection, Member};
use crate::text::c_string;

/// Any number but NaN. One that is out of range becomes zero or infinity.
fn parse_leniently(text: &[u8]) -> Option<f64> {
    // The library knows no hexadecimal.
    double::parse(text).or_else(|| LongDouble::parse(text)?.to_f64())
}

/// `None` also for a number that is too large or too small for a double.
pub fn parse(text: &[u8]) -> Option<f64> {
    let has_digits = || text.iter().take_while(|byte| !b"eEpP".contains(byte)).any(|byte| matches!(byte, b'1'..=b'9'));
    parse_leniently(text).filter(|&number| number.is_finite() && number != 0.0 || !has_digits())
}

/// As `printf` writes it with `%.17g`, which ZSCAN does for a skip list.
pub fn format_in_full(score: f64) -> String {
    if score == 0.0 || score.is_infinite() {
        return double::format(score);
    }
    // The shortest form may have been rounded up to the next power of ten.
    let (magnitude, mut places) = (LongDouble::from_f64(score.abs()), 17 - Decimal::of(score).exponent);
    places -= i32::from(magnitude.digits_to(places).len() > 17);
    let number = Decimal::new(score < 0.0, &magnitude.digits_to(places), places);
    if (-4..17).contains(&number.exponent) { number.plain() } else { number.scientific(2) }
}

#[derive(Clone, Copy)]
enum Point<'a> {
    Score(f64),
    Name(&'a [u8]),
    BeforeAll,
    AfterAll,
}

#[derive(Clone, Copy)]
struct Bound<'a> {
    point: Point<'a>,
    is_open: bool,
}

impl<'a> Bound<'a> {
    /// Redis is less strict here than with a score: nothing at all reads as 0, and spaces may lead.
    fn of_score(text: &[u8]) -> Option<Self> {
        let number = c_string(text.strip_prefix(b"(").unwrap_or(text));
        let score = if number.is_empty() { 0.0 } else { parse_leniently(number.trim_ascii_start())? };
        Some(Self { point: Point::Score(score), is_open: text.starts_with(b"(") })
    }

    fn of_name(text: &'a [u8]) -> Option<Self> {
        let point = match (c_string(text), text) {
            (b"-", _) => Point::BeforeAll,
            (b"+", _) => Point::AfterAll,
            (_, [b'(' | b'[', name @ ..]) => Point::Name(name),
            _ => return None,
        };
        Some(Self { point, is_open: text.starts_with(b"(") })
    }

    /// Whether it keeps out a member, as the bound at this end of an interval.
    fn excludes(self, member: Member, end: End) -> bool {
        let side = match self.point {
            Point::Score(score) => member.value.score().partial_cmp(&score).expect("neither is NaN"),
            Point::Name(name) => member.name.with_bytes(|own| own.cmp(name)),
            Point::BeforeAll => Ordering::Greater,
            Point::AfterAll => Ordering::Less,
        };
        side == if end == End::Head { Ordering::Less } else { Ordering::Greater } || self.is_open && side.is_eq()
    }
}

/// Its bounds are indexed by [`End`].
pub struct Interval<'a>([Bound<'a>; 2]);

impl<'a> Interval<'a> {
    pub fn of_scores(min: &[u8], max: &[u8]) -> Result<Self> {
        let bounds = Bound::of_score(min).zip(Bound::of_score(max));
        bounds.map(|bounds| Self(bounds.into())).ok_or(Error::new("ERR min or max is not a float"))
    }

    pub fn of_names(min: &'a [u8], max: &'a [u8]) -> Result<Self> {
        let bounds = Bound::of_name(min).zip(Bound::of_name(max));
        bounds.map(|bounds| Self(bounds.into())).ok_or(Error::new("ERR min or max not valid string range item"))
    }

    /// The ranks within it, less `offset` of them at the end that it is read from.
    ///
    /// Names are in order only among equal scores. Tutorials ask for intervals of names regardless, so in a listpack
    /// this looks at the same members as Redis does.
    pub fn ranks(&self, set: &Collection, from: End, offset: usize) -> Range<usize> {
        let len = set.len();
        let is_beyond = |member: Member, end: End| self.0[end as usize].excludes(member, end);
        let all_lie_beyond = |end: End| set.range(0..len, end.opposite()).next().is_none_or(|at| is_beyond(at, end));
        if all_lie_beyond(End::Head) || all_lie_beyond(End::Tail) {
            return 0..0;
        }
        let goes_on = |member: Member| !is_beyond(member, from.opposite());
        let first = set.seek(from, 0, &|member| is_beyond(member, from));
        let first_rank = from.index(first, len);
        if !set.range(first_rank..first_rank + 1, from).all(goes_on) {
            return 0..0;
        }
        let start = first.saturating_add(offset).min(len);
        from.range(start..set.seek(from, start, &goes_on), len)
    }
}
