//! redis-cli's rules for splitting a line into arguments, and for writing arguments so that they read back.

use std::ops::Range;

use crate::text::{Charset, escape};

/// One argument, and where it stands in its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub value: Vec<u8>,
    /// Includes the quotes.
    pub span: Range<usize>,
    /// Whether any part of it was in quotes.
    pub quoted: bool,
}

/// A word whose quotes redis-cli rejects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadQuotes {
    /// Where the word starts.
    pub start: usize,
    /// The quote that was left open; `None` if it closed, but no space followed.
    pub open: Option<char>,
}

pub fn split_arguments(line: &[u8]) -> Result<Vec<Vec<u8>>, BadQuotes> {
    words(line).map(|word| word.map(|word| word.value)).collect()
}

/// The words of `line`, read lazily. An error is the last item.
pub fn words(line: &[u8]) -> impl Iterator<Item = Result<Word, BadQuotes>> {
    words_between(line, |rest| usize::from(matches!(rest, [b' ' | b'\t'..=b'\r', ..])))
}

/// As [`words`], with another idea of a space: `space` gives the length of the one that starts its argument, or 0.
pub fn words_between(line: &[u8], space: fn(&[u8]) -> usize) -> impl Iterator<Item = Result<Word, BadQuotes>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let length @ 1.. = space(&line[at..]) {
            at += length;
        }
        let word = (at < line.len()).then(|| read_word(line, at, space))?;
        at = word.as_ref().map_or(line.len(), |word| word.span.end);
        Some(word)
    })
}

fn read_word(line: &[u8], start: usize, space: fn(&[u8]) -> usize) -> Result<Word, BadQuotes> {
    let ends_word = |at: usize| at == line.len() || space(&line[at..]) > 0;
    let mut end = start;
    while !ends_word(end) && !matches!(line[end], b'"' | b'\'') {
        end += 1;
    }
    let mut value = line[start..end].to_vec();
    let quoted = !ends_word(end);
    if quoted {
        end += read_quoted(&line[end..], &mut value).ok_or(BadQuotes { start, open: Some(line[end].into()) })?;
    }
    if ends_word(end) { Ok(Word { value, span: start..end, quoted }) } else { Err(BadQuotes { start, open: None }) }
}

/// Appends the value of the quoted string that starts `source`. Gives its length there, or `None` if it never closes.
pub fn read_quoted(source: &[u8], value: &mut Vec<u8>) -> Option<usize> {
    let (&quote, mut rest) = source.split_first()?;
    while *rest.first()? != quote {
        let (byte, length) = match rest {
            _ if quote == b'"' => first_byte(rest)?,
            [b'\\', b'\'', ..] => (b'\'', 2),
            _ => (rest[0], 1),
        };
        value.push(byte);
        rest = &rest[length..];
    }
    Some(source.len() - rest.len() + 1)
}

/// The first byte that double-quoted text stands for, and the length of its spelling.
fn first_byte(escaped: &[u8]) -> Option<(u8, usize)> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    if let [b'\\', b'x', high, low, ..] = *escaped
        && let (Some(high), Some(low)) = (digit(high), digit(low))
    {
        return Some(((high * 16 + low) as u8, 4));
    }
    Some(match *escaped {
        [b'\\', b'n', ..] => (b'\n', 2),
        [b'\\', b'r', ..] => (b'\r', 2),
        [b'\\', b't', ..] => (b'\t', 2),
        [b'\\', b'a', ..] => (0x07, 2),
        [b'\\', b'b', ..] => (0x08, 2),
        [b'\\', other, ..] => (other, 2),
        _ => (*escaped.first()?, 1),
    })
}

/// The inverse of [`escape`].
pub fn unescape(escaped: &str) -> Vec<u8> {
    let mut rest = escaped.as_bytes();
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some((byte, length)) = first_byte(rest) {
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

/// Writes `argument` so that both redis-cli and a transcript read it back unchanged.
pub fn quote(argument: &[u8]) -> String {
    match str::from_utf8(argument) {
        Ok(text) if can_stand_bare(text) => text.to_owned(),
        _ => format!("\"{}\"", escape(argument, Charset::Utf8)),
    }
}

/// Stricter than redis-cli, since a transcript gives meaning to comment markers, brackets and arrows.
fn can_stand_bare(text: &str) -> bool {
    let is_plain = |character: char| character.is_alphanumeric() || "-_:./*+@$=%^~!?{}#".contains(character);
    let is_marked = ["#", "//", "--", "..."].iter().any(|marker| text.starts_with(marker));
    text == ">" || !(text.is_empty() || is_marked) && text.chars().all(is_plain)
}

pub fn join_arguments(arguments: &[impl AsRef<[u8]>]) -> String {
    arguments.iter().map(|argument| quote(argument.as_ref())).collect::<Vec<_>>().join(" ")
}
