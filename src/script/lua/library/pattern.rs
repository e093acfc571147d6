//! Matches Lua's patterns, paying for every step, since they can backtrack without end.

use std::ops::Range;

use crate::script::lua::state::prelude::*;

const MAX_CAPTURES: usize = 32;

#[derive(Clone)]
pub enum Capture {
    Open(usize),
    Text(Range<usize>),
    Position(usize),
}

pub struct Match {
    pub span: Range<usize>,
    pub captures: Vec<Capture>,
}

/// The first match that starts at `from`, or, unless it is anchored, later.
pub fn search(subject: &[u8], pattern: &[u8], from: usize, is_anchored: bool) -> LuaResult<Option<Match>> {
    let (mut matcher, pattern) = (Matcher { subject, captures: Vec::new() }, until_zero(pattern));
    for start in (from..=subject.len()).take(if is_anchored { 1 } else { usize::MAX }) {
        if let Some(end) = matcher.rest(start, pattern, 0)? {
            return Ok(Some(Match { span: start..end, captures: matcher.captures }));
        }
    }
    Ok(None)
}

struct Matcher<'a> {
    subject: &'a [u8],
    captures: Vec<Capture>,
}

impl Matcher<'_> {
    /// Where a match of `pattern` that starts at `at` ends.
    fn rest(&mut self, mut at: usize, mut pattern: &[u8], depth: usize) -> LuaResult<Option<usize>> {
        if depth > Limit::PATTERN_DEPTH {
            return Err(budget::exceed(Limit::PatternDepth));
        }
        loop {
            let (next, rest) = match pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(', b')', rest @ ..] => return self.open(Capture::Position(at), at, rest, depth),
                [b'(', rest @ ..] => return self.open(Capture::Open(at), at, rest, depth),
                [b')', rest @ ..] => return self.close(at, rest, depth),
                [b'%', b'b', open, close, rest @ ..] => (self.balanced(at, *open, *close)?, rest),
                [b'%', b'b', ..] => return Err(runtime_error("unbalanced pattern")),
                [b'%', b'f', rest @ ..] => self.frontier(at, rest)?,
                [b'%', digit @ b'0'..=b'9', rest @ ..] => (self.repeated(at, *digit)?, rest),
                _ => match split_class(pattern)? {
                    (class, [b'?', rest @ ..]) => {
                        if self.has(at, class)?
                            && let Some(end) = self.rest(at + 1, rest, depth + 1)?
                        {
                            return Ok(Some(end));
                        }
                        (Some(at), rest)
                    }
                    (class, [b'*', rest @ ..]) => return self.longest(at, 0, class, rest, depth),
                    (class, [b'+', rest @ ..]) => return self.longest(at, 1, class, rest, depth),
                    (class, [b'-', rest @ ..]) => return self.shortest(at, class, rest, depth),
                    (class, rest) => (self.has(at, class)?.then_some(at + 1), rest),
                },
            };
            let Some(next) = next else { return Ok(None) };
            (at, pattern) = (next, rest);
        }
    }

    fn has(&self, at: usize, class: &[u8]) -> LuaResult<bool> {
        Ok(self.subject.get(at).is_some_and(|&byte| is_in_class(byte, class)))
    }

    fn longest(
        &mut self,
        at: usize,
        least: usize,
        class: &[u8],
        rest: &[u8],
        depth: usize,
    ) -> LuaResult<Option<usize>> {
        let mut reach = at;
        while self.has(reach, class)? {
            reach += 1;
        }
        (at + least..=reach).rev().find_map(|next| self.rest(next, rest, depth + 1).transpose()).transpose()
    }

    fn shortest(&mut self, mut at: usize, class: &[u8], rest: &[u8], depth: usize) -> LuaResult<Option<usize>> {
        loop {
            let end = self.rest(at, rest, depth + 1)?;
            if end.is_some() || !self.has(at, class)? {
                return Ok(end);
            }
            at += 1;
        }
    }

    fn open(&mut self, capture: Capture, at: usize, rest: &[u8], depth: usize) -> LuaResult<Option<usize>> {
        if self.captures.len() == MAX_CAPTURES {
            return Err(runtime_error("too many captures"));
        }
        self.captures.push(capture);
        let end = self.rest(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures.pop();
        }
        Ok(end)
    }

    fn close(&mut self, at: usize, rest: &[u8], depth: usize) -> LuaResult<Option<usize>> {
        let open = |(place, capture): (usize, &Capture)| {
            if let Capture::Open(start) = *capture { Some((place, start)) } else { None }
        };
        let innermost = self.captures.iter().enumerate().rev().find_map(open);
        let (place, start) = innermost.ok_or_else(|| runtime_error("invalid pattern capture"))?;
        self.captures[place] = Capture::Text(start..at);
        let end = self.rest(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures[place] = Capture::Open(start);
        }
        Ok(end)
    }

    fn balanced(&self, at: usize, open: u8, close: u8) -> LuaResult<Option<usize>> {
        let Some(inside) = self.subject[at..].strip_prefix(&[open]) else { return Ok(None) };
        let mut unclosed = 1;
        let length = inside.iter().position(|&byte| {
            unclosed += if byte == close { -1 } else { i32::from(byte == open) };
            unclosed == 0
        });
        Ok(length.map(|length| at + length + 2))
    }

    fn frontier<'p>(&self, at: usize, pattern: &'p [u8]) -> LuaResult<(Option<usize>, &'p [u8])> {
        if !pattern.starts_with(b"[") {
            return Err(runtime_error("missing '[' after '%f' in pattern"));
        }
        let (set, rest) = split_class(pattern)?;
        let is_in_set = |at: usize| is_in_class(self.subject.get(at).copied().unwrap_or(0), set);
        Ok(((!is_in_set(at.wrapping_sub(1)) && is_in_set(at)).then_some(at), rest))
    }

    fn repeated(&self, at: usize, digit: u8) -> LuaResult<Option<usize>> {
        match self.captures.get(usize::from(digit.wrapping_sub(b'1'))) {
            Some(Capture::Text(span)) => {
                Ok(self.subject[at..].starts_with(&self.subject[span.clone()]).then_some(at + span.len()))
            }
            Some(Capture::Position(_)) => Ok(None),
            _ => Err(runtime_error("invalid capture index")),
        }
    }
}

/// Takes what matches one byte off the front of a pattern.
fn split_class(pattern: &[u8]) -> LuaResult<(&[u8], &[u8])> {
    let length = match pattern {
        [b'%'] => return Err(runtime_error("malformed pattern (ends with '%')")),
        [b'%', ..] => 2,
        [b'[', set @ ..] => {
            // The first member may be a closing bracket.
            let mut at = usize::from(set.starts_with(b"^"));
            loop {
                let member = set.get(at).ok_or_else(|| runtime_error("malformed pattern (missing ']')"))?;
                at += if *member == b'%' { 2 } else { 1 };
                if set.get(at) == Some(&b']') {
                    break at + 2;
                }
            }
        }
        _ => 1,
    };
    Ok(pattern.split_at(length))
}

fn is_in_class(byte: u8, class: &[u8]) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => is_of_kind(byte, *letter),
        [b'[', b'^', set @ .., _] => !is_in_set(byte, set),
        [b'[', set @ .., _] => is_in_set(byte, set),
        _ => class == [byte],
    }
}

fn is_in_set(byte: u8, mut set: &[u8]) -> bool {
    loop {
        let (is_member, rest) = match set {
            [] => return false,
            [b'%', letter, rest @ ..] => (is_of_kind(byte, *letter), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [member, rest @ ..] => (*member == byte, rest),
        };
        if is_member {
            return true;
        }
        set = rest;
    }
}

fn is_of_kind(byte: u8, letter: u8) -> bool {
    let is_of_kind = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return byte == letter,
    };
    is_of_kind != letter.is_ascii_uppercase()
}
