//! Scores and weights as Redis reads them, and the two kinds of interval in a sorted set.

use std::cmp::Ordering;
use std::ops::Range;

use crate::commands::long_double::LongDouble;
use crate::double::{self, Decimal};
use crate::protocol::{Error, Result};
use crate::store::End;
use crate::store::collection::{Collection, Member, Storage, Table};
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
    if score.is_infinite() || double::as_integer(score).is_some_and(|integer| integer.abs() < 10_i64.pow(17)) {
        return double::format(score);
    }
    // The shortest form may have been rounded up to the next power of ten.
    let (magnitude, mut places) = (LongDouble::from_f64(score.abs()), 17 - Decimal::of(score).exponent);
    let mut digits = magnitude.digits_to(places);
    if digits.len() > 17 {
        places -= 1;
        digits = magnitude.digits_to(places);
    }
    let number = Decimal::read([if score < 0.0 { "-" } else { "" }, &digits].concat().as_bytes(), places);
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
            Point::Score(score) => compare(member.value.score(), score),
            Point::Name(name) => member.name.compare(name),
            Point::BeforeAll => Ordering::Greater,
            Point::AfterAll => Ordering::Less,
        };
        self.excludes_side(side, end)
    }

    #[inline]
    fn excludes_side(self, side: Ordering, end: End) -> bool {
        side == if end == End::Head { Ordering::Less } else { Ordering::Greater } || self.is_open && side.is_eq()
    }

    /// How many members lie below it, as the bound at this end of an interval.
    fn rank_in(self, table: &Table, end: End) -> usize {
        let is_min = end == End::Head;
        match self.point {
            Point::Score(score) => table.count_below(score, self.is_open == is_min),
            _ => table.count_before(&|member| self.excludes(member, end) == is_min),
        }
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

    /// Up to `count` of the ranks within it, after `offset` of them at the end that it is read from.
    ///
    /// Names are in order only among equal scores. Tutorials ask for intervals of names regardless, so in a listpack
    /// this looks at the same members as Redis does.
    pub fn ranks(&self, set: &Collection, from: End, offset: usize, count: usize) -> Range<usize> {
        let (len, [min, max]) = (set.len(), self.0);
        let is_beyond = |member: Member, end: End| self.0[end as usize].excludes(member, end);
        let all_lie_beyond = |end: End| set.range(0..len, end.opposite()).next().is_none_or(|at| is_beyond(at, end));
        let is_of_names = !matches!(min.point, Point::Score(_));
        let (first, found) = match (set.storage(), min.point, max.point) {
            (Storage::Listpack(packed), Point::Score(low), Point::Score(high)) => {
                let mut scores = packed.scores(from).map(|(score, _)| {
                    [
                        min.excludes_side(compare(score, low), End::Head),
                        max.excludes_side(compare(score, high), End::Tail),
                    ]
                });
                walk(&mut scores, from, offset, count)
            }
            _ if is_of_names && (all_lie_beyond(End::Head) || all_lie_beyond(End::Tail)) => (0, 0),
            (Storage::Table(table), ..) => {
                let within = from.range(min.rank_in(table, End::Head)..max.rank_in(table, End::Tail), len);
                (within.start, within.len().saturating_sub(offset).min(count))
            }
            _ => {
                let members = set.range(0..len, from).unparsed();
                walk(&mut members.map(|at| [is_beyond(at, End::Head), is_beyond(at, End::Tail)]), from, offset, count)
            }
        };
        if found == 0 { 0..0 } else { from.range(first + offset..first + offset + found, len) }
    }
}

fn compare(score: f64, bound: f64) -> Ordering {
    score.partial_cmp(&bound).expect("neither is NaN")
}

/// Is told for each member whether it lies beyond each [`End`] of an interval. Tells how many come before the interval,
/// and how many, up to `count`, lie within it after `offset` more.
fn walk(members: &mut dyn Iterator<Item = [bool; 2]>, from: End, offset: usize, count: usize) -> (usize, usize) {
    let (mut before, mut passed, mut found) = (0, 0, 0);
    for is_beyond in members {
        if passed == 0 && is_beyond[from as usize] {
            before += 1;
            continue;
        }
        // Of those that an offset passes over, Redis tests only the first.
        let is_tested = passed == 0 || passed >= offset;
        if found == count || is_tested && is_beyond[from.opposite() as usize] {
            break;
        }
        found += usize::from(passed >= offset);
        passed += 1;
    }
    (before, found)
}
