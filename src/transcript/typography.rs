//! What word processors and blog engines do to commands. Inside straight quotes, all of it is data.

use super::mistakes::Mistake;
use super::words::{self, INVISIBLE, accepted, bare, excerpt, is_digits};
use crate::protocol::quoting::Word;

const DOUBLE_QUOTES: [char; 7] = ['“', '”', '„', '‟', '«', '»', '＂'];
const SINGLE_QUOTES: [char; 4] = ['‘', '’', '‚', '＇'];
const DASHES: [char; 8] = ['‐', '‑', '‒', '–', '—', '―', '−', '－'];

pub fn is_curly_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(&character) || SINGLE_QUOTES.contains(&character)
}

pub fn curly_quotes(text: &str) -> Mistake {
    let message = "Curly quotes do not quote: Redis would store them, and split the value at its spaces. \
                   Use straight quotes.";
    Mistake::new(message).offering(Some(repair(text)))
}

pub fn check(text: &str, words: &[Word]) -> Result<(), Mistake> {
    let suspects = || words.iter().filter_map(bare).filter(|word| !word.bytes().all(|byte| byte.is_ascii_graphic()));
    // A single curly quote later in a word is an apostrophe.
    if suspects().any(|word| word.starts_with(is_curly_quote) || word.ends_with(DOUBLE_QUOTES)) {
        return Err(curly_quotes(text));
    }
    let is_negative = |word: &&str| word.strip_prefix(DASHES).is_some_and(is_digits);
    // `1990–1995` is a fine value, but not a fine stream ID.
    let in_number = || suspects().find(|word| is_numeric(word)).filter(|_| !accepted(words));
    let message = if let Some(word) = suspects().find(is_negative).or_else(in_number) {
        format!("The dash in {} is not a minus sign. Use the plain - of the keyboard.", excerpt(word))
    } else if let Some(word) = suspects().find(|word| word.contains(INVISIBLE)) {
        format!("An invisible character hides in {}. If it is data, put the value in quotes.", excerpt(word))
    } else {
        return Ok(());
    };
    Err(Mistake::new(message).offering(Some(repair(text))))
}

fn is_numeric(word: &str) -> bool {
    word.chars().all(|character| DASHES.contains(&character) || matches!(character, '0'..='9' | '*' | '(' | '.'))
}

/// Undoes all of it at once, so that one offer is enough.
fn repair(text: &str) -> String {
    let (words, _) = words::split(text);
    let mut repaired = String::with_capacity(text.len());
    let mut done = 0;
    for word in &words {
        repaired.push_str(&text[done..word.span.start]);
        match bare(word) {
            Some(word) => repair_into(&mut repaired, word),
            None => repaired.push_str(&text[word.span.clone()]),
        }
        done = word.span.end;
    }
    // From a word with bad quotes on, nothing is safely quoted.
    text[done..].split_inclusive(' ').for_each(|word| repair_into(&mut repaired, word));
    repaired
}

fn repair_into(repaired: &mut String, word: &str) {
    let is_numeric = is_numeric(word.trim_end());
    let mut characters = word.chars().filter(|character| !INVISIBLE.contains(character)).peekable();
    while let Some(character) = characters.next() {
        let is_apostrophe =
            repaired.ends_with(char::is_alphanumeric) && characters.peek().is_some_and(|next| next.is_alphanumeric());
        repaired.push(match character {
            _ if DOUBLE_QUOTES.contains(&character) => '"',
            _ if SINGLE_QUOTES.contains(&character) && !is_apostrophe => '\'',
            _ if DASHES.contains(&character) && is_numeric => '-',
            _ => character,
        });
    }
}
