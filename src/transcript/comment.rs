//! Tells comments from data that looks like them.

use super::words::{self, accepted, bare, is_one_of, trim};
use crate::protocol::quoting::{BadQuotes, Word};

/// Each try is a dry run of the whole command.
const MAX_TRIES: usize = 4;

pub fn is_line(text: &str) -> bool {
    ["#", "//", "--"].iter().any(|marker| text.starts_with(marker))
}

/// After a reply, an arrow that points at it starts a comment too.
pub fn follows_reply(text: &str) -> bool {
    is_line(text) || text.starts_with("<-") || text.starts_with('←')
}

/// A line's words, with its trailing comment taken off.
pub struct Uncommented<'a> {
    pub words: Vec<Word>,
    /// What follows `words`, unless a comment does. In a comment, quotes mean nothing.
    pub bad_quotes: Option<BadQuotes>,
    pub comment: Option<&'a str>,
}

pub fn take_off(text: &str) -> Uncommented<'_> {
    let (words, bad_quotes) = words::split(text);
    let mut line = Uncommented { words, bad_quotes, comment: None };
    if let Some(index) = line.marker_standing_alone() {
        line.cut(text, index);
    }
    if let Some(index) = line.marker_that_cannot_be_data(text) {
        line.cut(text, index);
    }
    line
}

impl<'a> Uncommented<'a> {
    /// Where the word at `index` starts, counting the one with bad quotes.
    fn start_of(&self, index: usize) -> Option<usize> {
        let bad_start = self.bad_quotes.filter(|_| index == self.words.len()).map(|bad| bad.start);
        self.words.get(index).map(|word| word.span.start).or(bad_start)
    }

    fn cut(&mut self, text: &'a str, index: usize) {
        self.comment = self.start_of(index).map(|start| trim(&text[start..]));
        self.words.truncate(index);
        self.bad_quotes = None;
    }

    fn marker_standing_alone(&self) -> Option<usize> {
        let is_sort = self.words.first().is_some_and(|name| is_one_of(&name.value, "sort sort_ro"));
        (1..self.words.len()).find(|&index| {
            let is_marker = match bare(&self.words[index]) {
                Some("#") => !(is_sort && index > 2 && is_one_of(&self.words[index - 1].value, "get")),
                word => word == Some("//"),
            };
            is_marker && self.start_of(index + 1).is_some()
        })
    }

    /// `#note` may be a hashtag, so it is a comment only if the command is wrong with it and right without.
    fn marker_that_cannot_be_data(&self, text: &str) -> Option<usize> {
        let is_marked = |&index: &usize| self.start_of(index).is_some_and(|start| is_line(&text[start..]));
        let candidates: Vec<usize> = (1..=self.words.len()).filter(is_marked).take(MAX_TRIES).collect();
        if candidates.is_empty() || self.bad_quotes.is_none() && accepted(&self.words) {
            return None;
        }
        candidates.into_iter().rfind(|&index| accepted(&self.words[..index]))
    }
}
