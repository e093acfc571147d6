//! Redis's own patterns, as in KEYS and PSUBSCRIBE: `*`, `?`, `[a-z]`, `[^a]` and `\`. No pattern is invalid.

use crate::protocol::{Error, Result};

/// The steps that one command may take over all its matching, which is about a second's worth.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(Self::STEPS)
    }
}

impl Budget {
    const STEPS: usize = 500_000_000;

    pub fn spent(&self) -> usize {
        Self::STEPS - self.0
    }

    /// Once it is spent, nothing matches, so this has to be asked at the end.
    pub fn check(&self) -> Result<()> {
        const SPENT: Error = Error::limit("ERR the pattern is over this playground's limit of 500 million steps");
        if self.0 == 0 { Err(SPENT) } else { Ok(()) }
    }

    fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps);
        self.0 > 0
    }
}

/// Only the latest star is ever retried, so the time is at most the product of the two lengths.
pub fn matches(pattern: &[u8], text: &[u8], budget: &mut Budget) -> bool {
    if text.is_empty() {
        // In Redis, not even a star matches nothing at all.
        return pattern.is_empty();
    }
    let (mut pattern, mut text) = (pattern, text);
    let mut retry = None;
    while let Some((&byte, rest)) = text.split_first() {
        if !budget.spend(if pattern.starts_with(b"[") { pattern.len() } else { 1 }) {
            return false;
        } else if let [b'*', after @ ..] = pattern {
            (pattern, retry) = (after, Some((after, rest)));
        } else if let Some(after) = match_one(pattern, byte) {
            (pattern, text) = (after, rest);
        } else if let Some((after_star, later)) = retry {
            (pattern, text) = (after_star, later);
            retry = later.get(1..).map(|later| (after_star, later));
        } else {
            return false;
        }
    }
    pattern.iter().all(|&byte| byte == b'*' && budget.spend(1))
}

/// What is left of the pattern if its first item takes `byte`.
fn match_one(pattern: &[u8], byte: u8) -> Option<&[u8]> {
    let (takes, rest) = match pattern {
        [] => return None,
        [b'?', rest @ ..] => (true, rest),
        [b'[', b'^', class @ ..] => {
            let (found, rest) = search_class(class, byte);
            (!found, rest)
        }
        [b'[', class @ ..] => search_class(class, byte),
        [b'\\', literal, rest @ ..] | [literal, rest @ ..] => (*literal == byte, rest),
    };
    takes.then_some(rest)
}

/// A class that is never closed runs to the end of the pattern.
fn search_class(mut class: &[u8], byte: u8) -> (bool, &[u8]) {
    let mut found = false;
    loop {
        let (low, high, rest) = match class {
            [] => return (found, class),
            [b']', rest @ ..] => return (found, rest),
            [b'\\', literal, rest @ ..] => (literal, literal, rest),
            [low, b'-', high, rest @ ..] => (low, high, rest),
            [literal, rest @ ..] => (literal, literal, rest),
        };
        // Redis compares C's signed characters.
        let (low, high) = (*low as i8, *high as i8);
        found |= (low.min(high)..=low.max(high)).contains(&(byte as i8));
        class = rest;
    }
}
