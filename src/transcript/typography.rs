//! What word processors and blog engines do to commands. Inside straight quotes, all of it is data.

use std::ops::Range;

use super::mistakes::Mistake;
use super::words::{INVISIBLE, accepted, bare, excerpt, is_digits};
use crate::message::{self, Message};
use crate::protocol::quoting::Word;

/// Each starts with the straight quote that the others stand in for.
const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '‟', '＂'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚', '＇'];
const DASHES: [char; 8] = ['‐', '‑', '‒', '–', '—', '―', '−', '－'];
/// Each try is a dry run of the whole command.
const MAX_TRIES: usize = 8;

/// A part of the line, and what should stand there.
type Repair = (Range<usize>, String);

/// `bad_quotes` is where a word with bad quotes starts, after `words`. The offer changes only what the message names.
pub fn check(text: &str, words: &[Word], bad_quotes: Option<usize>) -> Result<(), Mistake> {
    if text.is_ascii() && !text.contains(INVISIBLE) {
        return Ok(());
    }
    let (mut repairs, unquoted) = straighten_quotes(text, unquoted_spans(text, words, bad_quotes));
    let mut messages = Vec::from_iter((!repairs.is_empty()).then(message::curly_quotes));

    let is_negative = |span: &&Range<usize>| text[span.start..span.end].strip_prefix(DASHES).is_some_and(is_digits);
    let mut dashed: Vec<_> = unquoted.iter().filter(is_negative).cloned().collect();
    if dashed.is_empty() && repairs.is_empty() {
        dashed = numbers_that_need_a_minus(words);
    }
    if let Some(span) = dashed.first() {
        let word = excerpt(&text[span.clone()]);
        messages.push(message::dash(word));
    }
    repairs.extend(dashed.into_iter().map(|span| (span.clone(), text[span].replace(DASHES, "-"))));

    let hiding: Vec<_> = unquoted.into_iter().filter(|span| text[span.clone()].contains(INVISIBLE)).collect();
    if let Some(span) = hiding.first() {
        let word = excerpt(&text[span.clone()]);
        messages.push(message::invisible_character(word));
    }
    repairs.extend(hiding.into_iter().map(|span| (span.clone(), text[span].replace(INVISIBLE, ""))));

    if messages.is_empty() {
        Ok(())
    } else {
        Err(Mistake::new(Message::default().and(messages)).offering(Some(repair(text, repairs))))
    }
}

/// From a word with bad quotes on, nothing is safely quoted.
fn unquoted_spans(text: &str, words: &[Word], bad_quotes: Option<usize>) -> Vec<Range<usize>> {
    let mut spans: Vec<_> = words.iter().filter(|word| !word.quoted).map(|word| word.span.clone()).collect();
    let mut start = bad_quotes.unwrap_or(text.len());
    for word in text[start..].split_inclusive(char::is_whitespace) {
        spans.push(start..start + word.trim_end().len());
        start += word.len();
    }
    spans
}

/// Repairs the curly quotes that stand where straight ones would: around whole words. Also gives the words outside them.
fn straighten_quotes(text: &str, spans: Vec<Range<usize>>) -> (Vec<Repair>, Vec<Range<usize>>) {
    let (mut repairs, mut outside) = (Vec::new(), Vec::new());
    let mut open: Option<(Range<usize>, &[char])> = None;
    for span in spans {
        let word = &text[span.clone()];
        open = open.or_else(|| opening_quote(word).map(|(length, kind)| (span.start..span.start + length, kind)));
        let Some((opener, kind)) = open.clone() else {
            outside.push(span);
            continue;
        };
        let end = span.start + word.trim_end_matches([',', ';']).len();
        if let Some(inside) = text.get(opener.end..end).and_then(|rest| rest.strip_suffix(kind)) {
            let closer = opener.end + inside.len()..end;
            // In `"他说“你好”` the last quote closes the one inside, and the straight one is left open.
            let closes_inner = text[opener.clone()].is_ascii() && inside.matches(&kind[1..]).any(|quote| quote != "’");
            if !closes_inner {
                let curly = [opener, closer].into_iter().filter(|quote| !text[quote.clone()].is_ascii());
                repairs.extend(curly.map(|quote| (quote, kind[0].to_string())));
            }
            open = None;
        }
    }
    // A single quote that nothing closes is an apostrophe, as in ’90s.
    let unclosed = open.filter(|(opener, kind)| *kind == DOUBLE_QUOTES && !text[opener.clone()].is_ascii());
    repairs.extend(unclosed.map(|(opener, _)| (opener, '"'.to_string())));
    (repairs, outside)
}

/// The length and kind of the quote that opens `word`, unless the word is a sentence that goes on: `“你好”他说`.
fn opening_quote(word: &str) -> Option<(usize, &'static [char])> {
    let kind = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|kind| word.starts_with(*kind))?;
    let rest = word.strip_prefix(kind)?;
    let after = rest.split_once(kind).map_or("", |(_, after)| after);
    let goes_on = after.starts_with(|next: char| !next.is_ascii() && !kind.contains(&next))
        || !after.trim_end_matches([',', ';']).is_empty() && !after.contains(kind) && kind == DOUBLE_QUOTES;
    (!goes_on).then_some((word.len() - rest.len(), kind))
}

/// `1990–1995` is a fine value, but not a fine stream ID. These are the first such words that make the command valid.
fn numbers_that_need_a_minus(words: &[Word]) -> Vec<Range<usize>> {
    let is_numeric = |character| DASHES.contains(&character) || matches!(character, '0'..='9' | '*' | '(' | '.');
    let dashed = |word| bare(word).filter(|word| word.contains(DASHES) && word.chars().all(is_numeric));
    let mut numbers = words.iter().enumerate().filter_map(|(index, word)| Some((index, dashed(word)?))).peekable();
    if numbers.peek().is_none() || accepted(words) {
        return Vec::new();
    }
    let (mut repaired, mut spans) = (words.to_vec(), Vec::new());
    for (index, number) in numbers.take(MAX_TRIES) {
        repaired[index].value = number.replace(DASHES, "-").into_bytes();
        spans.push(words[index].span.clone());
        if accepted(&repaired) {
            return spans;
        }
    }
    Vec::new()
}

fn repair(text: &str, mut repairs: Vec<Repair>) -> String {
    repairs.sort_by_key(|(span, _)| span.start);
    let (mut repaired, mut done) = (String::new(), 0);
    for (span, replacement) in repairs {
        repaired.extend([&text[done..span.start], &replacement]);
        done = span.end;
    }
    repaired + &text[done..]
}
