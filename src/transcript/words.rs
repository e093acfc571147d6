//! Words as they arrive from web pages and word processors: redis-cli's, between any kind of space.

use crate::commands;
use crate::protocol::quoting::{BadQuotes, Word, words_between};

/// Characters that come along with copied text and take no room.
pub const INVISIBLE: [char; 7] = ['\0', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];

fn is_blank(character: char) -> bool {
    character.is_whitespace() || INVISIBLE.contains(&character)
}

pub fn trim_start(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

pub fn trim(text: &str) -> &str {
    trim_start(text).trim_end_matches(is_blank)
}

/// The first word, with no regard for quotes, and what follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = trim_start(text);
    let (word, rest) = text.split_at(text.find(is_blank).unwrap_or(text.len()));
    (word, trim_start(rest))
}

pub fn starts_with_command(text: &str) -> bool {
    commands::is_known(first_word(text).0.as_bytes())
}

/// Whether `text` starts with a command in capitals, as prose, data and Lua seldom do.
pub fn starts_with_capital_command(text: &str) -> bool {
    let (name, rest) = first_word(text);
    !name.bytes().any(|byte| byte.is_ascii_lowercase()) && !rest.starts_with('=') && starts_with_command(name)
}

/// Whether `word` is one of the space-separated `choices`, in any letter case.
pub fn is_one_of(word: impl AsRef<[u8]>, choices: &str) -> bool {
    choices.as_bytes().split(|&byte| byte == b' ').any(|choice| choice.eq_ignore_ascii_case(word.as_ref()))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_identifier_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The words of `text`, up to the first one with bad quotes.
pub fn split(text: &str) -> (Vec<Word>, Option<BadQuotes>) {
    let mut words = Vec::new();
    for word in words_between(text.as_bytes(), space_length) {
        match word {
            Ok(word) => words.push(word),
            Err(bad_quotes) => return (words, Some(bad_quotes)),
        }
    }
    (words, None)
}

fn space_length(rest: &[u8]) -> usize {
    // No space is longer than three bytes.
    let character = match *rest {
        [byte @ ..0x80, ..] => Some(char::from(byte)),
        _ => rest[..rest.len().min(3)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()),
    };
    character.filter(|character| character.is_whitespace()).map_or(0, char::len_utf8)
}

/// The word's text if it has no quotes. Only such words are ever second-guessed.
pub fn bare(word: &Word) -> Option<&str> {
    if word.quoted { None } else { str::from_utf8(&word.value).ok() }
}

/// Whether `words` make a command with a valid number and form of arguments.
pub fn accepted(words: &[Word]) -> bool {
    let arguments: Vec<&[u8]> = words.iter().map(|word| word.value.as_slice()).collect();
    arguments.first().is_some_and(|name| commands::is_known(name)) && commands::accepts(&arguments)
}

/// The start of `text`, short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
