//! The cursor over a command's arguments. Every handler reads them through it.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::protocol::{Error, Result};
use crate::server::ClientId;
use crate::store::End;
use crate::text::parse_integer;

pub struct Request<'a> {
    pub client: ClientId,
    /// As in the command table.
    pub name: &'static str,
    /// The last word of the name, as it was sent.
    sent_name: &'a [u8],
    rest: &'a [&'a [u8]],
}

/// An argument in upper case, to match against keywords.
pub type Keyword = SmallVec<[u8; 16]>;

pub const LEFT_OR_RIGHT: [&[u8]; 2] = [b"LEFT", b"RIGHT"];

/// Redis keeps out the one integer that cannot be negated.
pub const NEGATABLE: RangeInclusive<i64> = -i64::MAX..=i64::MAX;

impl<'a> Request<'a> {
    /// `words` start with the last word of the name.
    pub(super) fn new(client: ClientId, name: &'static str, words: &'a [&'a [u8]]) -> Self {
        Self { client, name, sent_name: words[0], rest: &words[1..] }
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn peek(&self) -> Option<&'a [u8]> {
        self.rest.first().copied()
    }

    #[inline(always)]
    pub fn optional(&mut self) -> Option<&'a [u8]> {
        self.rest.split_off_first().copied()
    }

    #[inline(always)]
    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        self.optional().ok_or(Error::SYNTAX)
    }

    pub fn several(&mut self, count: usize) -> Result<&'a [&'a [u8]]> {
        self.rest.split_off(..count).ok_or(Error::SYNTAX)
    }

    pub fn rest(&mut self) -> &'a [&'a [u8]] {
        std::mem::take(&mut self.rest)
    }

    /// Refuses leftovers.
    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(Error::SYNTAX) }
    }

    /// For a command whose table entry allows more arguments than its handler does.
    pub fn wrong_arity(&self) -> Error {
        Error::wrong_arity(&super::table::redis_name(self.name))
    }

    /// What a subcommand says to arguments that it cannot place.
    pub fn bad_subcommand(&self) -> Error {
        let parent = self.name.split(' ').next().unwrap_or(self.name);
        let lead = "ERR unknown subcommand or wrong number of arguments for '";
        Error::quoting(lead, self.sent_name, &format!("'. Try {parent} HELP."))
    }

    pub fn keyword(&mut self) -> Option<Keyword> {
        self.optional().map(keyword)
    }

    /// `LEFT` or `RIGHT`.
    pub fn end(&mut self) -> Result<End> {
        self.end_among(LEFT_OR_RIGHT)
    }

    /// One of two words, for the head and for the tail.
    pub fn end_among(&mut self, [head, tail]: [&[u8]; 2]) -> Result<End> {
        match &keyword(self.bytes()?)[..] {
            word if word == head => Ok(End::Head),
            word if word == tail => Ok(End::Tail),
            _ => Err(Error::SYNTAX),
        }
    }

    /// Whether `option` follows. Nothing else may.
    pub fn last_option(&mut self, option: &[u8]) -> Result<bool> {
        match self.rest() {
            [] => Ok(false),
            [word] if keyword(word)[..] == *option => Ok(true),
            _ => Err(Error::SYNTAX),
        }
    }

    /// How many to pop, if that follows. Nothing else may.
    pub fn last_count(&mut self) -> Result<Option<usize>> {
        match self.remaining() {
            0 => Ok(None),
            1 => self.count(0, "ERR value is out of range, must be positive").map(Some),
            _ => Err(Error::SYNTAX),
        }
    }

    pub fn integer(&mut self) -> Result<i64> {
        parse_integer(self.bytes()?).ok_or(Error::NOT_AN_INTEGER)
    }

    pub fn integer_in(&mut self, range: RangeInclusive<i64>) -> Result<i64> {
        let integer = self.integer()?;
        let (low, high) = (range.start(), range.end());
        let out_of_range = || format!("ERR value is out of range, value must between {low} and {high}").into();
        range.contains(&integer).then_some(integer).ok_or_else(out_of_range)
    }

    /// An integer of at least `minimum`. Anything else, a word too, earns the one `complaint`.
    pub fn count(&mut self, minimum: i64, complaint: &'static str) -> Result<usize> {
        let count = parse_integer(self.bytes()?).filter(|&count| count >= minimum);
        count.map(saturate).ok_or(Error::new(complaint))
    }
}

/// Redis compares keywords as C strings, which end at a zero byte.
pub fn keyword(argument: &[u8]) -> Keyword {
    argument.iter().take(32).take_while(|&&byte| byte != 0).map(u8::to_ascii_uppercase).collect()
}

/// The magnitude of a count. Under wasm, `as` would wrap it at 32 bits.
pub fn saturate(count: i64) -> usize {
    count.unsigned_abs().try_into().unwrap_or(usize::MAX)
}
