//! A line as redis-cli reads it: words, of which a leading number says how often to send the rest.

use super::OwnedCommand;
use super::quoting::split_arguments;
use crate::text::parse_integer;

const MAX_REPEATS: u32 = 100_000;

pub fn repeat_count(word: &[u8]) -> Option<u32> {
    parse_integer(word)?.try_into().ok().filter(|count| (1..=MAX_REPEATS).contains(count))
}

/// The command and how often to send it, or what redis-cli prints instead. A blank line is sent no times.
pub fn read_line(line: &str) -> Result<(OwnedCommand, u32), &'static str> {
    let mut words = split_arguments(line.as_bytes()).map_err(|_| "Invalid argument(s)")?;
    let times = match &words[..] {
        [first, _, ..] if parse_integer(first).is_some() => repeat_count(&words.remove(0)),
        _ => Some((!words.is_empty()).into()),
    };
    times.map(|times| (words, times)).ok_or("Invalid redis-cli repeat command option value.")
}
